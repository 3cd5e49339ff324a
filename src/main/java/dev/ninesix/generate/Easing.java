package dev.ninesix.generate;

import dev.ninesix.model.Budget;
import dev.ninesix.model.SeededRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives cells back to a puzzle that is too slow or too closed for its time target, sparing the step that makes its tier. */
record Easing(Draft draft, Digger digger, Target target, SeededRandom random, Budget budget) {
    private static final int STRIDES_OVER_THE_GRID = 16;

    /** These givens and a few of the choosable cells, which put the puzzle on its time target; null when that is missed. */
    int @Nullable [] ease(int[] givens, int[] choosable, double firstMiss) {
        int[] order = Arrays.stream(choosable).filter(cell -> givens[cell] == 0).toArray();
        random.shuffle(order);
        List<int[]> stages = new ArrayList<>(List.of(givens));
        int next = 0;
        // Timing is dear, so it strides on until the puzzle is gentle enough, and halves a stride that went too far.
        int steep = 0;
        int quick = -1;
        int[] found = null;
        double miss = firstMiss;
        while (true) {
            for (;
                    quick < 0 && next < order.length && stages.size() <= steep + givens.length / STRIDES_OVER_THE_GRID;
                    next++) {
                int[] more = stages.getLast().clone();
                digger.give(more, order[next]);
                if (target.allows(more)
                        && !draft.hasFilledClue(more)
                        && target.needsItsTier(digger.grader, more, budget)) {
                    stages.add(more);
                }
            }
            int probe = quick < 0 ? stages.size() - 1 : (steep + quick) / 2;
            if (probe == steep) {
                // The cap may leave no room for more, and then a somewhat longer solve will do.
                boolean near = found == null && quick < 0 && target.playTime().tolerates(miss);
                return near ? stages.getLast() : found;
            }
            miss = target.playTime().miss(digger.grader, stages.get(probe), draft.solution(), budget);
            found = miss == 0 ? stages.get(probe) : found;
            // With no least time, only the fewest givens keep a puzzle from being trivial.
            if (miss == 0 && target.playTime().minutes().least() > 0) {
                return found;
            }
            steep = miss > 0 ? probe : steep;
            quick = miss > 0 ? quick : probe;
        }
    }
}
