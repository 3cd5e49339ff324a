package dev.ninesix.model;

import java.util.List;

/** The lowest tier of techniques that finishes a sudoku with no guessing; for a Shestoku, a band of measured effort. */
public enum Difficulty implements Slugged {
    EASY,
    MEDIUM,
    HARD,
    EXPERT,
    /** Beyond every technique: of the generated types, only classics and killers offer it. */
    EXTREME;

    /** Those that every type generates. */
    public static final List<Difficulty> GENERATED = List.of(EASY, MEDIUM, HARD, EXPERT);

    public boolean isAbove(Difficulty other) {
        return compareTo(other) > 0;
    }

    /** The next easier one, which easy lacks. */
    @SuppressWarnings("EnumOrdinal") // The tiers are declared in order.
    public Difficulty below() {
        return values()[ordinal() - 1];
    }
}
