package dev.ninesix.challenge;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

@RegisterForReflection
@Schema(description = "Someone who attempts puzzles.")
public record Player(
        @Schema(description = "Public, as on a leaderboard. It grants nothing.", implementation = String.class)
        UUID id,

        String name) {
    public static final int LONGEST_NAME = 32;

    private static final Pattern ID = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

    public static Optional<UUID> parseId(String text) {
        return ID.matcher(text).matches() ? Optional.of(UUID.fromString(text)) : Optional.empty();
    }

    /** Why the text cannot be kept as a name, if it cannot. Any other is kept exactly as it came. */
    public static Optional<String> objectionToName(String name) {
        int length = name.codePointCount(0, name.length());
        if (length == 0 || length > LONGEST_NAME) {
            return Optional.of("a name has 1 to " + LONGEST_NAME + " characters, but this one has " + length);
        }
        for (int character : name.codePoints().toArray()) {
            if (Character.isISOControl(character)) {
                return Optional.of("a name cannot hold the control character " + notation(character));
            }
            if (Character.getType(character) == Character.SURROGATE) {
                return Optional.of("a name cannot hold " + notation(character) + ", which is half of a surrogate pair");
            }
        }
        return Optional.empty();
    }

    private static String notation(int character) {
        return String.format(Locale.ROOT, "U+%04X", character);
    }
}
