package dev.ninesix.logic.clue;

import dev.ninesix.logic.notes.Topology;
import dev.ninesix.model.Budget;
import dev.ninesix.network.Demand;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lists the ways to meet several demands on a few cells at once, where cells that see each other differ. */
final class FillingSearch {
    /** Nobody goes through more by hand. */
    private static final int MOST_FILLINGS = 1000;

    private static final int MOST_NODES = 4 * MOST_FILLINGS;

    /** Options that can be combined in more ways than this are not tried. */
    private static final double MOST_COMBINATIONS = 1e6;

    private final int width;
    private final int size;

    /** At (entry * size + digit - 1) * width + other: what that digit leaves the other entry, by sight and by links. */
    private final int[] leaves;

    private final List<Clue> members;
    private final int[][] memberEntries;
    private final int[] memberOptions;

    private long[] rows = new long[16];
    private int count;
    private int nodes;

    FillingSearch(Clue whole, List<Clue> members, List<Demand.Link> links, Topology topology) {
        this.members = members;
        width = whole.cells.length;
        size = topology.size;
        memberEntries = new int[members.size()][];
        Arrays.setAll(memberEntries, i -> whole.entriesOf(members.get(i).cells));
        memberOptions = new int[width];
        leaves = new int[width * size * width];
        for (int at = 0; at < leaves.length; at++) {
            int cell = whole.cells[at / width / size];
            int other = whole.cells[at % width];
            int bit = 1 << at / width % size;
            leaves[at] = cell == other ? bit : topology.drawnSight().joins(cell, other) ? ~bit : -1;
        }
        for (Demand.Link link : links) {
            int first = whole.entryOf(link.first());
            int second = whole.entryOf(link.second());
            for (int digit = 0; digit < size; digit++) {
                leaves[(first * size + digit) * width + second] &=
                        link.relation().partnersOfFirst(digit + 1);
                leaves[(second * size + digit) * width + first] &=
                        link.relation().partnersOfSecond(digit + 1);
            }
        }
    }

    /** Null when they are too many. Fewer options never make them too many. */
    @Nullable
    FillingTable list(int[] options, Budget budget) {
        double combinations = 1;
        for (int entry = 0; entry < width; entry++) {
            combinations *= Integer.bitCount(options[entry]);
        }
        if (combinations > MOST_COMBINATIONS) {
            return null;
        }
        count = 0;
        nodes = 0;
        int[][] levels = new int[width + 1][width];
        System.arraycopy(options, 0, levels[0], 0, width);
        boolean listed = !meetsMembers(levels[0], budget) || fill(levels, 0, 0, budget);
        budget.charge(2 + (nodes + count) / 3);
        return listed ? new FillingTable(Arrays.copyOf(options, width), Arrays.copyOf(rows, count), size) : null;
    }

    /** What each demand rules out by itself, for when the ways are too many to list. False when one cannot be met. */
    boolean narrowByEach(int[] options, Budget budget) {
        int[] before = new int[width];
        while (!Arrays.equals(before, 0, width, options, 0, width)) {
            System.arraycopy(options, 0, before, 0, width);
            for (int entry = 0; entry < width; entry++) {
                for (int other = 0; other < width; other++) {
                    int left = 0;
                    for (int rest = options[entry]; rest != 0; rest &= rest - 1) {
                        left |= leaves[(entry * size + Integer.numberOfTrailingZeros(rest)) * width + other];
                    }
                    options[other] &= left;
                }
            }
            budget.charge(width * width / 8);
            if (!meetsMembers(options, budget)) {
                return false;
            }
        }
        return options[0] != 0;
    }

    private boolean fill(int[][] levels, int entry, long row, Budget budget) {
        if (entry == width) {
            rows = count == rows.length ? Arrays.copyOf(rows, 2 * count) : rows;
            rows[count++] = row;
            return count <= MOST_FILLINGS;
        }
        int[] next = levels[entry + 1];
        for (int rest = levels[entry][entry]; rest != 0; rest &= rest - 1) {
            int digit = Integer.numberOfTrailingZeros(rest);
            boolean open = true;
            for (int other = 0; other < width; other++) {
                next[other] = levels[entry][other] & leaves[(entry * size + digit) * width + other];
                open &= next[other] != 0;
            }
            // With one entry left undecided, each member has already kept just the digits that complete it.
            boolean met = open && (entry == width - 1 || meetsMembers(next, budget));
            if (++nodes > MOST_NODES
                    || (met && !fill(levels, entry + 1, row | ((long) digit << (4 * entry)), budget))) {
                return false;
            }
        }
        return true;
    }

    private boolean meetsMembers(int[] options, Budget budget) {
        for (int member = 0; member < memberEntries.length; member++) {
            int[] entries = memberEntries[member];
            for (int i = 0; i < entries.length; i++) {
                memberOptions[i] = options[entries[i]];
            }
            members.get(member).narrow(memberOptions, budget);
            for (int i = 0; i < entries.length; i++) {
                options[entries[i]] &= memberOptions[i];
                if (options[entries[i]] == 0) {
                    return false;
                }
            }
        }
        return true;
    }
}
