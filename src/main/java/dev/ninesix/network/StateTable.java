package dev.ninesix.network;

/** The node of each state of an automaton at each place. A map of boxed numbers would be most of a quick solve. */
final class StateTable {
    static final int ABSENT = Integer.MIN_VALUE;

    /** A key is never 0, which marks a free slot. */
    private long[] keys = new long[256];

    private int[] nodes = new int[keys.length];
    private int count;

    int count() {
        return count;
    }

    int get(int place, int state) {
        int slot = slot(key(place, state));
        return keys[slot] == 0 ? ABSENT : nodes[slot];
    }

    void add(int place, int state, int node) {
        if (2 * ++count > keys.length) {
            long[] oldKeys = keys;
            int[] oldNodes = nodes;
            keys = new long[4 * oldKeys.length];
            nodes = new int[keys.length];
            for (int i = 0; i < oldKeys.length; i++) {
                if (oldKeys[i] != 0) {
                    store(oldKeys[i], oldNodes[i]);
                }
            }
        }
        store(key(place, state), node);
    }

    private void store(long key, int node) {
        int slot = slot(key);
        keys[slot] = key;
        nodes[slot] = node;
    }

    private int slot(long key) {
        int slot = (int) ((key * 0x9E3779B97F4A7C15L) >>> 40) & (keys.length - 1);
        while (keys[slot] != 0 && keys[slot] != key) {
            slot = (slot + 1) & (keys.length - 1);
        }
        return slot;
    }

    private static long key(int place, int state) {
        return (long) state << 16 | (place + 1);
    }
}
