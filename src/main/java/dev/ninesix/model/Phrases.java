package dev.ninesix.model;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** Lists and digits as running text. */
public final class Phrases {
    private static final int SHORTEST_RANGE = 4;

    private Phrases() {}

    public static String and(List<String> items) {
        return list(items, "and");
    }

    public static String or(List<String> items) {
        return list(items, "or");
    }

    public static String capital(String text) {
        return Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    public static List<String> digits(int mask) {
        return Digits.list(mask).stream().map(String::valueOf).toList();
    }

    public static String allOf(int digits) {
        return and(digits(digits));
    }

    /** Such as "1 to 4, 6 or 8". */
    public static String anyOf(int digits) {
        return anyOf(BitSet.valueOf(new long[] {(long) digits << 1}));
    }

    public static String anyOf(BitSet numbers) {
        List<String> parts = new ArrayList<>();
        for (int from = numbers.nextSetBit(0); from >= 0; ) {
            int end = numbers.nextClearBit(from);
            parts.addAll(
                    end - from < SHORTEST_RANGE
                            ? numbers(IntStream.range(from, end).boxed().toList())
                            : List.of(from + " to " + (end - 1)));
            from = numbers.nextSetBit(end);
        }
        return or(parts);
    }

    public static String range(int digits) {
        return Digits.lowest(digits) + " to " + Digits.highest(digits);
    }

    /** Such as "1+5+8". */
    public static String sum(int digits) {
        return String.join("+", digits(digits));
    }

    /** In words up to nine. */
    public static String count(int count) {
        List<String> words = List.of("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine");
        return count < words.size() ? words.get(count) : String.valueOf(count);
    }

    /** A to Z, then AA, from 0. */
    public static String letter(int index) {
        return (index < 26 ? "" : letter(index / 26 - 1)) + (char) ('A' + index % 26);
    }

    public static List<String> numbers(List<Integer> numbers) {
        return numbers.stream().map(String::valueOf).toList();
    }

    /** A clause as a sentence of its own. */
    public static String sentence(String clause) {
        return capital(clause) + ".";
    }

    /** Such as "an arrow" or "an X". */
    public static String article(String noun) {
        return ("aeiouxX".indexOf(noun.charAt(0)) < 0 ? "a " : "an ") + noun;
    }

    private static String list(List<String> items, String last) {
        int end = items.size() - 1;
        return end <= 0
                ? String.join("", items)
                : String.join(", ", items.subList(0, end)) + " " + last + " " + items.get(end);
    }

    public static String plural(String noun) {
        return noun + (noun.endsWith("ch") || noun.endsWith("s") ? "es" : "s");
    }
}
