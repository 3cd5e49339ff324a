package dev.ninesix.shestoku;

import dev.ninesix.model.Technique;
import org.jspecify.annotations.Nullable;

/**
 * A placement that the notes force. A dead end is a hexagon with no value, or a value with no hexagon, and has
 * {@link #NONE} for the missing half.
 *
 * @param hidden whether the number has one place left, rather than the hexagon one number
 */
record Single(int cell, int value, boolean hidden) {
    private static final int NONE = -1;

    /** A dead end comes before any placement. Null when there is neither. */
    public static @Nullable Single find(HexNotes notes) {
        int naked = NONE;
        for (int i = 0; i < notes.emptyCount(); i++) {
            int count = notes.count(notes.emptyCell(i));
            if (count == 0) {
                return new Single(notes.emptyCell(i), NONE, false);
            }
            naked = count == 1 && naked == NONE ? notes.emptyCell(i) : naked;
        }
        int hidden = NONE;
        for (int word = 0; word < notes.network().words(); word++) {
            long once = 0;
            long twice = 0;
            for (int i = 0; i < notes.emptyCount(); i++) {
                long candidates = notes.word(notes.emptyCell(i), word);
                twice |= once & candidates;
                once |= candidates;
            }
            if (once != notes.unplacedWord(word)) {
                return new Single(NONE, Bits.lowest(word, notes.unplacedWord(word) & ~once), true);
            }
            hidden = once != twice && hidden == NONE ? Bits.lowest(word, once & ~twice) : hidden;
        }
        if (naked != NONE) {
            return new Single(naked, notes.candidates(naked)[0], false);
        }
        return hidden == NONE ? null : new Single(notes.places(hidden)[0], hidden, true);
    }

    public boolean isDeadEnd() {
        return cell == NONE || value == NONE;
    }

    public Technique technique() {
        return hidden ? Technique.HIDDEN_SINGLE : Technique.NAKED_SINGLE;
    }
}
