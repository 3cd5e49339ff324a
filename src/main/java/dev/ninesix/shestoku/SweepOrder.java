package dev.ninesix.shestoku;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * The open hexagons in an order that keeps connected ones close: one patch of touching hexagons after another, each crossed
 * from one end to the other. Links that span more than 63 places are forgotten, which can only leave more room.
 */
final class SweepOrder {
    private final int[] cells;
    /** Bit k of entry i is set when the hexagon at i is connected to the one at i + k. */
    private final long[] ahead;

    SweepOrder(HexNotes notes) {
        HexNetwork network = notes.network();
        List<Integer> order = new ArrayList<>();
        int[] places = new int[network.size()];
        Arrays.fill(places, -1);
        for (int cell = 0; cell < network.size(); cell++) {
            if (notes.isEmpty(cell) && places[cell] < 0) {
                for (int member : patch(notes, patch(notes, cell).getLast())) {
                    places[member] = order.size();
                    order.add(member);
                }
            }
        }
        this.cells = order.stream().mapToInt(Integer::intValue).toArray();
        this.ahead = new long[cells.length];
        for (int i = 0; i < cells.length; i++) {
            for (int neighbour : network.neighbours(cells[i])) {
                int span = places[neighbour] - i;
                ahead[i] |= span > 0 && span < Long.SIZE ? 1L << span : 0;
            }
        }
    }

    int length() {
        return cells.length;
    }

    int cell(int place) {
        return cells[place];
    }

    long ahead(int place) {
        return ahead[place];
    }

    /** The open hexagons that borders lead to from this one, nearest first. */
    private static List<Integer> patch(HexNotes notes, int start) {
        HexNetwork network = notes.network();
        List<Integer> patch = new ArrayList<>(List.of(start));
        BitSet reached = new BitSet();
        reached.set(start);
        for (int i = 0; i < patch.size(); i++) {
            int cell = patch.get(i);
            for (int next : network.neighbours(cell)) {
                if (notes.isEmpty(next) && !reached.get(next) && network.touch(cell, next)) {
                    reached.set(next);
                    patch.add(next);
                }
            }
        }
        return patch;
    }
}
