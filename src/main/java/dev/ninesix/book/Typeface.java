package dev.ninesix.book;

import dev.ninesix.model.Fault;
import dev.ninesix.model.Refusal;
import dev.ninesix.render.TextMetrics;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;

/** Liberation Sans, which has the widths of Helvetica that pictures are drawn for. */
@SuppressWarnings("ImmutableEnumChecker") // The array and the map are never written after construction.
public enum Typeface {
    REGULAR("Regular"),
    BOLD("Bold");

    private final byte[] file;

    /** In ems, for each character that it can draw. */
    private final Map<Integer, Double> widths = new HashMap<>();

    Typeface(String weight) {
        try (InputStream in = Typeface.class.getResourceAsStream("/liberation/LiberationSans-" + weight + ".ttf")) {
            file = Objects.requireNonNull(in).readAllBytes();
            TrueTypeFont font = open();
            CmapLookup glyphs = font.getUnicodeCmapLookup();
            for (int point = ' '; point <= Character.MAX_VALUE; point++) {
                if (glyphs.getGlyphId(point) != 0 && isSetLeftToRight(point)) {
                    widths.put(point, (double) font.getAdvanceWidth(glyphs.getGlyphId(point)) / font.getUnitsPerEm());
                }
            }
        } catch (IOException broken) {
            throw new UncheckedIOException(broken);
        }
    }

    /** The text with its accents composed, or a refusal at the pointer if a character of it cannot be drawn. */
    public static String check(String text, String pointer) {
        String composed = Normalizer.normalize(text, Normalizer.Form.NFC);
        composed.codePoints()
                .filter(point -> !REGULAR.widths.containsKey(point) || !BOLD.widths.containsKey(point))
                .findFirst()
                .ifPresent(point -> {
                    throw Fault.INVALID_REQUEST.at(
                            pointer,
                            "the book's font cannot draw U+%04X in %s; it has Latin, Greek and Cyrillic letters"
                                    .formatted(point, Refusal.quote(text)));
                });
        return composed;
    }

    double width(String text, double fontSize) {
        return text.codePoints()
                        .mapToDouble(point -> widths.getOrDefault(point, 0.0))
                        .sum()
                * fontSize;
    }

    List<String> wrap(String text, double fontSize, double room) {
        return TextMetrics.wrap(text, room, point -> widths.getOrDefault(point, 0.0) * fontSize);
    }

    /** On one line, cut short if need be. */
    String fit(String text, double fontSize, double room) {
        return width(text, fontSize) <= room
                ? text
                : wrap(text, fontSize, room - fontSize).getFirst() + "…";
    }

    TrueTypeFont open() throws IOException {
        TrueTypeFont font = new TTFParser().parse(new RandomAccessReadBuffer(file));
        // A ligature would be drawn at another width than is measured here.
        font.setEnableGsub(false);
        return font;
    }

    /** The font has Hebrew too, which would come out backwards. */
    private static boolean isSetLeftToRight(int point) {
        return Character.getDirectionality(point) != Character.DIRECTIONALITY_RIGHT_TO_LEFT
                && !Character.isISOControl(point);
    }
}
