package dev.ninesix.network;

import dev.ninesix.model.Digits;
import dev.ninesix.model.Entry;
import java.util.Arrays;
import java.util.stream.IntStream;

/** What engines see of a rule. Cells are indexes and digit sets are {@link Digits} masks; arrays are read-only. */
@SuppressWarnings("ArrayRecordComponent") // Hot loops read these, and nothing compares two demands.
public sealed interface Demand {
    Origin origin();

    /** Each of the cells holds one of the digits. */
    record Restriction(int[] cells, int digits, Origin origin) implements Demand {}

    /** The cells differ. With as many cells as digits it is a house; with more, there is no solution. */
    record Group(int[] cells, Origin origin) implements Demand {}

    /** The two cells' digits are related. An implied link follows from others, and is there for reasoning at sight. */
    record Link(int first, int second, Relation relation, boolean implied, Origin origin) implements Demand {
        public int otherEnd(int cell) {
            return first + second - cell;
        }

        /** The digits that it allows at its other end when this cell holds one of these. */
        public int partners(int cell, int digits) {
            int[] table = cell == first ? relation.forward : relation.backward;
            int partners = 0;
            for (int rest = digits; rest != 0; rest &= rest - 1) {
                partners |= table[Integer.numberOfTrailingZeros(rest)];
            }
            return partners;
        }
    }

    /** The cells, which also form a {@link Group}, hold one of the sets. The total is that of every set, or else 0. */
    record DigitSets(int[] cells, int[] sets, int total, Origin origin) implements Demand {}

    /** The digits of some cells, less those of others, make the total. Digits may repeat. */
    record Linear(int[] added, int[] subtracted, int total, Origin origin) implements Demand {
        /** The added ones first. */
        public int[] cells() {
            return IntStream.concat(Arrays.stream(added), Arrays.stream(subtracted))
                    .toArray();
        }

        public Linear turned() {
            return new Linear(/* added= */ subtracted, /* subtracted= */ added, -total, origin);
        }
    }

    /** Whenever the guard is on the board, the sum holds. Other demands see to that, so a solver may pass it by. */
    record Guarded(Entry guard, Linear sum, Origin origin) implements Demand {}

    /** The digits of some cells add up to the decimal number in others. Other demands see to that, but more slowly. */
    record Spelled(int[] added, int[] number, Origin origin) implements Demand {}

    /** The digits pass the filter: they spell a path through a diagram, or meet a branch of a choice. */
    record Sequence(int[] cells, Filter filter, Origin origin) implements Demand {}
}
