package dev.ninesix.shestoku;

import java.util.Arrays;

/**
 * Splits a set of hexagons into groups whose members are all connected to each other. Numbers that share a digit take at
 * most one place in a group, so no more of them fit than there are groups. The split is greedy, from the least connected
 * hexagon inward: always sound, and usually the smallest.
 */
final class CliqueCover {
    private static final int OUTSIDE = -1;

    private final HexNetwork network;
    /** For a hexagon that awaits its group, how many of its neighbours do too. */
    private final int[] degree;

    private final int[] members;
    private final int[] starts;

    public CliqueCover(HexNetwork network) {
        this.network = network;
        this.degree = new int[network.size()];
        this.members = new int[network.size()];
        this.starts = new int[network.size() + 1];
        Arrays.fill(degree, OUTSIDE);
    }

    /** Tells into how many groups. */
    public int split(int[] cells) {
        int count = cells.length;
        for (int i = 0; i < count; i++) {
            degree[cells[i]] = 0;
        }
        for (int i = 0; i < count; i++) {
            for (int neighbour : network.neighbours(cells[i])) {
                degree[cells[i]] += degree[neighbour] == OUTSIDE ? 0 : 1;
            }
        }
        int groups = 0;
        for (int end = 0; end < count; starts[++groups] = end) {
            int seed = leastConnected(cells, 0, 0);
            int[] around = network.neighbours(seed);
            for (int cell = seed; cell != OUTSIDE; cell = leastConnected(around, starts[groups], end)) {
                members[end++] = cell;
                withdraw(cell);
            }
        }
        return groups;
    }

    public int size(int group) {
        return starts[group + 1] - starts[group];
    }

    public int first(int group) {
        return members[starts[group]];
    }

    /** Ascending. */
    public int[] members(int group) {
        return Arrays.stream(members, starts[group], starts[group + 1]).sorted().toArray();
    }

    /** Whether the hexagon is connected to every member of the group, and so is none of them. */
    public boolean seesAll(int cell, int group) {
        return seesAll(cell, starts[group], starts[group + 1]);
    }

    private boolean seesAll(int cell, int from, int to) {
        for (int i = from; i < to; i++) {
            if (!network.connected(cell, members[i])) {
                return false;
            }
        }
        return true;
    }

    private int leastConnected(int[] cells, int groupFrom, int groupTo) {
        int best = OUTSIDE;
        int lowest = Integer.MAX_VALUE;
        for (int cell : cells) {
            if (degree[cell] != OUTSIDE && degree[cell] < lowest && seesAll(cell, groupFrom, groupTo)) {
                best = cell;
                lowest = degree[cell];
            }
        }
        return best;
    }

    private void withdraw(int cell) {
        degree[cell] = OUTSIDE;
        for (int neighbour : network.neighbours(cell)) {
            degree[neighbour] -= degree[neighbour] == OUTSIDE ? 0 : 1;
        }
    }
}
