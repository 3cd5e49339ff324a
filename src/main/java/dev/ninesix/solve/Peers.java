package dev.ninesix.solve;

import dev.ninesix.network.CellSet;
import dev.ninesix.network.Demand.Group;
import dev.ninesix.network.Demand.Link;
import dev.ninesix.network.Network;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** For each cell, the cells that must differ from it. */
final class Peers {
    /** A {@link CellSet} for each cell. */
    final long[] sets;

    Peers(Network network, List<int[]> houses) {
        sets = new long[network.cellCount() * CellSet.WORDS];
        houses.forEach(house -> addGroup(house, sets));
        for (Group group : network.groups()) {
            if (group.cells().length != network.size()) {
                addGroup(group.cells(), sets);
            }
        }
        List<Link> equalities = new ArrayList<>();
        for (Link link : network.links()) {
            if (link.relation().forbidsEquals()) {
                addPair(link.first(), link.second());
            } else if (PairTables.isEquality(link.relation(), network.size())) {
                equalities.add(link);
            }
        }
        dropSelves();
        if (!equalities.isEmpty()) {
            shareAmongEquals(equalities, network.cellCount());
            dropSelves();
        }
    }

    boolean differ(int a, int b) {
        return (sets[a * CellSet.WORDS + (b >> 6)] >>> b & 1) != 0;
    }

    boolean allDiffer(CellSet cells) {
        return Arrays.stream(cells.toArray())
                .allMatch(cell -> cells.without(CellSet.read(sets, cell)).count() == 1);
    }

    /** The peers of each cell, listed, less those that share one of these houses with it. */
    int[][] listsBeyond(List<int[]> houses) {
        long[] known = new long[sets.length];
        houses.forEach(house -> addGroup(house, known));
        int[][] lists = new int[sets.length / CellSet.WORDS][];
        Arrays.setAll(
                lists,
                cell -> CellSet.read(sets, cell)
                        .without(CellSet.read(known, cell))
                        .toArray());
        return lists;
    }

    private static void addGroup(int[] cells, long[] sets) {
        CellSet group = CellSet.of(cells);
        for (int cell : cells) {
            group.addTo(sets, cell);
        }
    }

    private void addPair(int a, int b) {
        sets[a * CellSet.WORDS + (b >> 6)] |= 1L << b;
        sets[b * CellSet.WORDS + (a >> 6)] |= 1L << a;
    }

    private void dropSelves() {
        for (int cell = 0; cell < sets.length / CellSet.WORDS; cell++) {
            sets[cell * CellSet.WORDS + (cell >> 6)] &= ~(1L << cell);
        }
    }

    /** What differs from a cell differs from every cell that equals it. */
    private void shareAmongEquals(List<Link> equalities, int cellCount) {
        CellSet[] equals = new CellSet[cellCount];
        for (int cell = 0; cell < cellCount; cell++) {
            equals[cell] = CellSet.of(cell);
        }
        for (Link link : equalities) {
            if (!equals[link.first()].intersects(equals[link.second()])) {
                CellSet joined = equals[link.first()].or(equals[link.second()]);
                for (int cell : joined.toArray()) {
                    equals[cell] = joined;
                }
            }
        }
        for (int cell = 0; cell < cellCount; cell++) {
            if (equals[cell].count() > 1) {
                CellSet others = CellSet.of();
                for (int peer : CellSet.read(sets, cell).toArray()) {
                    others = others.or(equals[peer]);
                }
                for (int equal : equals[cell].toArray()) {
                    others.addTo(sets, equal);
                }
                for (int other : others.toArray()) {
                    equals[cell].addTo(sets, other);
                }
            }
        }
    }
}
