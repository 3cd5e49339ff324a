package dev.ninesix.logic;

import dev.ninesix.network.Digits;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Lists and digits as running text. */
final class Phrases {
    private static final int SHORTEST_RANGE = 4;

    private Phrases() {}

    static String and(List<String> items) {
        return list(items, "and");
    }

    static String or(List<String> items) {
        return list(items, "or");
    }

    static String capital(String text) {
        return Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    static List<String> digits(int mask) {
        return IntStream.rangeClosed(1, Digits.highest(mask))
                .filter(digit -> (mask & Digits.mask(digit)) != 0)
                .mapToObj(Integer::toString)
                .toList();
    }

    static String allOf(int digits) {
        return and(digits(digits));
    }

    /** Such as "1 to 4, 6 or 8". */
    static String anyOf(int digits) {
        List<String> parts = new ArrayList<>();
        for (int rest = digits; rest != 0; ) {
            int run = rest & ~(rest + (rest & -rest));
            parts.addAll(Integer.bitCount(run) < SHORTEST_RANGE ? digits(run) : List.of(range(run)));
            rest &= ~run;
        }
        return or(parts);
    }

    static String range(int digits) {
        return Digits.lowest(digits) + " to " + Digits.highest(digits);
    }

    /** Such as "1+5+8". */
    static String sum(int digits) {
        return String.join("+", digits(digits));
    }

    private static String list(List<String> items, String last) {
        int end = items.size() - 1;
        return end <= 0
                ? String.join("", items)
                : String.join(", ", items.subList(0, end)) + " " + last + " " + items.get(end);
    }
}
