package dev.ninesix.logic.tally;

import dev.ninesix.logic.notes.Topology;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.model.Budget;
import dev.ninesix.network.CellSet;
import dev.ninesix.network.Demand;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Finds totals of houses and sums that leave few cells. From a set of houses, it adds or takes away whichever sum or
 * further house cancels the most, until none cancels anything. It reads no candidates, so what it finds depends on the
 * clues alone.
 */
final class CancellingSearch {
    static final int MOST_CELLS_LEFT = 16;
    private static final int MOST_FURTHER_HOUSES = 2;

    private final List<Unit> houses;
    private final CombinationDraft draft;
    private final Budget budget;

    CancellingSearch(Topology topology, Budget budget) {
        this.budget = budget;
        houses = Arrays.asList(topology.houses);
        draft = new CombinationDraft(topology);
    }

    /** One for each start that leads to something new. */
    List<Combination> from(List<Combination> starts) {
        List<Combination> found = new ArrayList<>();
        Set<IntBuffer> known = new HashSet<>();
        for (Combination start : draft.hasSums() ? starts : List.<Combination>of()) {
            draft.clear();
            start.added().forEach(house -> draft.take(houses.indexOf(house), 1));
            start.taken().forEach(house -> draft.take(houses.indexOf(house), -1));
            if (cancel() && draft.hasHouses()) {
                int left = CellSet.having(draft.weights, -1 >>> 1).count();
                if (left > 0 && left <= MOST_CELLS_LEFT && known.add(IntBuffer.wrap(draft.weights.clone()))) {
                    found.add(draft.finish());
                }
            }
        }
        return found;
    }

    /** False when no sum cancels anything. */
    private boolean cancel() {
        boolean any = false;
        int furtherHouses = 0;
        do {
            while (takeBest(draft.houses, draft.times.length)) {
                any = true;
            }
        } while (any && furtherHouses++ < MOST_FURTHER_HOUSES && takeBest(0, draft.houses));
        return any;
    }

    /** Of the equations in this range that it does not have yet. */
    private boolean takeBest(int from, int to) {
        int best = 0;
        int bestSign = 0;
        int most = 0;
        for (int equation = from; equation < to; equation++) {
            Demand.Linear sum = draft.equations.get(equation);
            for (int sign = -1; sign <= 1 && draft.times[equation] == 0; sign += 2) {
                int cancelled = cancelled(sum.added(), sign) + cancelled(sum.subtracted(), -sign);
                if (cancelled > most) {
                    most = cancelled;
                    best = equation;
                    bestSign = sign;
                }
            }
        }
        budget.charge(1 + (to - from) / 6);
        draft.take(best, bestSign);
        return most > 0;
    }

    private int cancelled(int[] cells, int sign) {
        int cancelled = 0;
        for (int cell : cells) {
            cancelled += Math.abs(draft.weights[cell]) - Math.abs(draft.weights[cell] + sign);
        }
        return cancelled;
    }
}
