package dev.ninesix.network;

import dev.ninesix.model.Digits;
import java.util.Arrays;

/**
 * Finds which options of some cells take part in a way to give them all distinct digits from a set. It builds one such
 * way by augmenting paths. Another option is usable exactly when the cell that has its digit can move on, and so can
 * the next, until one takes the digit that was given up or one that nobody had (Régin, 1994).
 */
public final class Matching {
    private final int[] indexes;
    private final int[] options;
    private final int[] supported;
    private final int[] chosen;
    private final int[] reach;
    private final int[] holder;
    private int count;
    private int offered;
    private boolean clash;
    private boolean anyWay;
    private int allowed;
    private int used;
    private int visited;

    public Matching(int size) {
        indexes = new int[size];
        options = new int[size];
        supported = new int[size];
        chosen = new int[size];
        reach = new int[size];
        holder = new int[size];
    }

    /** Takes on the entries from one index to another, and returns the digits of those that have only one. */
    public int open(int[] entries, int from, int to) {
        int taken = 0;
        count = 0;
        offered = 0;
        anyWay = false;
        clash = to - from > indexes.length;
        for (int i = from; i < to && !clash; i++) {
            if (Digits.isSingle(entries[i])) {
                clash = (taken & entries[i]) != 0;
                taken |= entries[i];
            } else {
                indexes[count] = i;
                options[count] = entries[i];
                supported[count++] = 0;
                offered |= entries[i];
            }
        }
        offered &= ~taken;
        return taken;
    }

    /** The digits that the undecided entries have among them. */
    public int offered() {
        return offered;
    }

    /** Whether the undecided entries can take distinct digits from the set. */
    public boolean fills(int set) {
        if (clash || Integer.bitCount(set & offered) < count) {
            return false;
        }
        allowed = set;
        used = 0;
        for (int i = 0; i < count; i++) {
            visited = 0;
            if (!assign(i)) {
                return false;
            }
        }
        return true;
    }

    /** Adds to the support of each entry the options that some way to fill them from the set uses. */
    public void addSupport(int set) {
        int unknown = 0;
        for (int i = 0; i < count; i++) {
            unknown |= options[i] & set & ~supported[i];
        }
        if ((anyWay && unknown == 0) || !fills(set)) {
            return;
        }
        anyWay = true;
        followMoves();
        for (int i = 0; i < count; i++) {
            int usable = ~used;
            for (int j = 0; j < count; j++) {
                usable |= (reach[j] & (chosen[i] | ~used)) != 0 ? chosen[j] : 0;
            }
            supported[i] |= options[i] & set & usable;
        }
    }

    /** The digits that every way to fill the entries from the set uses; all of them when there is no way. */
    public int alwaysUsed(int set) {
        if (!fills(set)) {
            return -1;
        }
        int always = used;
        if ((set & offered) != used) {
            followMoves();
            for (int i = 0; i < count; i++) {
                always &= (reach[i] & ~used) == 0 ? -1 : ~chosen[i];
            }
        }
        return always;
    }

    /** Keeps the first few entries to what fills them from one of the sets, and returns how many sets it tried. */
    public int narrow(int[] entries, int length, int[] sets) {
        int taken = open(entries, 0, length);
        int tried = 0;
        for (int set : sets) {
            if ((set & taken) == taken) {
                addSupport(set & ~taken);
                tried++;
            }
        }
        if (anyWay) {
            keepSupported(entries);
        } else {
            Arrays.fill(entries, 0, length, 0);
        }
        return tried;
    }

    /** Whether any set so far could be filled. */
    public boolean isSupported() {
        return anyWay;
    }

    public void keepSupported(int[] entries) {
        for (int i = 0; i < count; i++) {
            entries[indexes[i]] = supported[i];
        }
    }

    private boolean assign(int entry) {
        int free = options[entry] & allowed & ~used;
        if (free != 0) {
            used |= free & -free;
            give(entry, free & -free);
            return true;
        }
        for (int rest = options[entry] & allowed & ~visited; rest != 0; rest &= ~visited) {
            int bit = rest & -rest;
            visited |= bit;
            if (assign(holder[Integer.numberOfTrailingZeros(bit)])) {
                give(entry, bit);
                return true;
            }
        }
        return false;
    }

    private void give(int entry, int bit) {
        chosen[entry] = bit;
        holder[Integer.numberOfTrailingZeros(bit)] = entry;
    }

    /** For each entry, the digits that a series of moves that starts with it can end on. */
    private void followMoves() {
        for (int i = 0; i < count; i++) {
            reach[i] = options[i] & allowed;
        }
        for (int via = 0; via < count; via++) {
            for (int i = 0; i < count; i++) {
                reach[i] |= (reach[i] & chosen[via]) != 0 ? reach[via] : 0;
            }
        }
    }
}
