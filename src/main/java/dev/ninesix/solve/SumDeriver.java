package dev.ninesix.solve;

import dev.ninesix.network.CellSet;
import dev.ninesix.network.Network;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The 45 rule. Disjoint houses have a known total, and so have the cages that lie mostly inside them. The difference is
 * an equation between the cells that those cages leave uncovered and the cells where they stick out. Only the shortest
 * equations are kept, since a long one seldom removes anything.
 */
final class SumDeriver {
    /** Up to this size, every union of boxes is tried. */
    private static final int LARGEST_WITH_UNIONS = 9;

    private final int size;
    private final List<Equation> cages;

    /** By their number of cells. */
    private final List<Set<Equation>> found;

    /** Enough have been found with fewer cells than this. */
    private int tooLong;

    private final WorkMeter meter;

    /** For each house, how many cells of each cage it has. */
    private final int[][] shares;

    private final List<CellSet> houses;
    private final int[] sizes;
    private final boolean cagesOverlap;

    private SumDeriver(int size, List<Equation> cages, List<CellSet> houses, WorkMeter meter) {
        this.size = size;
        this.houses = houses;
        found = Stream.<Set<Equation>>generate(LinkedHashSet::new).limit(size).toList();
        tooLong = size;
        this.meter = meter;
        this.cages = cages;
        sizes = new int[cages.size()];

        shares = new int[houses.size()][cages.size()];
        CellSet caged = new CellSet();
        for (int i = 0; i < cages.size(); i++) {
            CellSet cage = cages.get(i).added();

            caged.addAll(cage);
            sizes[i] = cage.count();

            for (int house = 0; house < shares.length; house++) {
                shares[house][i] = cage.and(houses.get(house)).count();
            }
        }
        cagesOverlap = caged.count() < Arrays.stream(sizes).sum();
    }

    /** The houses start with the lines, and as a rule go on with the boxes or what replaces them. */
    static List<Equation> of(Network network, List<int[]> houses, WorkMeter meter) {
        List<Equation> cages = cageTotals(network);
        if (cages.isEmpty()) {
            return List.of();
        }
        List<CellSet> sets = houses.stream().limit(Long.SIZE).map(CellSet::of).toList();
        return new SumDeriver(network.size(), cages, sets, meter).derive(network.lineCount());
    }

    static List<Equation> cageTotals(Network network) {
        return network.sums().stream()
                .filter(sum -> sum.subtracted().length == 0)
                .map(Equation::of)
                .toList();
    }

    private List<Equation> derive(int firstBox) {
        for (int first = 0; first < houses.size(); first++) {
            CellSet region = CellSet.of();
            int[] inside = new int[sizes.length];
            for (int last = first; last < houses.size() && !region.intersects(houses.get(last)); last++) {
                region = region.or(houses.get(last));
                inside = balance(region, inside, last);
            }
        }
        if (size <= LARGEST_WITH_UNIONS) {
            balanceUnions(firstBox, Math.min(houses.size(), firstBox + size), CellSet.of(), new int[sizes.length]);
        }
        return found.stream().flatMap(Set::stream).limit(mostKept()).toList();
    }

    private void balanceUnions(int from, int to, CellSet region, int[] inside) {
        for (int box = from; box < to; box++) {
            if (!region.intersects(houses.get(box))) {
                CellSet larger = region.or(houses.get(box));
                balanceUnions(box + 1, to, larger, balance(larger, inside, box));
            }
        }
    }

    /** Given how many cells of each cage the region had before its last house, returns how many it has now. */
    private int[] balance(CellSet region, int[] before, int house) {
        int[] inside = new int[sizes.length];
        int cutOff = 0;
        for (int i = 0; i < inside.length; i++) {
            inside[i] = before[i] + shares[house][i];
            cutOff += Math.min(inside[i], sizes[i] - inside[i]);
        }
        meter.add(10L + inside.length);
        if (cutOff < tooLong || cagesOverlap) {
            equate(region, inside);
        }
        return inside;
    }

    private void equate(CellSet region, int[] inside) {
        CellSet covered = new CellSet();
        int total = region.count() / size * (size * (size + 1) / 2);
        for (int i = 0; i < inside.length; i++) {
            if (2 * inside[i] > sizes[i] && !covered.intersects(cages.get(i).added())) {
                covered.addAll(cages.get(i).added());
                total -= cages.get(i).total();
            }
        }
        meter.add(5L * inside.length);

        Equation equation = new Equation(region.without(covered), covered.without(region), total);
        if (equation.size() < tooLong && found.get(equation.size()).add(equation.normalized())) {
            tooLong = 0;
            for (int count = 0; count < mostKept() && tooLong < size; tooLong++) {
                count += found.get(tooLong).size();
            }
        }
    }

    private int mostKept() {
        return size * size / 2;
    }
}
