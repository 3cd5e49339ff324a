package dev.ninesix.shestoku;

import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Layout;
import dev.ninesix.model.PoolStyle;

/** A Shestoku to make. A unique one has givens that leave one solution. */
public record HexSpec(Layout layout, int size, PoolStyle poolStyle, Difficulty difficulty, boolean unique) {
    /** From 0 for easy to 3 for expert. */
    int level() {
        return Difficulty.GENERATED.indexOf(difficulty);
    }
}
