package dev.ninesix.render;

import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntToDoubleFunction;

/** Fits text into a picture, which has no line breaking of its own. */
public final class TextMetrics {
    /** The width of a digit in ems, in Helvetica and its figures-alikes. */
    private static final double DIGIT_WIDTH = 0.56;

    /** From here on, characters are those of East Asia, which fill an em. */
    private static final int FIRST_WIDE = 0x2E80;

    private TextMetrics() {}

    static double width(String digits, double fontSize) {
        return fontSize
                * digits.chars()
                        .mapToDouble(each -> each >= FIRST_WIDE ? 1 : DIGIT_WIDTH)
                        .sum();
    }

    /** The font size, up to the largest, at which the digits fit the room. */
    static double fitted(String digits, double largest, double room) {
        return Math.min(largest, room / width(digits, 1));
    }

    /** Also replaces what XML cannot hold at all, such as control characters and lone surrogates. */
    static String escape(String text) {
        StringBuilder escaped = new StringBuilder(text.length());
        text.codePoints().forEach(c -> {
            switch (c) {
                case '&' -> escaped.append("&amp;");
                case '<' -> escaped.append("&lt;");
                case '>' -> escaped.append("&gt;");
                case '"' -> escaped.append("&quot;");
                default ->
                    escaped.appendCodePoint(
                            c < ' ' || (c >= 0xD800 && c <= 0xDFFF) || c == 0xFFFE || c == 0xFFFF ? ' ' : c);
            }
        });
        return escaped.toString();
    }

    /** Breaks where the script allows, and inside a word only when that is wider than the room. */
    public static List<String> wrap(String text, double room, IntToDoubleFunction widthOfCodePoint) {
        List<String> lines = new ArrayList<>();
        BreakIterator breaks = BreakIterator.getLineInstance(Locale.ROOT);
        breaks.setText(text);
        for (int start = 0; start < text.length(); ) {
            int end = start;
            for (double used = 0; end < text.length(); end = text.offsetByCodePoints(end, 1)) {
                used += widthOfCodePoint.applyAsDouble(text.codePointAt(end));
                if (used > room && end > start) {
                    break;
                }
            }
            int allowed = end == text.length() ? end : text.charAt(end) == ' ' ? end + 1 : breaks.preceding(end + 1);
            // A ratio such as 1:2 stays on one line.
            allowed = allowed > 1 && allowed < text.length() && text.charAt(allowed - 1) == ':'
                    ? breaks.preceding(allowed)
                    : allowed;
            end = allowed > start ? allowed : end;
            lines.add(text.substring(start, end).strip());
            start = end;
        }
        return lines;
    }

    /** In ems. A generous guess, since the reader's font is unknown. */
    static double guessedWidth(int codePoint) {
        if (codePoint >= FIRST_WIDE) {
            return 1.1;
        }
        return Character.isUpperCase(codePoint) ? 0.75 : codePoint < 128 ? 0.52 : 0.6;
    }
}
