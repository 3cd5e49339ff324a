package dev.ninesix.generate.hex;

import dev.ninesix.logic.hex.HexGrader;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Chance;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Layout;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SearchLimitException;
import dev.ninesix.network.hex.HexNetwork;
import dev.ninesix.solve.hex.HexSolver;
import org.jspecify.annotations.Nullable;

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

    /** The draft with givens that leave one solution, and more while it is harder than asked; null when it ends up easier. */
    public static @Nullable Board finish(Puzzle draft, Difficulty difficulty, Chance chance, Budget budget) {
        HexNetwork network = HexNetwork.of(draft);
        Board solution = new HexSolver(network, chance.below(Integer.MAX_VALUE))
                .count(draft.givens().toArray(), 1, budget)
                .solution();
        if (solution == null) {
            return null;
        }
        Board givens = Board.of(Givens.beside(draft.givens(), network, solution.toArray(), chance, budget));
        while (true) {
            Difficulty reached =
                    HexGrader.grade(draft.withGivens(givens), budget).difficulty();
            if (!reached.isAbove(difficulty)) {
                return reached == difficulty ? givens : null;
            }
            Cell cell = chance.pick(Cell.without(
                    draft.geometry().cells(), givens.filled(draft.geometry().cells())));
            givens = givens.with(cell, solution.get(cell));
        }
    }
}
