package dev.ninesix.solve.hex;

import dev.ninesix.network.hex.Bits;
import dev.ninesix.network.hex.HexDomains;
import dev.ninesix.network.hex.HexNetwork;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Gives each open hexagon a candidate of its own, which fails when some hexagons have too few numbers between them. A
 * matching stays valid when candidates come back, so it is repaired and never undone.
 */
final class PoolMatching {
    private static final int NONE = -1;

    private final HexDomains domains;
    private final int[] values;
    private final int[] holders;
    private final long[] unheld;
    private final long[] visited;

    PoolMatching(HexNetwork network, HexDomains domains) {
        this.domains = domains;
        this.values = IntStream.range(0, network.size()).toArray();
        this.holders = values.clone();
        this.unheld = new long[network.words()];
        this.visited = new long[network.words()];
    }

    int[] values() {
        return values.clone();
    }

    void fix(int cell, int value) {
        release(cell);
        if (holders[value] != NONE) {
            values[holders[value]] = NONE;
        }
        hold(cell, value);
    }

    boolean complete(HexPropagation state) {
        for (int i = 0; i < state.openCount(); i++) {
            int cell = state.open(i);
            if (values[cell] != NONE && !domains.has(cell, values[cell])) {
                release(cell);
            }
        }
        state.worked(4L * state.openCount());
        for (int i = 0; i < state.openCount(); i++) {
            int cell = state.open(i);
            if (values[cell] == NONE) {
                Arrays.fill(visited, 0);
                boolean matched = augment(cell);
                state.worked((1L + Bits.count(visited)) * 3 * visited.length);
                if (!matched) {
                    state.accuse(cell);
                    return false;
                }
            }
        }
        return true;
    }

    private boolean augment(int cell) {
        for (int word = 0; word < unheld.length; word++) {
            long free = domains.word(cell, word) & unheld[word];
            if (free != 0) {
                hold(cell, word * 64 + Long.numberOfTrailingZeros(free));
                return true;
            }
        }
        for (int word = 0; word < visited.length; word++) {
            while ((domains.word(cell, word) & ~visited[word]) != 0) {
                int value = word * 64 + Long.numberOfTrailingZeros(domains.word(cell, word) & ~visited[word]);
                Bits.add(visited, value);
                if (augment(holders[value])) {
                    hold(cell, value);
                    return true;
                }
            }
        }
        return false;
    }

    private void hold(int cell, int value) {
        values[cell] = value;
        holders[value] = cell;
        unheld[value >>> 6] &= ~(1L << value);
    }

    private void release(int cell) {
        if (values[cell] != NONE) {
            holders[values[cell]] = NONE;
            Bits.add(unheld, values[cell]);
            values[cell] = NONE;
        }
    }
}
