package dev.ninesix.logic.tally;

import dev.ninesix.model.Digits;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a tally adds up: 1 for each digit of a class, or with no class the digits themselves. */
public record Measure(int digits) {
    public static final Measure SUM = new Measure(0);

    /** Each digit by itself. */
    public static List<Measure> singles(int size) {
        return IntStream.range(0, size)
                .mapToObj(digit -> new Measure(1 << digit))
                .toList();
    }

    /** The single digits, then the classes that players count: even, low, high, thirds, remainders by 3, and any two. */
    public static List<Measure> classes(int size) {
        IntStream ends = IntStream.rangeClosed(2, size / 2)
                .flatMap(count -> IntStream.of(Digits.all(count), Digits.all(count) << (size - count)));
        IntStream sorts = IntStream.range(0, 3)
                .flatMap(sort -> IntStream.of(
                        Digits.matching(size, digit -> (digit - 1) * 3 / size == sort),
                        Digits.matching(size, digit -> digit % 3 == sort)));
        IntStream pairs = IntStream.range(0, size * size)
                .filter(at -> at / size < at % size)
                .map(at -> (1 << (at / size)) | (1 << (at % size)));
        return Stream.of(
                        singles(size).stream().mapToInt(Measure::digits),
                        IntStream.of(Digits.matching(size, digit -> digit % 2 == 0)),
                        ends,
                        sorts,
                        pairs)
                .flatMapToInt(masks -> masks)
                .distinct()
                .mapToObj(Measure::new)
                .toList();
    }

    public boolean isSum() {
        return digits == 0;
    }

    int of(int digit) {
        return isSum() ? digit : digits >> (digit - 1) & 1;
    }

    /** That of a whole house. */
    public int ofHouse(int size) {
        return isSum() ? size * (size + 1) / 2 : Integer.bitCount(digits);
    }

    private int least(int options) {
        return isSum() ? Digits.lowest(options) : (options & ~digits) == 0 ? 1 : 0;
    }

    private int most(int options) {
        return isSum() ? Digits.highest(options) : (options & digits) == 0 ? 0 : 1;
    }

    int least(int options, int weight) {
        return weight * (weight > 0 ? least(options) : most(options));
    }

    int most(int options, int weight) {
        return weight * (weight > 0 ? most(options) : least(options));
    }
}
