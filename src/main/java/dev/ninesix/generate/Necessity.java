package dev.ninesix.generate;

import dev.ninesix.logic.Grader;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Constraint;
import dev.ninesix.model.NamedRules;
import dev.ninesix.model.NegativeRule;
import dev.ninesix.model.Outcome;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SeededRandom;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.network.Network;
import dev.ninesix.play.Engine;
import dev.ninesix.solve.GridSolver;
import dev.ninesix.solve.Solutions;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Sees to it that every rule of a puzzle is needed: without any one of them it is not unique. */
final class Necessity {
    /** A check that takes longer counts as failed, since another puzzle is cheaper than the proof. */
    private static final long CHECK_STEPS = 300_000;

    static boolean holds(Draft draft, Board givens, Budget budget) {
        List<Variant> variants = draft.variants();
        Puzzle classic = new Puzzle(NamedRules.UNNAMED, draft.grid(), givens, List.of());
        return needsEveryGrid(draft, givens, budget)
                && (variants.size() < 2 || isLoose(classic, draft.solution(), budget))
                && variants.stream()
                        .allMatch(variant -> isLoose(draft.without(variant, givens), draft.solution(), budget));
    }

    /** Whether three quarters of the lines and groups, or more, are used by the walkthrough. */
    static boolean usesItsClues(Draft draft, Grader grader, int[] givens, Budget budget) {
        List<Constraint> clues = draft.linesAndGroups();
        return clues.isEmpty()
                || 4
                                * clues.stream()
                                        .filter(grader.cluesUsed(givens, budget)::contains)
                                        .count()
                        >= 3L * clues.size();
    }

    /**
     * The cells that must stay empty for the rules of a mix to be needed, or null when one of them never can be. Dense
     * clues such as Kropki dots leave few rival solutions even with no givens, and a given where the rival differs
     * would do the other rule's work.
     */
    static @Nullable BitSet cellsToKeepEmpty(Draft draft, Budget budget) {
        BitSet cells = new BitSet();
        if (draft.variants().size() < 2) {
            return cells;
        }
        Board none = Board.empty(draft.grid().cellCount());
        for (Variant variant : draft.variants()) {
            if (draft.rules().entrySet().stream()
                    .noneMatch(other -> !other.getKey().equals(variant) && isDense(other.getValue()))) {
                continue;
            }
            Solutions found = Engine.solve(draft.without(variant, none), 3, budget.slice(CHECK_STEPS));
            if (found.outcome() == Outcome.UNIQUE) {
                return null;
            }
            Board rival = draft.solution().equals(found.solution()) ? found.alternative() : found.solution();
            if (found.exact() && rival != null) {
                IntStream.range(0, none.cellCount())
                        .filter(cell -> rival.get(cell) != draft.solution().get(cell))
                        .forEach(cells::set);
            }
        }
        return cells;
    }

    /** Of several grids, none can be finished alone. */
    private static boolean needsEveryGrid(Draft draft, Board givens, Budget budget) {
        return draft.grid().isOneGrid()
                || draft.grid().frames().stream().allMatch(frame -> {
                    Board own = Board.of(frame.rows().stream()
                            .flatMap(row -> row.cells().stream())
                            .mapToInt(givens::get)
                            .toArray());
                    Puzzle alone = new Puzzle(
                            NamedRules.UNNAMED, SquareGrid.of(draft.grid().size()), own, List.of());
                    return Engine.solve(alone, 2, budget).outcome() == Outcome.MULTIPLE;
                });
    }

    private static boolean isDense(List<Constraint> rules) {
        return rules.stream().anyMatch(NegativeRule.class::isInstance);
    }

    /** Where a count runs out, as on a bare non-consecutive grid, a random fill may still meet another solution. */
    private static boolean isLoose(Puzzle puzzle, Board solution, Budget budget) {
        Network network = Network.of(puzzle);
        GridSolver solver = GridSolver.of(network);
        int[] candidates = network.candidates(puzzle.givens());
        Outcome outcome = solver.solve(candidates, 2, budget.slice(CHECK_STEPS)).outcome();
        if (outcome != Outcome.GAVE_UP) {
            return outcome != Outcome.UNIQUE;
        }
        int[] other = solver.fill(candidates, new SeededRandom(solution.hashCode()), budget.slice(CHECK_STEPS));
        return other != null && !Board.of(other).equals(solution);
    }
}
