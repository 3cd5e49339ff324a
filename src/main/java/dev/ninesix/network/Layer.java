package dev.ninesix.network;

import dev.ninesix.model.Digits;

/**
 * The nodes of a {@link Diagram} before one cell, and where each leads. Nodes count from 1, and 0 is a dead end. A column
 * stands for some digits, and a digit has several where it may lead to several nodes.
 *
 * <pre>
 * targets  | node 0: one for each column | node 1 | ...
 * </pre>
 */
final class Layer {
    final int[] columns;
    final int width;
    private final int[] targets;

    /** The columns that the last options allow, with the digits that they leave them. */
    private final int[] enabled;

    private final int[] digits;
    private int enabledCount;
    private final int[] reached;
    private int reachedCount;
    /** On the way back: for a node that leads on, the sign bit, and the digits that some path from it can do without. */
    private final int[] marks;

    Layer(int[] columns, int width, int[] targets) {
        this.columns = columns;
        this.width = width;
        this.targets = targets;
        enabled = new int[columns.length + 1];
        digits = new int[enabled.length];
        marks = new int[Math.max(2, width)];
        reached = new int[marks.length];
        reached[0] = 1;
        reachedCount = 1;
    }

    int target(int node, int column) {
        return targets[node * columns.length + column];
    }

    /** Lists the nodes of the next layer that these options reach, and returns how many targets it read. */
    int reach(int options, Layer next) {
        int count = 0;
        for (int column = 0; column < columns.length; column++) {
            enabled[count] = column;
            digits[count] = columns[column] & options;
            count += -digits[count] >>> 31;
        }
        enabledCount = count;
        int[] seen = next.marks;
        for (int i = 0; i < count; i++) {
            for (int j = 0; j < reachedCount; j++) {
                seen[target(reached[j], enabled[i])] = 1;
            }
        }
        seen[0] = 0;
        int found = 0;
        for (int node = 1; node < seen.length; node++) {
            next.reached[found] = node;
            found += seen[node];
            seen[node] = 0;
        }
        next.reachedCount = found;
        return count * reachedCount + seen.length / 4;
    }

    /** The last layer has one node, which leads on if it is reached. */
    void markEnd() {
        marks[1] = -reachedCount;
    }

    /** Marks the nodes that lead to marked ones, clears those, and returns the digits that it took. */
    int support(Layer next) {
        int supported = 0;
        for (int i = 0; i < enabledCount; i++) {
            int avoidable = ~(digits[i] & Digits.ifSingle(digits[i]));
            int any = 0;
            for (int j = 0; j < reachedCount; j++) {
                int mark = next.marks[target(reached[j], enabled[i])] & avoidable;
                marks[reached[j]] |= mark;
                any |= mark;
            }
            supported |= (any >> 31) & digits[i];
        }
        for (int j = 0; j < next.reachedCount; j++) {
            next.marks[next.reached[j]] = 0;
        }
        return supported;
    }

    /** Of the first layer, at the end of the way back. */
    int takeNeeded() {
        int needed = ~marks[1];
        marks[1] = 0;
        return needed;
    }
}
