package dev.ninesix.generate;

import dev.ninesix.logic.Grader;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Constraint;
import dev.ninesix.network.CellSet;
import dev.ninesix.network.Network;
import dev.ninesix.solve.Lookahead;
import dev.ninesix.solve.Solutions;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Some clues, compiled once for all the givens that are tried with them. It keeps the solutions that its searches have met. */
final class ClueSet {
    private static final long STEPS_PER_CELL_TO_COMPILE = 3;

    final Draft draft;
    final Lookahead lookahead;
    private final Network network;
    private final Budget budget;
    private final Set<Board> known = new HashSet<>();
    private @Nullable Grader grader;

    ClueSet(Draft draft, Network network, Budget budget) {
        budget.charge(STEPS_PER_CELL_TO_COMPILE * network.cellCount());
        this.draft = draft;
        this.network = network;
        this.budget = budget;
        lookahead = new Lookahead(network);
    }

    /** Those of the draft's own type. */
    List<Constraint> clues() {
        return draft.rules().getOrDefault(draft.type(), List.of());
    }

    ClueSet with(List<Constraint> clues) {
        Draft changed = draft.with(draft.type(), clues);
        return new ClueSet(changed, network.changedTo(changed.blank()), budget);
    }

    /** As {@link Lookahead#start}. */
    int start(int[] givens) {
        return lookahead.start(network.candidates(Board.of(givens)), budget);
    }

    Solutions solve(int[] givens, Budget slice) {
        Solutions found = lookahead.solver().solve(network.candidates(Board.of(givens)), 2, slice);
        Stream.of(found.solution(), found.alternative())
                .filter(Objects::nonNull)
                .forEach(known::add);
        return found;
    }

    /** Whether two solutions are known that have these givens. */
    boolean isAmbiguous(int[] givens) {
        int[] cells = CellSet.having(givens, -1).toArray();
        int count = 0;
        for (Board solution : known) {
            int kept = 0;
            while (kept < cells.length && solution.get(cells[kept]) == givens[cells[kept]]) {
                kept++;
            }
            count += kept == cells.length ? 1 : 0;
        }
        return count > 1;
    }

    Grader grader() {
        if (grader == null) {
            grader = new Grader(network);
        }
        return grader;
    }
}
