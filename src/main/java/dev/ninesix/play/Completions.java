package dev.ninesix.play;

import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Outcome;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SearchLimitException;
import dev.ninesix.solve.Solutions;
import org.jspecify.annotations.Nullable;

/** The searches that play needs, for which giving up is an error and not an outcome. */
final class Completions {
    private Completions() {}

    /** A solution that keeps the entries; null when there is none. */
    static @Nullable Board of(Puzzle puzzle, Board entries, Budget budget) {
        if (!puzzle.conflicts(entries).isEmpty()) {
            return null;
        }
        return settled(Engine.findOne(puzzle.withGivens(entries.over(puzzle.givens())), budget))
                .solution();
    }

    static Solutions countToTwo(Puzzle puzzle, Budget budget) {
        return settled(Engine.solve(puzzle, 2, budget));
    }

    private static Solutions settled(Solutions solutions) {
        if (solutions.outcome() == Outcome.GAVE_UP && solutions.solution() == null) {
            throw new SearchLimitException("the work budget ran out before the search had an answer");
        }
        return solutions;
    }
}
