package dev.ninesix.solve;

import static dev.ninesix.solve.CellSet.WORDS;

import java.util.Arrays;

/**
 * The candidates of a search, seen from both sides, with a note of what has changed and a saved copy for each guess.
 * Here a digit is the index of its bit, from 0. A method that returns false has met a dead end.
 *
 * <pre>
 * masks   | cell 0 | cell 1 | ...                              its digits
 * places  | digit 0: 4 words | digit 1: 4 words | ...          the cells that may hold it
 *         | open: 4 words |                                    the cells that are not settled
 *         | digit 0 | digit 1 | ...                            the houses where it is not settled
 * </pre>
 */
final class Domains {
    final int size;
    final int[] masks;
    final long[] places;
    final int openAt;
    final int wantingAt;

    /** The cells that lost a candidate since the propagators were last woken. */
    final long[] changed = new long[WORDS];

    /** For each digit, the houses where it lost a place since they were last looked at. */
    final long[] staleHouses;

    int staleDigits;

    private final long[] peers;
    private final long[] housesOfCell;
    private final int[] unsettled;
    private int unsettledCount;
    private int[] savedMasks;
    private long[] savedPlaces;

    Domains(int size, Peers peers, long[] housesOfCell) {
        this.size = size;
        this.peers = peers.sets;
        this.housesOfCell = housesOfCell;
        masks = new int[size * size];
        openAt = size * WORDS;
        wantingAt = openAt + WORDS;
        places = new long[wantingAt + size];
        staleHouses = new long[size];
        unsettled = new int[masks.length + 1];
        savedMasks = new int[masks.length * 8];
        savedPlaces = new long[places.length * 8];
    }

    static boolean isSingle(int mask) {
        return (mask & (mask - 1)) == 0;
    }

    /** Starts from these candidates, with everything marked as changed. */
    boolean reset(int[] candidates) {
        forgetChanges();
        Arrays.fill(places, 0);
        long houses = 0;
        for (int cell = 0; cell < masks.length; cell++) {
            int mask = candidates[cell] & ((1 << size) - 1);
            if (mask == 0) {
                return false;
            }
            masks[cell] = mask;
            for (int rest = mask; rest != 0; rest &= rest - 1) {
                places[Integer.numberOfTrailingZeros(rest) * WORDS + (cell >> 6)] |= 1L << cell;
            }
            places[openAt + (cell >> 6)] |= 1L << cell;
            houses |= housesOfCell[cell];
            noteIfSingle(cell, mask);
        }
        System.arraycopy(places, openAt, changed, 0, WORDS);
        Arrays.fill(places, wantingAt, places.length, houses);
        Arrays.fill(staleHouses, houses);
        staleDigits = (1 << size) - 1;
        return true;
    }

    /** Leaves the cell only those of its candidates that are among the digits. */
    boolean keep(int cell, int digits) {
        int mask = masks[cell];
        return (mask & ~digits) == 0 || remove(cell, mask, mask & ~digits);
    }

    private boolean remove(int cell, int mask, int lost) {
        if (lost == mask) {
            return false;
        }
        masks[cell] = mask ^ lost;
        long houses = housesOfCell[cell];
        for (int rest = lost; rest != 0; rest &= rest - 1) {
            int digit = Integer.numberOfTrailingZeros(rest);
            places[digit * WORDS + (cell >> 6)] ^= 1L << cell;
            staleHouses[digit] |= houses;
        }
        staleDigits |= lost;
        changed[cell >> 6] |= 1L << cell;
        noteIfSingle(cell, mask ^ lost);
        return true;
    }

    /** Takes the digit from the cells of a set. */
    boolean strike(int digit, long w0, long w1, long w2, long w3) {
        int at = digit * WORDS;
        long hits0 = w0 & places[at];
        long hits1 = w1 & places[at + 1];
        long hits2 = w2 & places[at + 2];
        long hits3 = w3 & places[at + 3];
        if ((hits0 | hits1 | hits2 | hits3) == 0) {
            return true;
        }
        staleDigits |= 1 << digit;
        return strikeWord(digit, 0, hits0)
                && strikeWord(digit, 1, hits1)
                && ((hits2 | hits3) == 0 || (strikeWord(digit, 2, hits2) && strikeWord(digit, 3, hits3)));
    }

    private boolean strikeWord(int digit, int word, long hits) {
        places[digit * WORDS + word] ^= hits;
        changed[word] |= hits;
        long houses = 0;
        for (long rest = hits; rest != 0; rest &= rest - 1) {
            int cell = word << 6 | Long.numberOfTrailingZeros(rest);
            int mask = masks[cell] ^ (1 << digit);
            if (mask == 0) {
                return false;
            }
            masks[cell] = mask;
            houses |= housesOfCell[cell];
            noteIfSingle(cell, mask);
        }
        staleHouses[digit] |= houses;
        return true;
    }

    /** Free of branches, since which way it goes cannot be predicted. */
    private void noteIfSingle(int cell, int mask) {
        unsettled[unsettledCount] = cell;
        unsettledCount += ((mask & (mask - 1)) - 1) >>> 31;
    }

    /** Takes the digit from every cell that sees all of its places among these cells, one of which must hold it. */
    boolean claim(int digit, int[] cells) {
        long w0 = -1;
        long w1 = -1;
        long w2 = -1;
        long w3 = -1;
        for (int cell : cells) {
            long absent = (masks[cell] >>> digit & 1) - 1L;
            int at = cell * WORDS;
            w0 &= peers[at] | absent;
            w1 &= peers[at + 1] | absent;
            w2 &= peers[at + 2] | absent;
            w3 &= peers[at + 3] | absent;
        }
        return strike(digit, w0, w1, w2, w3);
    }

    boolean hasUnsettled() {
        return unsettledCount > 0;
    }

    /** Takes the digit of each cell that has only one left from its peers. Returns -1, or the cell of a dead end. */
    int settle() {
        while (unsettledCount > 0) {
            int cell = unsettled[--unsettledCount];
            int digit = Integer.numberOfTrailingZeros(masks[cell]);
            places[openAt + (cell >> 6)] &= ~(1L << cell);
            places[wantingAt + digit] &= ~housesOfCell[cell];
            int at = cell * WORDS;
            if (!strike(digit, peers[at], peers[at + 1], peers[at + 2], peers[at + 3])) {
                return cell;
            }
        }
        return -1;
    }

    /** Keeps a copy of a state in which nothing is waiting to be propagated. */
    void save(int depth) {
        if ((depth + 1) * masks.length > savedMasks.length) {
            savedMasks = Arrays.copyOf(savedMasks, savedMasks.length * 2);
            savedPlaces = Arrays.copyOf(savedPlaces, savedPlaces.length * 2);
        }
        System.arraycopy(masks, 0, savedMasks, depth * masks.length, masks.length);
        System.arraycopy(places, 0, savedPlaces, depth * places.length, places.length);
    }

    void restore(int depth) {
        System.arraycopy(savedMasks, depth * masks.length, masks, 0, masks.length);
        System.arraycopy(savedPlaces, depth * places.length, places, 0, places.length);
        forgetChanges();
    }

    private void forgetChanges() {
        unsettledCount = 0;
        staleDigits = 0;
        Arrays.fill(changed, 0);
        Arrays.fill(staleHouses, 0);
    }
}
