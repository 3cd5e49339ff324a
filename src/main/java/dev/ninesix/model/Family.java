package dev.ninesix.model;

import dev.ninesix.model.message.Message;
import dev.ninesix.model.message.Term;

/** The board that a puzzle is played on. */
public enum Family implements Slugged {
    SUDOKU,
    SHESTOKU;

    /** The rule that every puzzle of the family has, for a board of this size. */
    public Message rule(Term size) {
        return new Message("rule." + slug(), size);
    }
}
