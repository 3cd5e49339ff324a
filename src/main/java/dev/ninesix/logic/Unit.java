package dev.ninesix.logic;

import dev.ninesix.network.Origin;
import dev.ninesix.network.Primitive.Group;
import java.util.Arrays;

/** Cells that must differ, with the tables that techniques read. It is a house when it has a cell for every digit. */
final class Unit {
    final int[] cells;
    final Origin origin;
    final CellSet members;
    final long signature;

    Unit(Group group) {
        cells = group.cells();
        origin = group.origin();
        members = CellSet.of(cells);
        signature = CellSet.signature(cells);
    }

    /** The cells at the positions that the mask has bits for. */
    int[] at(int positions) {
        return pick(cells, positions);
    }

    static int[] pick(int[] cells, int positions) {
        int[] picked = new int[Integer.bitCount(positions)];
        for (int i = 0, rest = positions; rest != 0; rest &= rest - 1) {
            picked[i++] = cells[Integer.numberOfTrailingZeros(rest)];
        }
        return picked;
    }

    static long[] signatures(Unit[] units, int from, int to) {
        long[] signatures = new long[to - from];
        Arrays.setAll(signatures, i -> units[from + i].signature);
        return signatures;
    }
}
