package dev.ninesix.play;

import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Conflicts;
import dev.ninesix.model.Outcome;
import dev.ninesix.model.Puzzle;
import dev.ninesix.solve.Solutions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the entries to clear from a board that cannot be finished. With one solution they are those that differ from it.
 * With several, it first keeps every entry that it can, one by one, and then searches for a solution that keeps more.
 * Both are rationed, so on a hard board the answer may not be the smallest; clearing it always leaves a board that can
 * be finished.
 */
final class MistakeFinder {
    private static final long STEPS_FOR_ALL = 20_000_000;
    private static final long STEPS_FOR_ONE_SEARCH = 500_000;
    /** Setting up a search costs about this much for each cell and constraint. */
    private static final long SET_UP_STEPS = 10;

    private final Puzzle puzzle;
    private final Board entries;
    private final Budget budget;
    private final List<Cell> entered;
    private Board nearest;

    private MistakeFinder(Puzzle puzzle, Board entries, Board solution, Budget budget) {
        this.puzzle = puzzle;
        this.entries = entries;
        this.nearest = solution;
        this.budget = budget;
        entered = entries.filled(puzzle.geometry().cells()).stream()
                .filter(cell -> !puzzle.givens().isFilled(cell))
                .toList();
    }

    /** None when the puzzle itself has no solution, since clearing cells cannot help then. */
    static List<Cell> of(Puzzle puzzle, Board entries, Budget budget) {
        Solutions solutions = Engine.solve(puzzle, 2, budget.slice(STEPS_FOR_ALL));
        Board solution = solutions.outcome() == Outcome.GAVE_UP
                ? Engine.completion(puzzle, puzzle.givens(), budget)
                : solutions.solution();
        if (solution == null) {
            return List.of();
        }
        MistakeFinder mistakes = new MistakeFinder(puzzle, entries, solution, budget.slice(STEPS_FOR_ALL));
        if (solutions.outcome() != Outcome.UNIQUE) {
            mistakes.keepOneByOne();
            for (int most = 1; most < mistakes.wrong().size(); most++) {
                mistakes.clearAtMost(mistakes.entered, List.of(), most);
            }
        }
        return puzzle.geometry().cells().stream().filter(mistakes::differs).toList();
    }

    private void keepOneByOne() {
        List<Cell> blamed = puzzle.conflicts(entries).blamed();
        List<Cell> kept = new ArrayList<>();
        for (Cell cell :
                entered.stream().sorted(Comparator.comparing(blamed::contains)).toList()) {
            kept.add(cell);
            if (differs(cell)) {
                Board solution = finish(kept);
                if (solution == null) {
                    kept.removeLast();
                } else {
                    nearest = solution;
                }
            }
        }
    }

    /** Some cell of any set that cannot be finished has to go, so it branches on one such set. */
    private boolean clearAtMost(List<Cell> kept, List<Cell> spared, int most) {
        Board solution = finish(kept);
        if (solution != null) {
            nearest = solution;
            return true;
        }
        List<Cell> tried = new ArrayList<>(spared);
        for (Cell cell : most == 0 || budget.isExhausted() ? List.<Cell>of() : culprits(kept)) {
            if (!tried.contains(cell) && clearAtMost(Cell.without(kept, List.of(cell)), tried, most - 1)) {
                return true;
            }
            tried.add(cell);
        }
        return false;
    }

    /** Some of the kept cells that cannot stand together. */
    private List<Cell> culprits(List<Cell> kept) {
        Conflicts conflicts = puzzle.conflicts(entries.only(kept));
        if (!conflicts.isEmpty()) {
            return conflicts.listed().getFirst().cells().stream()
                    .filter(kept::contains)
                    .toList();
        }
        List<Cell> core = kept;
        for (Cell cell : kept) {
            List<Cell> fewer = Cell.without(core, List.of(cell));
            if (finish(fewer) == null) {
                core = fewer;
            }
        }
        return core;
    }

    /** A solution that keeps these entries; null when there is none, or none is found in time. */
    private @Nullable Board finish(List<Cell> kept) {
        if (!budget.spend(
                SET_UP_STEPS * (puzzle.cellCount() + puzzle.constraints().size()))) {
            return null;
        }
        Board board = entries.only(kept).over(puzzle.givens());
        return puzzle.conflicts(board).isEmpty()
                ? Engine.solve(puzzle.withGivens(board), 1, budget.slice(STEPS_FOR_ONE_SEARCH))
                        .solution()
                : null;
    }

    private List<Cell> wrong() {
        return entered.stream().filter(this::differs).toList();
    }

    private boolean differs(Cell cell) {
        return entries.isFilled(cell) && entries.get(cell) != nearest.get(cell);
    }
}
