package dev.ninesix.model;

/** Letters that tell clues of one kind apart. */
public final class LetterLabel {
    private LetterLabel() {}

    /** A to Z, then AA, from 0. */
    public static String of(int index) {
        return (index < 26 ? "" : of(index / 26 - 1)) + (char) ('A' + index % 26);
    }
}
