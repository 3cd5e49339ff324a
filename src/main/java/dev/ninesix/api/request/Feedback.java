package dev.ninesix.api.request;

import dev.ninesix.model.HexBoard;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.Slugged;
import dev.ninesix.model.SquareGrid;

/** When a player is shown conflicts. */
public enum Feedback implements Slugged {
    LIVE,
    WHEN_FULL;

    static Feedback usualFor(Puzzle puzzle) {
        return switch (puzzle.geometry()) {
            case SquareGrid grid -> LIVE;
            case HexBoard hexagons -> WHEN_FULL;
        };
    }
}
