package dev.ninesix.logic.tally;

import dev.ninesix.logic.notes.Topology;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Digits;
import dev.ninesix.network.CellSet;
import dev.ninesix.network.Demand;
import dev.ninesix.network.Origin;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Finds totals of houses and sums that leave few cells. From a set of houses, it adds or takes away whichever sum or
 * further house cancels the most, until none cancels anything. It reads no candidates, so what it finds depends on the
 * clues alone.
 */
final class CancellingSearch {
    static final int MOST_CELLS_LEFT = 16;

    private static final int MOST_FURTHER_HOUSES = 2;

    /** Several times what a set or a generated puzzle has. */
    private static final int MOST_SUMS = 128;

    private final Topology topology;
    private final Budget budget;
    private final List<Unit> houses;

    /** The drawn houses, and then the sums that the clues give. */
    private final List<Demand.Linear> equations = new ArrayList<>();

    /** For each equation, 1 if it is added and -1 if it is taken away. */
    private final int[] signs;

    private final int[] weights;

    CancellingSearch(Topology topology, Budget budget) {
        this.topology = topology;
        this.budget = budget;
        houses = Arrays.asList(topology.houses).subList(0, topology.drawnHouses);
        houses.forEach(house -> addEquation(house.cells, Measure.SUM.ofHouse(topology.size), house.origin));
        equations.addAll(topology.network.sums());
        topology.network.links().forEach(this::addIfLinear);
        signs = new int[Math.min(equations.size(), houses.size() + MOST_SUMS)];
        weights = new int[topology.cellCount];
    }

    /** One for each start that leads to something new. */
    List<Combination> from(List<Combination> starts) {
        List<Combination> found = new ArrayList<>();
        Set<IntBuffer> known = new HashSet<>();
        for (Combination start : signs.length > houses.size() ? starts : List.<Combination>of()) {
            Arrays.fill(signs, 0);
            Arrays.fill(weights, 0);
            start.added().forEach(house -> take(houses.indexOf(house), 1));
            start.taken().forEach(house -> take(houses.indexOf(house), -1));
            int left = cancel() ? CellSet.having(weights, -1 >>> 1).count() : 0;
            if (left > 0 && left <= MOST_CELLS_LEFT && known.add(IntBuffer.wrap(weights.clone()))) {
                found.add(combination());
            }
        }
        return found;
    }

    /** False when no sum cancels anything. */
    private boolean cancel() {
        boolean any = false;
        int furtherHouses = 0;
        do {
            while (takeBest(houses.size(), signs.length)) {
                any = true;
            }
        } while (any && furtherHouses++ < MOST_FURTHER_HOUSES && takeBest(0, houses.size()));
        return any;
    }

    /** Of the equations in this range that it does not have yet. */
    private boolean takeBest(int from, int to) {
        int best = 0;
        int bestSign = 0;
        int most = 0;
        for (int equation = from; equation < to; equation++) {
            Demand.Linear sum = equations.get(equation);
            for (int sign = -1; sign <= 1 && signs[equation] == 0; sign += 2) {
                int cancelled = cancelled(sum.added(), sign) + cancelled(sum.subtracted(), -sign);
                if (cancelled > most) {
                    most = cancelled;
                    best = equation;
                    bestSign = sign;
                }
            }
        }
        budget.charge(1 + (to - from) / 6);
        take(best, bestSign);
        return most > 0;
    }

    private int cancelled(int[] cells, int sign) {
        int cancelled = 0;
        for (int cell : cells) {
            cancelled += Math.abs(weights[cell]) - Math.abs(weights[cell] + sign);
        }
        return cancelled;
    }

    private void take(int equation, int sign) {
        signs[equation] += sign;
        Arrays.stream(equations.get(equation).added()).forEach(cell -> weights[cell] += sign);
        Arrays.stream(equations.get(equation).subtracted()).forEach(cell -> weights[cell] -= sign);
    }

    private Combination combination() {
        List<Demand.Linear> sums = equations.subList(houses.size(), signs.length);
        int total = IntStream.range(houses.size(), signs.length)
                .map(equation -> signs[equation] * equations.get(equation).total())
                .sum();
        int count = houses.size();
        return new Combination(
                having(1, houses, 0),
                having(-1, houses, 0),
                having(1, sums, count),
                having(-1, sums, count),
                weights.clone(),
                total);
    }

    /** The items stand for the equations from the first on. */
    private <T> List<T> having(int sign, List<T> items, int first) {
        return IntStream.range(0, items.size())
                .filter(i -> signs[first + i] == sign)
                .mapToObj(items::get)
                .toList();
    }

    private void addEquation(int[] cells, int sum, Origin origin) {
        equations.add(new Demand.Linear(cells, new int[0], sum, origin));
    }

    /** Such as an X, whose digits make 10, or two cells of a palindrome, whose difference is 0. */
    private void addIfLinear(Demand.Link link) {
        BitSet totals = new BitSet();

        for (int digit = 1; digit <= topology.size; digit++) {
            for (int rest = link.relation().partnersOfFirst(digit); rest != 0; rest &= rest - 1) {
                totals.set(digit + Digits.lowest(rest));
            }
        }
        if (link.relation().isEquality()) {
            equations.add(new Demand.Linear(new int[] {link.first()}, new int[] {link.second()}, 0, link.origin()));
        } else if (totals.cardinality() == 1) {
            addEquation(new int[] {link.first(), link.second()}, totals.length() - 1, link.origin());
        }
    }
}
