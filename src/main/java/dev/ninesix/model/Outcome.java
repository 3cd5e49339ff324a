package dev.ninesix.model;

/** What a search for solutions found out. */
public enum Outcome implements Slugged {
    UNIQUE,
    MULTIPLE,
    UNSOLVABLE,
    /** The budget ran out first. It says nothing about the puzzle. */
    GAVE_UP
}
