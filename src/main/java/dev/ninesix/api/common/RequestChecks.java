package dev.ninesix.api.common;

import dev.ninesix.model.Fault;
import dev.ninesix.model.Refusal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a request's record asks of its own fields. Each check lets an absent one pass. */
public final class RequestChecks {
    /** Overrides, embeddings and isolates, which reorder the text around a name too. The plain marks do not. */
    private static final Pattern REORDERING = Pattern.compile("[\\u202A-\\u202E\\u2066-\\u2069]");

    /** Spaces, controls, formats and marks with nothing to sit on; then the fillers and blanks that pass for letters or symbols. */
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Z}\\p{Cc}\\p{Cf}\\p{Mn}"
            + "\\u115F\\u1160\\u3164\\uFFA0\\u2065\\u2800\\uFFF0-\\uFFF8\\uFFFC\\x{1D159}\\x{E0000}-\\x{E0FFF}]++");

    private RequestChecks() {}

    public static void range(String field, @Nullable Integer value, int lowest, int highest) {
        if (value != null && (value < lowest || value > highest)) {
            throw invalid(field, field + " runs from " + lowest + " to " + highest + ", not " + value);
        }
    }

    /** PostgreSQL has no place for a NUL, nor Unicode for half a surrogate pair. */
    public static void storable(String field, @Nullable String text, int longest) {
        int[] points = text == null ? new int[0] : text.codePoints().toArray();
        if (IntStream.of(points).anyMatch(point -> point == 0 || Character.getType(point) == Character.SURROGATE)) {
            throw invalid(field, "the text holds a NUL or half of a surrogate pair");
        }
        if (points.length > longest) {
            throw invalid(field, "the text may have " + longest + " characters, but it has " + points.length);
        }
    }

    /** Text that other people are shown must not show as nothing, nor turn its neighbours around. */
    public static void legible(String field, @Nullable String text, int longest) {
        if (text == null) {
            return;
        }
        storable(field, text, longest);
        Matcher reordering = REORDERING.matcher(text);
        if (reordering.find()) {
            throw invalid(
                    field,
                    "the text cannot hold U+%04X, which changes the direction of what follows it"
                            .formatted(text.codePointAt(reordering.start())));
        }
        if (INVISIBLE.matcher(text).matches()) {
            throw invalid(field, "the text needs more than spaces and invisible characters");
        }
    }

    public static Refusal invalid(String field, String cause) {
        return Fault.INVALID_REQUEST.at("/" + field, cause);
    }
}
