package dev.ninesix.logic.clue;

import dev.ninesix.logic.notes.Topology;
import dev.ninesix.model.Digits;
import dev.ninesix.network.Sight;

/**
 * Finds which options of some cells take part in a way to reach a total, with distinct digits in cells that see each
 * other. With few ways to try it is exact, and sums are sets in one word: bit s stands for undecided cells that exceed all
 * ones by s, which is at most 60. With more, it goes by the least and the greatest totals.
 */
final class SumSupport {
    private static final int HIGHEST_EXCESS = Long.SIZE - 2;
    private static final int MOST_ALWAYS_TRIED = 4;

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

    /** For each undecided cell, the first entry of its run: neighbours in the list that all see each other. */
    private final int[] runs;

    private int count;
    private int least;
    private int most;
    private int nodes;

    /** All bits set while the ways that are found count as support, and none while they do not. */
    private int marking;

    SumSupport(Topology topology, int longest) {
        this.topology = topology;
        indexes = new int[longest];
        cells = new int[longest];
        options = new int[longest];
        supported = new int[longest];
        chosen = new int[longest];
        rivals = new int[longest];
        runs = new int[longest];
        tails = new long[longest + 1];
    }

    /** Takes on the entries from one index to another; false when one of them has no digit left. */
    boolean open(int[] clueCells, int[] entries, int from, int to) {
        Sight sight = topology.drawnSight();
        count = 0;
        least = 0;
        most = 0;
        nodes = to - from > topology.size ? (to - from) * (to - from) / 2 : 0;
        for (int i = from, run = from; i < to; i++) {
            int free = entries[i];
            for (int j = from; j < to; j++) {
                boolean seen = sight.joins(clueCells[i], clueCells[j]);
                free &= seen && Digits.isSingle(entries[j]) ? ~entries[j] : -1;
                run = !seen && j >= run && j < i ? i : run;
            }
            if (free == 0) {
                return false;
            }
            most += Digits.highest(free);
            if (Digits.isSingle(entries[i])) {
                least += Digits.lowest(free);
            } else {
                runs[count] = run;
                addUndecided(i, clueCells[i], free, sight);
            }
        }
        tails[count] = 1;
        for (int i = count - 1; i >= 0; i--) {
            tails[i] = plus(tails[i + 1], options[i]);
        }
        return true;
    }

    /** No total is lower than this, nor higher than {@link #most}. */
    int least() {
        return least;
    }

    int most() {
        return most;
    }

    /** The steps that the work since this was last asked is worth. */
    int takeSteps() {
        int steps = nodes / 12;
        nodes = 0;
        return steps;
    }

    boolean reaches(int total) {
        marking = 0;
        return isTried(total) ? hasWay(total - least) : bound(total);
    }

    /** Adds to the support of each entry the options that some way to reach the total uses; false if there is none. */
    boolean addSupport(int total) {
        marking = -1;
        if (!isTried(total)) {
            return bound(total);
        }
        int excess = total - least;
        boolean anyWay = hasWay(excess);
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

        return anyWay;
    }

    void keepSupported(int[] entries) {
        for (int i = 0; i < count; i++) {
            entries[indexes[i]] = supported[i];
        }
    }

    private boolean isTried(int total) {
        return count <= MOST_ALWAYS_TRIED || count + total - least <= topology.size;
    }

    private boolean hasWay(int excess) {
        return excess >= 0 && excess <= HIGHEST_EXCESS && search(0, excess);
    }

    /** A run takes at least the lowest digits that it has, and at most the highest. */
    private boolean bound(int total) {
        int rise = total - least + count;
        int fall = -rise;
        for (int start = 0; start < count; start = endOfRun(start)) {
            if (Integer.bitCount(offered(start)) < endOfRun(start) - start) {
                return false;
            }
            rise -= Digits.sum(lowest(offered(start), endOfRun(start) - start));
            fall += Digits.sum(highest(offered(start), endOfRun(start) - start));
        }
        boolean anyWay = rise >= 0 && fall >= 0;
        for (int start = 0; anyWay && start < count; start = endOfRun(start)) {
            int length = endOfRun(start) - start;
            int top = Math.min(topology.size, Digits.highest(lowest(offered(start), length)) + rise);
            int bottom = Math.max(1, Digits.lowest(highest(offered(start), length)) - fall);
            for (int i = start; i < start + length; i++) {
                supported[i] |= marking & options[i] & Digits.all(top) & ~Digits.all(bottom - 1);
            }
        }
        nodes += 4 * count;
        return anyWay;
    }

    private int endOfRun(int start) {
        int end = start;
        while (end < count && runs[end] == runs[start]) {
            end++;
        }
        return end;
    }

    private int offered(int start) {
        int digits = 0;
        for (int i = start; i < count && runs[i] == runs[start]; i++) {
            digits |= options[i];
        }
        return digits;
    }

    private static int lowest(int digits, int many) {
        return Integer.reverse(highest(Integer.reverse(digits), many));
    }

    private static int highest(int digits, int many) {
        int kept = digits;
        while (Integer.bitCount(kept) > many) {
            kept &= kept - 1;
        }
        return kept;
    }

    private void addUndecided(int index, int cell, int digits, Sight sight) {
        indexes[count] = index;
        cells[count] = cell;
        options[count] = digits;
        supported[count] = 0;
        rivals[count] = 0;
        for (int earlier = 0; earlier < count && count < topology.size; earlier++) {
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
                supported[entry] |= marking & chosen[entry];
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
