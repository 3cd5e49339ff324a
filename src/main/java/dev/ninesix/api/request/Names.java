package dev.ninesix.api.request;

import dev.ninesix.document.Field;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Checks text that is shown to other people: a player's name, a title, an author. */
public final class Names {
    /** Overrides, embeddings and isolates, which reorder the text around a name too. The plain marks do not. */
    private static final Pattern REORDERING = Pattern.compile("[\\u202A-\\u202E\\u2066-\\u2069]");

    /** Spaces, controls, formats and marks with nothing to sit on; then the fillers and blanks that pass for letters or symbols. */
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Z}\\p{Cc}\\p{Cf}\\p{Mn}"
            + "\\u115F\\u1160\\u3164\\uFFA0\\u2065\\u2800\\uFFF0-\\uFFF8\\uFFFC\\x{1D159}\\x{E0000}-\\x{E0FFF}]++");

    private Names() {}

    /** The text, unless it would show as nothing or turn its neighbours around. */
    public static String legible(Field field, String text) {
        Matcher reordering = REORDERING.matcher(text);
        if (reordering.find()) {
            throw field.meaningless("the text cannot hold U+%04X, which changes the direction of what follows it"
                    .formatted(text.codePointAt(reordering.start())));
        }
        if (INVISIBLE.matcher(text).matches()) {
            throw field.meaningless("the text needs more than spaces and invisible characters");
        }
        return text;
    }
}
