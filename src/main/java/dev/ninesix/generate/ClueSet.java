package dev.ninesix.generate;

import dev.ninesix.logic.Grader;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Constraint;
import dev.ninesix.network.Network;
import dev.ninesix.solve.Lookahead;
import dev.ninesix.solve.Solutions;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Some clues, compiled once for all the givens that are tried with them.  */
final class ClueSet {
    private static final long STEPS_PER_CELL_TO_COMPILE = 3;

    final Draft draft;
    final Lookahead lookahead;
    private final Network network;
    private final Budget budget;

    private @Nullable Grader grader;

    ClueSet(Draft draft, Budget budget) {
        network = draft.network();
        budget.charge(STEPS_PER_CELL_TO_COMPILE * network.cellCount());
        this.draft = draft;

        this.budget = budget;
        lookahead = new Lookahead(network);
    }

    /** Those of the draft's own type. */
    List<Constraint> clues() {
        return draft.rules().getOrDefault(draft.type(), List.of());
    }

    ClueSet with(List<Constraint> clues) {
        return new ClueSet(draft.with(draft.type(), clues), budget);
    }

    /** As {@link Lookahead#start}. */
    int start(int[] givens) {
        return lookahead.start(network.candidates(Board.of(givens)), budget);
    }

    Solutions solve(int[] givens, Budget slice) {
        return lookahead.solver().solve(network.candidates(Board.of(givens)), 2, slice);
    }

    Grader grader() {
        if (grader == null) {
            grader = new Grader(network);
        }
        return grader;
    }
}
