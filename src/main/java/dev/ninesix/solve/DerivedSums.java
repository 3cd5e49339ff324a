package dev.ninesix.solve;

import dev.ninesix.network.CellSet;
import dev.ninesix.network.Demand;
import dev.ninesix.network.Demand.DigitSets;
import dev.ninesix.network.Network;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The 45 rule. Disjoint houses have a known total, and so have the cages that lie mostly inside them. The difference is
 * an equation between the cells that those cages leave uncovered and the cells where they stick out. Only the shortest
 * equations are kept, since a long one seldom removes anything.
 */
final class DerivedSums {
    /** Up to this size, every union of boxes is tried. */
    private static final int LARGEST_WITH_UNIONS = 9;

    private final int size;
    // Flat arrays, since some 650 regions are each held against every cage.
    private final long[] cageCells;
    private final int[] halves;
    private final int[] totals;
    private final long[] cover = new long[CellSet.WORDS];
    private final Set<Equation> found = new LinkedHashSet<>();
    private final Meter meter;

    private DerivedSums(int size, List<Equation> cages, Meter meter) {
        this.size = size;
        this.meter = meter;
        cageCells = new long[cages.size() * CellSet.WORDS];
        halves = new int[cages.size()];
        totals = new int[cages.size()];
        for (int i = 0; i < cages.size(); i++) {
            cages.get(i).added().addTo(cageCells, i);
            halves[i] = cages.get(i).added().count() / 2;
            totals[i] = cages.get(i).total();
        }
    }

    /** The houses start with the rows, the columns, and as a rule the boxes or what replaces them. */
    static List<Equation> of(Network network, List<int[]> houses, Meter meter) {
        List<Equation> cages = cageTotals(network);
        if (cages.isEmpty()) {
            return List.of();
        }
        return new DerivedSums(network.size(), cages, meter)
                .derive(houses.stream().limit(Long.SIZE).map(CellSet::of).toList());
    }

    static List<Equation> cageTotals(Network network) {
        List<Equation> totals = new ArrayList<>();
        for (DigitSets cage : network.all(DigitSets.class)) {
            if (cage.total() > 0) {
                totals.add(new Equation(CellSet.of(cage.cells()), CellSet.of(), cage.total()));
            }
        }
        for (Demand.Linear sum : network.all(Demand.Linear.class)) {
            if (sum.subtracted().length == 0) {
                totals.add(new Equation(CellSet.of(sum.added()), CellSet.of(), sum.total()));
            }
        }
        return totals;
    }

    private List<Equation> derive(List<CellSet> houses) {
        for (int first = 0; first < houses.size(); first++) {
            CellSet region = CellSet.of();
            for (int last = first; last < houses.size() && !region.intersects(houses.get(last)); last++) {
                region = region.or(houses.get(last));
                balance(region);
            }
        }
        if (size <= LARGEST_WITH_UNIONS) {
            balanceUnions(houses.subList(2 * size, 3 * size), 0, CellSet.of());
        }
        return found.stream()
                .sorted(Comparator.comparingInt(Equation::size))
                .limit(size * size / 2)
                .toList();
    }

    private void balanceUnions(List<CellSet> boxes, int from, CellSet region) {
        for (int i = from; i < boxes.size(); i++) {
            if (!region.intersects(boxes.get(i))) {
                CellSet larger = region.or(boxes.get(i));
                balance(larger);
                balanceUnions(boxes, i + 1, larger);
            }
        }
    }

    private void balance(CellSet region) {
        Arrays.fill(cover, 0);
        int total = region.count() / size * (size * (size + 1) / 2);
        for (int i = 0; i < halves.length; i++) {
            CellSet cage = CellSet.read(cageCells, i);
            if (cage.and(region).count() > halves[i] && !CellSet.read(cover, 0).intersects(cage)) {
                cage.addTo(cover, 0);
                total -= totals[i];
            }
        }
        meter.add(8L * halves.length);
        CellSet covered = CellSet.read(cover, 0);
        Equation equation = new Equation(region.without(covered), covered.without(region), total);
        if (equation.size() < size) {
            found.add(equation.normalized());
        }
    }
}
