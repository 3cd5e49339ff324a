package dev.ninesix.solve;

import dev.ninesix.network.Combinations;
import dev.ninesix.network.Network;
import dev.ninesix.network.Primitive.Between;
import java.util.Arrays;

/**
 * Tries each pair of places for the lowest and highest digits of a line, with each set of digits that could lie
 * between them, and keeps the candidates that some such arrangement uses.
 */
final class Sandwiches {
    private final int[][][] fillings;
    private final Domains domains;
    private final Meter meter;
    private final int size;
    private final int ends;
    private final int middle;
    private final int[] masks;
    private final int[] supported;
    private long lines;

    Sandwiches(Network network, Domains domains, Meter meter) {
        this.domains = domains;
        this.meter = meter;
        size = domains.size;
        ends = 1 | 1 << (size - 1);
        middle = ((1 << size) - 1) ^ ends;
        fillings = new int[2 * size][][];
        int[] totals = new int[2 * size];
        for (Between rule : network.betweens()) {
            int[] cells = rule.cells();
            int line = cells[0] / size == cells[1] / size ? cells[0] / size : size + cells[0] % size;
            if ((lines >>> line & 1) == 0) {
                fillings[line] = fillings(rule.total());
                totals[line] = rule.total();
            } else if (totals[line] != rule.total()) {
                Arrays.fill(fillings[line], new int[0]);
            }
            lines |= 1L << line;
        }
        masks = new int[size];
        supported = new int[size];
    }

    /** For each length, the sets of middle digits with the total. */
    private int[][] fillings(int total) {
        int[][] byLength = new int[size - 1][];
        Arrays.setAll(
                byLength,
                length -> Arrays.stream(Combinations.of(size).adding(length, total))
                        .filter(set -> (set & ends) == 0)
                        .toArray());
        return byLength;
    }

    /** A bit for each line that has a total: the rows, then the columns. */
    long lines() {
        return lines;
    }

    void propagate(int line, int[] cells) {
        int lowPlaces = 0;
        int highPlaces = 0;
        for (int i = 0; i < size; i++) {
            masks[i] = domains.digits(cells[i]);
            supported[i] = 0;
            lowPlaces |= (masks[i] & 1) << i;
            highPlaces |= (masks[i] >>> (size - 1)) << i;
        }
        for (int length = 0; length < size - 1; length++) {
            int[] sets = fillings[line][length];
            int rising = lowPlaces & highPlaces >>> (length + 1);
            int falling = highPlaces & lowPlaces >>> (length + 1);
            for (int starts = sets.length == 0 ? 0 : rising | falling; starts != 0; starts &= starts - 1) {
                int left = Integer.numberOfTrailingZeros(starts);
                int right = left + length + 1;
                if (support(left, right, sets)) {
                    supported[left] |= (rising >>> left & 1) | (falling >>> left & 1) << (size - 1);
                    supported[right] |= (falling >>> left & 1) | (rising >>> left & 1) << (size - 1);
                }
            }
        }
        meter.add(6L * size);
        for (int i = 0; i < size; i++) {
            domains.keep(cells[i], supported[i]);
        }
    }

    private boolean support(int left, int right, int[] sets) {
        int mayBeInside = 0;
        int mustBeInside = 0;
        int mayBeOutside = 0;
        int mustBeOutside = 0;
        for (int i = 0; i < size; i++) {
            int mask = masks[i] & middle;
            int only = Masks.isSingle(mask) ? mask : 0;
            if (i > left && i < right) {
                mayBeInside |= mask;
                mustBeInside |= only;
            } else if (i != left && i != right) {
                mayBeOutside |= mask;
                mustBeOutside |= only;
            }
        }
        int needed = mustBeInside | (middle & ~mayBeOutside);
        int banned = mustBeOutside | ~mayBeInside;
        int inside = 0;
        int outside = 0;
        for (int set : sets) {
            boolean addsNothing = (set & ~inside) == 0 && (middle & ~set & ~outside) == 0;
            if (((needed & ~set) | (banned & set)) == 0 && !addsNothing && fits(left, right, set)) {
                inside |= set;
                outside |= middle ^ set;
            }
        }
        meter.add(5L * size + 2L * sets.length);
        if ((inside | outside) == 0) {
            return false;
        }
        for (int i = 0; i < size; i++) {
            supported[i] |= i > left && i < right ? inside : i == left || i == right ? 0 : outside;
        }
        return true;
    }

    private boolean fits(int left, int right, int set) {
        meter.add(size);
        for (int i = 0; i < size; i++) {
            if (i != left && i != right && (masks[i] & (i > left && i < right ? set : middle ^ set)) == 0) {
                return false;
            }
        }
        return true;
    }
}
