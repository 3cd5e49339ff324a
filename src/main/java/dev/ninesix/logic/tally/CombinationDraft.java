package dev.ninesix.logic.tally;

import dev.ninesix.logic.notes.Topology;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.model.Digits;
import dev.ninesix.network.Demand;
import dev.ninesix.network.Origin;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A {@link Combination} while it is searched for: how many times each equation is taken. The equations are the drawn
 * houses, and then the sums that the clues give.
 */
final class CombinationDraft {
    /** Several times what a set or a generated puzzle has. */
    private static final int MOST_SUMS = 128;

    final List<Demand.Linear> equations = new ArrayList<>();
    final int houses;
    final int[] times;
    final int[] weights;
    private int total;
    private final Topology topology;

    CombinationDraft(Topology topology) {
        this.topology = topology;
        houses = topology.drawnHouses;
        for (Unit house : Arrays.copyOf(topology.houses, houses)) {
            addEquation(house.cells, Measure.SUM.ofHouse(topology.size), house.origin);
        }
        for (Demand.DigitSets cage : topology.network.all(Demand.DigitSets.class)) {
            if (cage.total() > 0) {
                addEquation(cage.cells(), cage.total(), cage.origin());
            }
        }
        equations.addAll(topology.network.all(Demand.Linear.class));
        topology.network.links().forEach(this::addIfLinear);
        equations
                .subList(Math.min(equations.size(), houses + MOST_SUMS), equations.size())
                .clear();
        times = new int[equations.size()];
        weights = new int[topology.cellCount];
    }

    boolean hasSums() {
        return times.length > houses;
    }

    void clear() {
        Arrays.fill(times, 0);
        Arrays.fill(weights, 0);
        total = 0;
    }

    /** Adds the equation so many more times. A negative number takes it away. */
    void take(int equation, int more) {
        Demand.Linear sum = equations.get(equation);
        times[equation] += more;
        total += more * sum.total();
        for (int cell : sum.added()) {
            weights[cell] += more;
        }
        for (int cell : sum.subtracted()) {
            weights[cell] -= more;
        }
    }

    boolean hasHouses() {
        return Arrays.stream(times, 0, houses).anyMatch(count -> count != 0);
    }

    Combination finish() {
        int housesTotal = Arrays.stream(times, 0, houses).sum() * Measure.SUM.ofHouse(topology.size);
        return new Combination(
                taken(0, houses, 1).mapToObj(house -> topology.houses[house]).toList(),
                taken(0, houses, -1).mapToObj(house -> topology.houses[house]).toList(),
                taken(houses, times.length, 1).mapToObj(equations::get).toList(),
                taken(houses, times.length, -1).mapToObj(equations::get).toList(),
                weights.clone(),
                total - housesTotal);
    }

    private IntStream taken(int from, int to, int sign) {
        return IntStream.range(from, to).filter(equation -> times[equation] == sign);
    }

    private void addEquation(int[] cells, int sum, Origin origin) {
        equations.add(new Demand.Linear(cells, new int[0], sum, origin));
    }

    /** Such as an X, whose digits make 10, or two cells of a palindrome, whose difference is 0. */
    private void addIfLinear(Demand.Link link) {
        BitSet totals = new BitSet();
        boolean equal = true;
        for (int digit = 1; digit <= topology.size; digit++) {
            int partners = link.relation().partnersOfFirst(digit);
            equal &= partners == Digits.mask(digit);
            for (int rest = partners; rest != 0; rest &= rest - 1) {
                totals.set(digit + Digits.lowest(rest));
            }
        }
        if (equal) {
            equations.add(new Demand.Linear(new int[] {link.first()}, new int[] {link.second()}, 0, link.origin()));
        } else if (totals.cardinality() == 1) {
            addEquation(new int[] {link.first(), link.second()}, totals.length() - 1, link.origin());
        }
    }
}
