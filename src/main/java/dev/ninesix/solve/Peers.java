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
    private final CellSet[] sets;

    Peers(Network network, List<int[]> houses) {
        sets = sharingOneOf(houses, network.cellCount());
        for (Group group : network.groups()) {
            if (group.cells().length != network.size()) {
                addGroup(group.cells(), sets);
            }
        }
        List<Link> equalities = new ArrayList<>();
        for (Link link : network.links()) {
            if (link.relation().forbidsEquals()) {
                addGroup(new int[] {link.first(), link.second()}, sets);
            } else if (PairTables.isEquality(link.relation(), network.size())) {
                equalities.add(link);
            }
        }
        dropSelves();
        shareAmongEquals(equalities, network.cellCount());
        dropSelves();
    }

    /** Callers must not change it. */
    CellSet of(int cell) {
        return sets[cell];
    }

    boolean differ(int a, int b) {
        return sets[a].contains(b);
    }

    boolean allDiffer(CellSet cells) {
        return Arrays.stream(cells.toArray())
                .allMatch(cell -> cells.without(sets[cell]).count() == 1);
    }

    /** The peers of each cell, listed, less those that share one of these houses with it. */
    int[][] listsBeyond(List<int[]> houses) {
        CellSet[] known = sharingOneOf(houses, sets.length);
        int[][] lists = new int[sets.length][];
        Arrays.setAll(lists, cell -> sets[cell].without(known[cell]).toArray());
        return lists;
    }

    private static CellSet[] sharingOneOf(List<int[]> houses, int cellCount) {
        CellSet[] sets = new CellSet[cellCount];
        Arrays.setAll(sets, cell -> new CellSet());
        houses.forEach(house -> addGroup(house, sets));
        return sets;
    }

    private void dropSelves() {
        for (int cell = 0; cell < sets.length; cell++) {
            sets[cell].remove(cell);
        }
    }

    private static void addGroup(int[] cells, CellSet[] sets) {
        CellSet group = CellSet.of(cells);
        for (int cell : cells) {
            sets[cell].addAll(group);
        }
    }

    /** What differs from a cell differs from every cell that equals it. */
    private void shareAmongEquals(List<Link> equalities, int cellCount) {
        CellSet[] equals = new CellSet[cellCount];
        Arrays.setAll(equals, CellSet::of);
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
                for (int peer : sets[cell].toArray()) {
                    others = others.or(equals[peer]);
                }
                for (int equal : equals[cell].toArray()) {
                    sets[equal].addAll(others);
                }
                for (int other : others.toArray()) {
                    sets[other].addAll(equals[cell]);
                }
            }
        }
    }
}
