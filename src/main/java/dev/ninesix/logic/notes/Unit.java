package dev.ninesix.logic.notes;

import dev.ninesix.network.CellSet;
import dev.ninesix.network.Demand.Group;
import dev.ninesix.network.Origin;
import java.util.Arrays;
import java.util.List;

/** Cells that must differ, with the tables that techniques read. It is a house when it has a cell for every digit. */
public final class Unit {
    public final int[] cells;
    public final Origin origin;
    public final CellSet members;
    public final long signature;

    public Unit(Group group) {
        cells = group.cells();
        origin = group.origin();
        members = CellSet.of(cells);
        signature = CellSet.signature(cells);
    }

    /** The cells at the positions that the mask has bits for. */
    public int[] at(int positions) {
        return pick(cells, positions);
    }

    public static int[] pick(int[] cells, int positions) {
        int[] picked = new int[Integer.bitCount(positions)];
        for (int i = 0, rest = positions; rest != 0; rest &= rest - 1) {
            picked[i++] = cells[Integer.numberOfTrailingZeros(rest)];
        }
        return picked;
    }

    static List<int[]> cellsOf(List<Unit> units) {
        return units.stream().map(unit -> unit.cells).toList();
    }

    public static CellSet union(List<Unit> units) {
        CellSet cells = new CellSet();
        units.forEach(unit -> cells.addAll(unit.members));
        return cells;
    }

    public static long[] signatures(Unit[] units, int from, int to) {
        long[] signatures = new long[to - from];
        Arrays.setAll(signatures, i -> units[from + i].signature);
        return signatures;
    }
}
