package dev.ninesix.generate.hex;

import dev.ninesix.model.Budget;
import dev.ninesix.model.Chance;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Layout;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SearchLimitException;

/** Makes a Shestoku of any kind that {@link HexOffers} lists. */
public final class HexGenerator {
    private HexGenerator() {}

    /**
     * Works until it has a puzzle of exactly this difficulty.
     *
     * @param unique whether to add givens that leave one solution, none of which can go
     * @throws SearchLimitException when the budget runs out
     */
    public static Puzzle generate(
            Layout layout, int size, Difficulty difficulty, boolean unique, Chance chance, Budget budget) {
        return switch (layout) {
            case CLUSTER -> new Clusters(size, difficulty, unique, chance, budget).generate();
            case ISLANDS -> Islands.generate(size, difficulty, unique, chance, budget);
        };
    }
}
