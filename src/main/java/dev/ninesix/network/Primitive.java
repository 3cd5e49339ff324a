package dev.ninesix.network;

/** What the engines see of a rule. Cells are indexes and digit sets are {@link Digits} masks; arrays are read-only. */
@SuppressWarnings("ArrayRecordComponent") // Hot loops read these, and nothing compares two primitives.
public sealed interface Primitive {
    Origin origin();

    /** Each of the cells holds one of the digits. */
    record Restriction(int[] cells, int digits, Origin origin) implements Primitive {}

    /** The cells differ. With as many cells as digits it is a house; with more, there is no solution. */
    record Group(int[] cells, Origin origin) implements Primitive {}

    /** The two cells' digits are related. An implied link follows from others, and is there for reasoning at sight. */
    record Link(int first, int second, Relation relation, boolean implied, Origin origin) implements Primitive {}

    /**
     * The cells hold exactly one of the sets; they also form a {@link Group}. The total is what every set adds up to,
     * or 0 when the sets differ in that.
     */
    record DigitSets(int[] cells, int[] sets, int total, Origin origin) implements Primitive {}

    /** The parts, which may repeat, add up to the digit in the whole. */
    record Sum(int[] parts, int whole, Origin origin) implements Primitive {}

    /** In a line that is a house, the digits between the lowest and the highest add up to the total. */
    record Between(int[] cells, int total, Origin origin) implements Primitive {}
}
