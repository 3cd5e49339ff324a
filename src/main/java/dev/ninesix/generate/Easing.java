package dev.ninesix.generate;

import dev.ninesix.logic.Timing;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Chance;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Gives cells back to a puzzle that is too slow or too closed for its rung, sparing the step that makes its tier. */
final class Easing {
    private final Draft draft;
    private final Digger digger;
    private final Target target;
    private final Chance chance;
    private final Budget budget;

    Easing(Draft draft, Digger digger, Target target, Chance chance, Budget budget) {
        this.draft = draft;
        this.digger = digger;
        this.target = target;
        this.chance = chance;
        this.budget = budget;
    }

    /**
     * These givens and about the fewest more that put the puzzle on its rung; null when that is missed.
     *
     * @param choosable the cells that may be given
     */
    int @Nullable [] ease(int[] givens, int[] choosable) {
        int[] solution = draft.solution().toArray();
        int[] empty = Arrays.stream(choosable).filter(cell -> givens[cell] == 0).toArray();
        chance.shuffle(empty);
        int[] order = onTheCluesFirst(empty);
        List<int[]> stages = new ArrayList<>(List.of(givens));
        int next = 0;
        // Timing is dear, so it strides on until the puzzle is gentle enough, and then halves the last stride.
        int steep = 0;
        int gentle = -1;
        Timing found = null;
        while (found == null || gentle - steep > 1) {
            for (; found == null && next < order.length && stages.size() <= steep + solution.length / 10; next++) {
                int[] more = stages.getLast().clone();
                digger.give(more, order[next]);
                if (target.needsItsTier(digger.grader(), more, budget)) {
                    stages.add(more);
                }
            }
            int probe = found == null ? stages.size() - 1 : (steep + gentle) / 2;
            if (probe == steep) {
                return null;
            }
            Timing timing = digger.grader().time(stages.get(probe), solution, target.rung()::isFarFrom, budget);
            if (!target.rung().isTooSteep(timing)) {
                gentle = probe;
                found = timing;
            } else if (target.rung().isTooQuick(timing)) {
                return null;
            } else {
                steep = probe;
            }
        }
        return target.rung().isTooQuick(found) ? null : stages.get(gentle);
    }

    /** A given on a line lets the line speak at sight, so fewer givens are needed and more lines are used. */
    private int[] onTheCluesFirst(int[] cells) {
        BitSet drawn = new BitSet();
        draft.linesAndGroups().forEach(clue -> clue.cells().forEach(cell -> drawn.set(cell.index())));
        return IntStream.concat(
                        Arrays.stream(cells).filter(drawn::get),
                        Arrays.stream(cells).filter(cell -> !drawn.get(cell)))
                .toArray();
    }
}
