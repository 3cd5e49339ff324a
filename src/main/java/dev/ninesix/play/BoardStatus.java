package dev.ninesix.play;

import dev.ninesix.model.Slugged;

/** How a player's board stands. */
public enum BoardStatus implements Slugged {
    SOLVED,
    /** It can still be finished. */
    INCOMPLETE,
    /** No rule is broken yet, but it cannot be finished. */
    DEAD_END,
    CONFLICTING;

    public boolean isValid() {
        return this == SOLVED || this == INCOMPLETE;
    }
}
