package dev.ninesix.model;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** An argument of a {@link Message}: a number, a symbol, the name of something, or a list of those. */
public sealed interface Term {
    record Numeral(int value) implements Term {}

    /** Text that is the same in every language, such as the name of a cell. */
    record Symbol(String text) implements Term {}

    /** A noun phrase from the bundle, such as "row 3" or "the cage of 9 at R1C1". */
    record Name(String key, List<Term> parts) implements Term {}

    /** A name in one of the forms that the bundle has for it, such as its plural. */
    record Inflected(Term term, String form) implements Term {}

    record Enumeration(Conjunction conjunction, List<Term> items) implements Term {}

    enum Conjunction {
        AND,
        OR,
        /** As "and", for items that hold lists themselves. */
        AND_ALSO,
        /** The same for "or". */
        OR_ELSE,
        /** As in "R1C1 + R1C2". */
        PLUS,
        /** As in "1+5". */
        ADDEND,
        COMMA
    }

    default Term as(String form) {
        return new Inflected(this, form);
    }

    static Term number(int value) {
        return new Numeral(value);
    }

    static Term symbol(String text) {
        return new Symbol(text);
    }

    static Term name(String key, Term... parts) {
        return new Name(key, List.of(parts));
    }

    static Term list(Conjunction conjunction, List<Term> items) {
        return new Enumeration(conjunction, List.copyOf(items));
    }

    static Term and(List<Term> items) {
        return list(Conjunction.AND, items);
    }

    static Term or(List<Term> items) {
        return list(Conjunction.OR, items);
    }

    static Term plus(List<Term> items) {
        return items.isEmpty() ? number(0) : list(Conjunction.PLUS, items);
    }

    static List<Term> numbers(List<Integer> values) {
        return values.stream().map(Term::number).toList();
    }

    /** The one digit of a {@link Digits} mask. */
    static Term digit(int bit) {
        return number(Digits.lowest(bit));
    }

    /** Such as "1, 2 and 5". */
    static Term allOf(int digits) {
        return and(numbers(Digits.list(digits)));
    }

    /** Such as "1 to 4, 6 or 8". */
    static Term anyOf(int digits) {
        return anyOf(BitSet.valueOf(new long[] {(long) digits << 1}));
    }

    static Term anyOf(BitSet values) {
        int shortestRange = 4;
        List<Term> parts = new ArrayList<>();
        for (int from = values.nextSetBit(0); from >= 0; ) {
            int end = values.nextClearBit(from);
            parts.addAll(
                    end - from < shortestRange
                            ? numbers(IntStream.range(from, end).boxed().toList())
                            : List.of(range(from, end - 1)));
            from = values.nextSetBit(end);
        }
        return or(parts);
    }

    static Term range(int least, int most) {
        return name("term.range", number(least), number(most));
    }

    static Term atLeast(int least) {
        return name("term.at-least", number(least));
    }

    static Term atMost(int most) {
        return name("term.at-most", number(most));
    }

    /** From the lowest of the digits to the highest. */
    static Term range(int digits) {
        return range(Digits.lowest(digits), Digits.highest(digits));
    }

    /** Such as "1+5+8". */
    static Term sum(int digits) {
        return list(Conjunction.ADDEND, numbers(Digits.list(digits)));
    }
}
