package dev.ninesix.model.constraint;

import dev.ninesix.model.Slugged;

/** The name of each sort of {@link Constraint}. */
public enum ConstraintKind implements Slugged {
    DIAGONAL(0),
    REGION(1),
    JIGSAW(1),
    ANTI_KNIGHT(0),
    ANTI_KING(0),
    NON_CONSECUTIVE(0),
    X_MARK(2),
    V_MARK(2),
    ALL_XV_GIVEN(0),
    WHITE_DOT(2),
    BLACK_DOT(2),
    ALL_DOTS_GIVEN(0),
    WHISPER(2),
    PALINDROME(2),
    RENBAN(1),
    CAGE(1),
    EVEN(1),
    ODD(1),
    THERMO(2),
    ARROW(2),
    SANDWICH(1),
    CONNECTOR(2);

    private final int fewestCells;

    ConstraintKind(int fewestCells) {
        this.fewestCells = fewestCells;
    }

    /** Zero for a kind that lists no cells. */
    public int fewestCells() {
        return fewestCells;
    }
}
