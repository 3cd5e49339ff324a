package dev.ninesix.render;

import dev.ninesix.model.Slugged;
import dev.ninesix.model.kind.Kind;
import java.util.HexFormat;
import java.util.IntSummaryStatistics;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** How a picture tells its clues apart: by colour on a screen, by shape alone in print. */
public enum Theme implements Slugged {
    SCREEN,
    /** The screen's picture with light and dark exchanged, and every hue kept. */
    DARK,
    PRINT;

    private static final int DARKEST = 24;

    static final String PAPER = "#ffffff";

    /** For givens, borders and labels. */
    String ink() {
        return this == PRINT ? "#000000" : Kind.INK;
    }

    /** For the lines between cells. */
    String hairline() {
        return this == PRINT ? "#808080" : "#a3abb9";
    }

    /** For digits that are not givens. */
    String entry() {
        return switch (this) {
            case SCREEN -> "#1d5fd0";
            case DARK -> "#0b3480";
            case PRINT -> "#404040";
        };
    }

    String conflict() {
        return this == PRINT ? "#000000" : "#c81e2b";
    }

    /** The colour that a type's legend gives this clue, or the grey that stands in for it in print. */
    String clue(Kind kind, String grey) {
        return this == PRINT ? grey : kind.colour();
    }

    /** The colour that stands for one of the screen's. */
    String show(String colour) {
        if (this != DARK) {
            return colour;
        }
        int[] channels = IntStream.range(0, 3)
                .map(i -> Integer.parseInt(colour, 1 + 2 * i, 3 + 2 * i, 16))
                .toArray();
        IntSummaryStatistics range = IntStream.of(channels).summaryStatistics();
        return IntStream.of(channels)
                .map(channel -> channel + 255 - range.getMax() - range.getMin())
                .mapToObj(channel -> HexFormat.of().toHexDigits((byte) (DARKEST + channel * (255 - DARKEST) / 255)))
                .collect(Collectors.joining("", "#", ""));
    }
}
