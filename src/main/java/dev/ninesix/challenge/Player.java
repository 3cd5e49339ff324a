package dev.ninesix.challenge;

import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

@Schema(description = "Someone who attempts puzzles.")
public record Player(
        @Schema(description = "Public, as on a leaderboard. It grants nothing.", implementation = String.class)
        UUID id,

        String name) {
    private static final Pattern ID = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

    public static Optional<UUID> parseId(String text) {
        return ID.matcher(text).matches() ? Optional.of(UUID.fromString(text)) : Optional.empty();
    }
}
