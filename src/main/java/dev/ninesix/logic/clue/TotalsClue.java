package dev.ninesix.logic.clue;

import dev.ninesix.logic.notes.Topology;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Technique;
import dev.ninesix.network.CellSet;
import dev.ninesix.network.Demand.Linear;
import dev.ninesix.network.Origin;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * Several sums that run through one house, added together. Their cells in that house all differ, which bounds their total
 * more tightly than each sum does alone: two arrows of two cells in a box make at least 10.
 */
public final class TotalsClue extends Clue {
    /** Far more than a set or generated puzzle has. */
    private static final int MOST_CLUES = 128;

    private static final int MOST_CELLS = 16;

    /** The cells, each times its weight, add up to the total. */
    public final int[] weights;

    public final int total;
    /** The first this many cells lie in the house, each with a weight of 1. */
    public final int sharing;

    private final Unit house;
    private final List<Origin> origins;
    private final int[] supposed;

    private TotalsClue(int[] cells, int[] weights, int sharing, List<Linear> sums, Unit house) {
        super(cells, sums.getFirst().origin());
        this.weights = weights;
        this.sharing = sharing;
        this.house = house;
        total = sums.stream().mapToInt(Linear::total).sum();
        origins = sums.stream().map(Linear::origin).distinct().toList();
        supposed = new int[cells.length];
    }

    /** For each house, every two sums that have cells of their own there, and all of them at once. */
    static List<TotalsClue> of(Topology topology) {
        List<TotalsClue> clues = new ArrayList<>();
        List<Linear> all = topology.network.all(Linear.class);
        for (int index = 0; index < topology.drawnHouses && all.size() > 1 && clues.size() < MOST_CLUES; index++) {
            Unit house = topology.houses[index];
            List<Linear> sums = new ArrayList<>();
            CellSet free = house.members.copy();
            for (Linear sum : all) {
                CellSet added = CellSet.of(sum.added()).and(house.members);
                CellSet subtracted = CellSet.of(sum.subtracted()).and(house.members);
                boolean turned = subtracted.count() > added.count();
                CellSet inside = turned ? subtracted : added;
                if (inside.count() > 1 && free.containsAll(inside)) {
                    free.removeAll(inside);
                    sums.add(
                            turned
                                    ? new Linear(
                                            /* added= */ sum.subtracted(),
                                            /* subtracted= */ sum.added(),
                                            -sum.total(),
                                            sum.origin())
                                    : sum);
                }
            }
            for (int second = 1; second < sums.size(); second++) {
                for (int first = 0; first < second; first++) {
                    add(List.of(sums.get(first), sums.get(second)), house, clues);
                }
            }
            if (sums.size() > 2) {
                add(sums, house, clues);
            }
        }
        return clues;
    }

    private static void add(List<Linear> sums, Unit house, List<TotalsClue> clues) {
        Map<Integer, Integer> weights = new TreeMap<>();
        for (Linear sum : sums) {
            Arrays.stream(sum.added()).forEach(cell -> weights.merge(cell, 1, Integer::sum));
            Arrays.stream(sum.subtracted()).forEach(cell -> weights.merge(cell, -1, Integer::sum));
        }
        weights.values().removeIf(weight -> weight == 0);
        Predicate<Map.Entry<Integer, Integer>> shares =
                term -> term.getValue() == 1 && house.members.contains(term.getKey());
        List<Map.Entry<Integer, Integer>> terms = weights.entrySet().stream()
                .sorted(Comparator.comparing(term -> !shares.test(term)))
                .toList();
        int sharing = (int) terms.stream().filter(shares).count();
        if (sharing > 2 && terms.size() <= MOST_CELLS) {
            int[] cells = terms.stream().mapToInt(Map.Entry::getKey).toArray();
            clues.add(new TotalsClue(
                    cells, terms.stream().mapToInt(Map.Entry::getValue).toArray(), sharing, sums, house));
        }
    }

    @Override
    public void narrow(int[] options, Budget budget) {
        for (boolean changed = true; changed; budget.charge((long) cells.length * cells.length / 8)) {
            changed = false;
            for (int i = 0; i < cells.length; i++) {
                changed |= trim(options, i);
                if (options[i] == 0) {
                    refute(options);
                    return;
                }
            }
        }
    }

    /** Takes digits from the top and the bottom of one entry for as long as they put the total out of reach. */
    private boolean trim(int[] options, int entry) {
        int before = options[entry];
        while (options[entry] != 0 && !reaches(options, entry, Integer.highestOneBit(options[entry]))) {
            options[entry] &= ~Integer.highestOneBit(options[entry]);
        }
        while (options[entry] != 0 && !reaches(options, entry, Integer.lowestOneBit(options[entry]))) {
            options[entry] &= options[entry] - 1;
        }
        return options[entry] != before;
    }

    private boolean reaches(int[] options, int entry, int bit) {
        int least = 0;
        int most = 0;
        int others = 0;
        for (int i = 0; i < cells.length; i++) {
            int digits = i == entry ? bit : options[i];
            if (i < sharing && i != entry) {
                supposed[others++] = entry < sharing ? digits & ~bit : digits;
            } else {
                least += weights[i] * (weights[i] > 0 ? Digits.lowest(digits) : Digits.highest(digits));
                most += weights[i] * (weights[i] > 0 ? Digits.highest(digits) : Digits.lowest(digits));
            }
        }
        return least + SumBounds.least(supposed, others) <= total && total <= most + SumBounds.most(supposed, others);
    }

    @Override
    public List<Origin> origins() {
        return origins;
    }

    @Override
    public List<Unit> houses() {
        return List.of(house);
    }

    @Override
    public Technique supportTechnique() {
        return Technique.HOUSE_TOTALS;
    }
}
