package dev.ninesix.solve;

import dev.ninesix.network.Network;
import dev.ninesix.network.Primitive.DigitSets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The 45 rule. Disjoint houses have a known total, and so have the cages that lie mostly inside them. The difference is
 * an equation between the cells that those cages leave uncovered and the cells where they stick out.
 */
final class DerivedSums {
    static final int MOST_CELLS = 8;
    static final int MOST_EQUATIONS = 40;

    private final int size;
    private final int houseTotal;
    private final List<Equation> cages = new ArrayList<>();
    private final Set<Equation> found = new LinkedHashSet<>();
    private final Meter meter;

    private DerivedSums(Network network, Meter meter) {
        this.meter = meter;
        size = network.size();
        houseTotal = size * (size + 1) / 2;
        for (DigitSets cage : network.digitSets()) {
            if (cage.total() > 0) {
                cages.add(new Equation(CellSet.of(cage.cells()), CellSet.EMPTY, cage.total()));
            }
        }
    }

    /** The houses start with the rows and then the columns. */
    static List<Equation> of(Network network, List<int[]> houses, Meter meter) {
        DerivedSums sums = new DerivedSums(network, meter);
        return sums.cages.isEmpty()
                ? List.of()
                : sums.derive(houses.stream().limit(Long.SIZE).map(CellSet::of).toList());
    }

    private List<Equation> derive(List<CellSet> houses) {
        for (int first = 0; first < houses.size(); first++) {
            CellSet region = CellSet.EMPTY;
            for (int last = first; last < houses.size() && !region.meets(houses.get(last)); last++) {
                region = region.or(houses.get(last));
                balance(region);
            }
        }
        if (size == 9 && houses.size() >= 27) {
            unions(houses.subList(18, 27), 0, CellSet.EMPTY);
        }
        return found.stream()
                .sorted(Comparator.comparingInt(Equation::size))
                .limit(MOST_EQUATIONS)
                .toList();
    }

    private void unions(List<CellSet> boxes, int from, CellSet region) {
        for (int i = from; i < boxes.size(); i++) {
            if (!region.meets(boxes.get(i))) {
                CellSet larger = region.or(boxes.get(i));
                balance(larger);
                unions(boxes, i + 1, larger);
            }
        }
    }

    private void balance(CellSet region) {
        CellSet covered = CellSet.EMPTY;
        int total = region.size() / size * houseTotal;
        for (Equation cage : cages) {
            if (2 * cage.added().and(region).size() > cage.size() && !covered.meets(cage.added())) {
                covered = covered.or(cage.added());
                total -= cage.total();
            }
        }
        meter.add(6L * cages.size());
        Equation equation = new Equation(region.without(covered), covered.without(region), total);
        if (!covered.isEmpty() && equation.size() <= MOST_CELLS) {
            found.add(equation.normalized());
        }
    }
}
