package dev.ninesix.logic;

import dev.ninesix.model.Budget;
import dev.ninesix.network.Digits;

/**
 * Finds which options of some cells take part in a way to reach a total, with distinct digits in cells that see each
 * other. Sums are sets in one word: bit s stands for undecided cells that exceed all ones by s, which is at most 60.
 */
final class Addition {
    private static final int HIGHEST_EXCESS = Long.SIZE - 2;

    private final Topology topology;
    private final int[] indexes;
    private final int[] cells;
    private final int[] options;
    private final int[] supported;
    private final int[] chosen;
    /** For each undecided cell, a mask of the earlier ones that it sees. */
    private final int[] rivals;
    /** For each undecided cell, the excesses that it and the later ones can make up. */
    private final long[] tails;

    private final int[] spare;
    private int count;
    private int least;
    private int nodes;

    Addition(Topology topology) {
        this.topology = topology;
        int most = topology.size;
        indexes = new int[most];
        cells = new int[most];
        options = new int[most];
        supported = new int[most];
        chosen = new int[most];
        rivals = new int[most];
        tails = new long[most + 1];
        spare = new int[topology.cellCount];
    }

    int[] spareOptions() {
        return spare;
    }

    /** Takes on the first few entries; false when they are too many to add up to a digit. */
    boolean open(int[] clueCells, int[] entries, int parts) {
        if (parts > indexes.length) {
            return false;
        }
        Sight sight = topology.drawnSight();
        count = 0;
        least = 0;
        for (int i = 0; i < parts; i++) {
            int free = entries[i];
            for (int j = 0; j < parts; j++) {
                free &= Notes.isSingle(entries[j]) && sight.joins(clueCells[i], clueCells[j]) ? ~entries[j] : -1;
            }
            if (free == 0) {
                return false;
            }
            if (Notes.isSingle(entries[i])) {
                least += Digits.lowest(free);
            } else {
                addUndecided(i, clueCells[i], free, sight);
            }
        }
        tails[count] = 1;
        for (int i = count - 1; i >= 0; i--) {
            tails[i] = plus(tails[i + 1], options[i]);
        }
        return true;
    }

    /** Adds to the support of each entry the options that some way to reach the total uses; false if there is none. */
    boolean addSupport(int total, Budget budget) {
        int excess = total - least;
        nodes = 0;
        boolean anyWay = excess >= 0 && excess <= HIGHEST_EXCESS && search(0, excess);
        long heads = 1;
        for (int i = 0; anyWay && i < count; i++) {
            int all = options[i];
            for (int rest = all & ~supported[i]; rest != 0; rest &= rest - 1) {
                int bit = rest & -rest;
                if ((supported[i] & bit) == 0 && meet(plus(heads, bit), tails[i + 1], excess)) {
                    options[i] = bit;
                    search(0, excess);
                }
            }
            options[i] = all;
            heads = plus(heads, all);
        }
        budget.charge(1 + nodes / 12);
        return anyWay;
    }

    void keepSupported(int[] entries) {
        for (int i = 0; i < count; i++) {
            entries[indexes[i]] = supported[i];
        }
    }

    private void addUndecided(int index, int cell, int digits, Sight sight) {
        indexes[count] = index;
        cells[count] = cell;
        options[count] = digits;
        supported[count] = 0;
        rivals[count] = 0;
        for (int earlier = 0; earlier < count; earlier++) {
            rivals[count] |= sight.joins(cell, cells[earlier]) ? 1 << earlier : 0;
        }
        count++;
        least++;
    }

    private boolean search(int entry, int excess) {
        nodes++;
        if (excess < 0 || (tails[entry] >>> excess & 1) == 0) {
            return false;
        }
        if (entry == count) {
            return true;
        }
        int free = options[entry];
        for (int rest = rivals[entry]; rest != 0; rest &= rest - 1) {
            free &= ~chosen[Integer.numberOfTrailingZeros(rest)];
        }
        for (int rest = free; rest != 0; rest &= rest - 1) {
            chosen[entry] = rest & -rest;
            if (search(entry + 1, excess - Integer.numberOfTrailingZeros(rest))) {
                supported[entry] |= chosen[entry];
                return true;
            }
        }
        return false;
    }

    private static long plus(long sums, int digits) {
        long more = 0;
        for (int rest = digits; rest != 0; rest &= rest - 1) {
            more |= sums << Integer.numberOfTrailingZeros(rest);
        }
        return more;
    }

    /** Whether a sum from each set adds up to the excess. */
    private static boolean meet(long heads, long tails, int excess) {
        return (heads & Long.reverse(tails) >>> (Long.SIZE - 1 - excess)) != 0;
    }
}
