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

/** Some clues, compiled once for all the givens that are tried with them. */
final class ClueSet {
    private static final long STEPS_PER_CELL_TO_COMPILE = 3;

    final Draft draft;
    private final Network network;
    private final Budget budget;
    private @Nullable Lookahead lookahead;
    private @Nullable Grader grader;

    ClueSet(Draft draft, Budget budget) {
        this(draft, draft.network(), budget);
    }

    private ClueSet(Draft draft, Network network, Budget budget) {
        budget.charge(STEPS_PER_CELL_TO_COMPILE * network.cellCount());
        this.draft = draft;
        this.network = network;
        this.budget = budget;
    }

    ClueSet with(List<Constraint> clues) {
        Draft changed = draft.with(draft.type(), clues);
        return new ClueSet(changed, network.ofSimilar(changed.blank()), budget);
    }

    /** As {@link Lookahead#start}. */
    int start(int[] givens) {
        return lookahead().start(network.candidates(Board.of(givens)), budget);
    }

    /** As {@link Lookahead#with}. */
    int leftWith(int[] cells, int[] givens) {
        return lookahead().with(cells, givens, budget);
    }

    Solutions solve(int[] givens, Budget slice) {
        return lookahead().solver().solve(network.candidates(Board.of(givens)), 2, slice);
    }

    Lookahead lookahead() {
        lookahead = lookahead == null ? new Lookahead(network) : lookahead;
        return lookahead;
    }

    Grader grader() {
        grader = grader == null ? new Grader(network) : grader;
        return grader;
    }
}
