package dev.ninesix.play;

import dev.ninesix.lesson.Step;
import dev.ninesix.lesson.hex.FreeChoice;
import dev.ninesix.logic.hex.CountingPlayer;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.network.hex.HexNotes;
import dev.ninesix.solve.hex.HexSolver;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes a Shestoku's free choices safely: it takes the cheapest place with which it finds a solution, within a budget. */
final class ShestokuChoices {
    private static final long STEPS_FOR_ALL = 5_000_000;
    private static final long STEPS_FOR_ONE_SEARCH = 100_000;
    private static final int TRIES_BEFORE_SEARCH = 5;

    private final HexSolver solver;

    private final Budget share;
    private final Budget budget;
    private Board solution;

    ShestokuChoices(HexSolver solver, Board solution, Budget budget) {
        this.solver = solver;

        this.solution = solution;
        this.budget = budget;
        share = budget.slice(STEPS_FOR_ALL);
    }

    Step make(FreeChoice choice) {
        List<Integer> refuted = new ArrayList<>();
        for (int cell : choice.places()) {
            if (solution.get(cell) == choice.number()) {
                return choice.make(cell, refuted);
            }
            Budget slice = share.slice(STEPS_FOR_ONE_SEARCH);
            Board other = share.isExhausted() ? null : finish(choice.after(cell), slice);
            if (other != null) {
                solution = other;
                return choice.make(cell, refuted);
            }
            if (!slice.isExhausted()) {
                refuted.add(cell);
            }
        }
        throw new IllegalStateException("the notes have lost the solution's place for " + choice.number());
    }

    /** On a large board, counting finds a solution sooner than a search does. */
    private @Nullable Board finish(HexNotes start, Budget slice) {
        for (int seed = 0; seed < TRIES_BEFORE_SEARCH; seed++) {
            HexNotes full = CountingPlayer.play(start, seed, budget);
            if (full != null) {
                return Board.of(full.board());
            }
        }
        return solver.within(start, null, slice);
    }
}
