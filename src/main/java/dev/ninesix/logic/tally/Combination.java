package dev.ninesix.logic.tally;

import dev.ninesix.logic.notes.Unit;
import dev.ninesix.network.CellSet;
import dev.ninesix.network.Demand;
import dev.ninesix.network.Origin;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Houses and sums, each added or taken away. The cells that do not cancel, each times its weight, make a known total. */
@SuppressWarnings("ArrayRecordComponent") // Nothing compares two of them.
public record Combination(
        List<Unit> added,
        List<Unit> taken,
        List<Demand.Linear> sumsAdded,
        List<Demand.Linear> sumsTaken,
        int[] weights,
        int sumsTotal) {
    static Combination of(List<Unit> added, List<Unit> taken, int cellCount) {
        int[] weights = new int[cellCount];
        added.forEach(house -> Arrays.stream(house.cells).forEach(cell -> weights[cell]++));
        taken.forEach(house -> Arrays.stream(house.cells).forEach(cell -> weights[cell]--));
        return new Combination(added, taken, List.of(), List.of(), weights, 0);
    }

    static Combination of(List<Demand.Linear> sums, int cellCount) {
        int[] weights = new int[cellCount];
        sums.forEach(sum -> Arrays.stream(sum.added()).forEach(cell -> weights[cell]++));
        sums.forEach(sum -> Arrays.stream(sum.subtracted()).forEach(cell -> weights[cell]--));
        int total = sums.stream().mapToInt(Demand.Linear::total).sum();
        return new Combination(List.of(), List.of(), sums, List.of(), weights, total);
    }

    public int total(Measure measure, int size) {
        return (added.size() - taken.size()) * measure.ofHouse(size) + sumsTotal;
    }

    public CellSet cells() {
        return CellSet.having(weights, -1 >>> 1);
    }

    public List<Unit> houses() {
        return Stream.concat(added.stream(), taken.stream()).toList();
    }

    public List<Origin> sums() {
        return Stream.concat(sumsAdded.stream(), sumsTaken.stream())
                .map(Demand.Linear::origin)
                .distinct()
                .toList();
    }
}
