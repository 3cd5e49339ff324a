package dev.ninesix.render;

import dev.ninesix.model.Slugged;
import dev.ninesix.model.kind.Kind;

/** How a picture tells its clues apart: by colour on a screen, by shape alone in print. */
public enum Theme implements Slugged {
    SCREEN,
    PRINT;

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
        return this == PRINT ? "#404040" : "#1d5fd0";
    }

    String conflict() {
        return this == PRINT ? "#000000" : "#c81e2b";
    }

    /** The colour that a type's legend gives this clue, or the grey that stands in for it in print. */
    String clue(Kind kind, String grey) {
        return this == PRINT ? grey : kind.colour();
    }
}
