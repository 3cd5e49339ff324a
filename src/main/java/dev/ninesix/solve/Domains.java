package dev.ninesix.solve;

import dev.ninesix.model.Digits;
import dev.ninesix.network.Sight;
import java.util.Arrays;

/**
 * The candidates of a search, with a note of which rules a change concerns, and a saved copy for each guess. Once the
 * digit of a cell has been taken from its peers the cell is settled, and the digit moves to the upper half of its mask,
 * so that one pass over a house yields both its open and its placed digits.
 *
 * <pre>
 * state  | cell 0 | cell 1 | ... | a note for each house and cage, see RequiredDigitPlacer |
 * cell   bits 31..16: the digit, once settled | bits 15..0: the candidates, until then
 * </pre>
 *
 * A cell may be left with no candidates. Narrowing does not look, which keeps it free of branches; settling does.
 */
final class Domains {
    static final int OPEN = 0xFFFF;

    /** The queues that a change wakes, as places in {@link #stale}. */
    static final int HOUSES = 0;

    static final int CAGES = 1;
    static final int SUMS = 2;
    static final int LINKS = 3;
    static final int SEQUENCES = 4;
    private static final int QUEUES = 5;

    final int size;
    final int cellCount;
    final WorkMeter meter;
    final int[] state;

    /** For each queue, the rules that must be looked at again. Rule i has bit i mod 64, so several may share a bit. */
    final long[] stale = new long[QUEUES];

    /** The cells that were settled since the last guess or backtrack. */
    final int[] settled;

    int settledCount;

    private final long[] watchers;
    private final int[][] peers;
    private final int[] unsettled;
    private final int[] hits;

    private int unsettledCount;
    private int[] saved;

    Domains(int size, int cellCount, int notes, Sight sight, WorkMeter meter) {
        this.size = size;
        this.meter = meter;
        this.cellCount = cellCount;
        peers = new int[cellCount][];
        Arrays.setAll(peers, cell -> sight.from(cell).toArray());
        state = new int[cellCount + notes];
        watchers = new long[cellCount * QUEUES];
        unsettled = new int[2 * cellCount + 1];
        hits = new int[cellCount];
        settled = new int[cellCount];
        saved = new int[state.length * 8];
    }

    /** The digits that the cell may hold, settled or not. */
    int digits(int cell) {
        return (state[cell] | state[cell] >>> 16) & OPEN;
    }

    /** Has a change of any of the cells wake the rule. */
    void watch(int queue, int rule, int... cells) {
        for (int cell : cells) {
            watchers[cell * QUEUES + queue] |= 1L << rule;
        }
    }

    /** Starts from these candidates, with every rule awake. */
    void reset(int[] candidates) {
        Arrays.fill(state, 0, cellCount, -1);
        Arrays.fill(state, cellCount, state.length, 0);
        forgetChanges();
        for (int cell = 0; cell < cellCount; cell++) {
            change(cell, candidates[cell] & ((1 << size) - 1), -1);
        }
    }

    /** Leaves the cell only those of its digits that are among these. */
    void keep(int cell, int digits) {
        int before = state[cell];
        int after = before & ((digits & OPEN) * 0x10001);
        if (after != before) {
            change(cell, after, -1);
        }
    }

    /** Like {@link #keep} for an open cell, and faster where a change cannot be predicted. */
    void keepOpen(int cell, int digits) {
        int before = state[cell];
        change(cell, before & digits, ((before & digits) - before) >> 31);
    }

    /** Stores the mask. All bits of {@code differs} are set if it is new, and none if not. */
    private void change(int cell, int mask, int differs) {
        state[cell] = mask;
        int at = cell * QUEUES;
        stale[HOUSES] |= watchers[at + HOUSES] & differs;
        stale[CAGES] |= watchers[at + CAGES] & differs;
        stale[SUMS] |= watchers[at + SUMS] & differs;
        stale[LINKS] |= watchers[at + LINKS] & differs;
        stale[SEQUENCES] |= watchers[at + SEQUENCES] & differs;

        unsettled[unsettledCount] = cell;
        unsettledCount += (Digits.ifSingle(mask) & differs) >>> 31;
    }

    /** Takes the digit of each cell that has only one left from its peers; false when a cell has none. */
    boolean settle() {
        while (unsettledCount > 0) {
            int cell = unsettled[--unsettledCount];
            int digit = state[cell];
            if (digit == 0) {
                return false;
            }
            state[cell] = digit << 16;
            settled[settledCount++] = cell;
            int count = 0;
            for (int peer : peers[cell]) {
                hits[count] = peer;
                count += -(state[peer] & digit) >>> 31;
            }
            for (int i = 0; i < count; i++) {
                change(hits[i], state[hits[i]] ^ digit, -1);
            }
            meter.add(3L * peers[cell].length);
        }
        return true;
    }

    /** Keeps a copy of a state in which nothing is waiting to be propagated. */
    void save(int depth) {
        if ((depth + 1) * state.length > saved.length) {
            saved = Arrays.copyOf(saved, saved.length * 2);
        }
        System.arraycopy(state, 0, saved, depth * state.length, state.length);
        settledCount = 0;
    }

    void restore(int depth) {
        System.arraycopy(saved, depth * state.length, state, 0, state.length);
        forgetChanges();
    }

    private void forgetChanges() {
        unsettledCount = 0;
        settledCount = 0;
        Arrays.fill(stale, 0);
    }
}
