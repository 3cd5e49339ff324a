package dev.ninesix.catalog;

import dev.ninesix.model.Slugged;

/** The board that a type is played on. */
public enum Family implements Slugged {
    SUDOKU,
    SHESTOKU
}
