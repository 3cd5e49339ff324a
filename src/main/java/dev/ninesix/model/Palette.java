package dev.ninesix.model;

import dev.ninesix.model.constraint.ConstraintKind;

/** The colour of each kind of clue, shared by the pictures and by the legends that explain them. */
public final class Palette {
    public static final String INK = "#1c2230";

    private Palette() {}

    /** As {@code #rrggbb}; ink for a kind that has no colour of its own. */
    public static String of(ConstraintKind kind) {
        return switch (kind) {
            case DIAGONAL -> "#d6e6fb";
            case REGION -> "#d5f0d8";
            case WHISPER -> "#6fd487";
            case PALINDROME -> "#c6a4ec";
            case RENBAN -> "#8a45cf";
            case EVEN -> "#cfe2fb";
            case ODD -> "#fde7b3";
            case THERMO -> "#ccd1d9";
            case ARROW -> "#7b8494";
            case CONNECTOR -> "#d9662b";
            case WHITE_DOT -> "#ffffff";
            case BLACK_DOT,
                    X_MARK,
                    V_MARK,
                    CAGE,
                    SANDWICH,
                    JIGSAW,
                    ANTI_KNIGHT,
                    ANTI_KING,
                    NON_CONSECUTIVE,
                    ALL_XV_GIVEN,
                    ALL_DOTS_GIVEN -> INK;
        };
    }
}
