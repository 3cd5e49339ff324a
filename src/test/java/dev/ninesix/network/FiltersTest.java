package dev.ninesix.network;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninesix.model.Automaton;
import dev.ninesix.model.DigitCount;
import dev.ninesix.model.Digits;
import dev.ninesix.model.SeededRandom;
import dev.ninesix.model.WeightedTotal;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;

/** Holds each sort of filter to a list of all the fillings of a few cells. */
@PropertyDefaults(tries = 200, shrinking = ShrinkingMode.OFF)
class FiltersTest {
    private static final int SIZE = 5;
    private static final int CELLS = 4;

    @Property(seed = "1")
    void aCountKeepsJustWhatSomeFillingUses(@ForAll long seed) {
        SeededRandom chance = new SeededRandom(seed);
        DigitCount count = count(chance);
        int[] options = options(chance);

        assertExact(new CountFilter(count), options, digits -> accepts(count, digits));
        assertExact(diagram(count), options, digits -> accepts(count, digits));
    }

    @Property(seed = "2")
    void aListOfFillingsAlsoKnowsThatPeersDiffer(@ForAll long seed) {
        SeededRandom chance = new SeededRandom(seed);
        WeightedTotal sum = sum(chance);
        // The first two cells see each other.
        Filter listed = new Tabulator(diagram(sum), List.of(0b10, 0b01, 0, 0), SIZE).listed(work -> {});

        assertThat(listed).isInstanceOf(FillingFilter.class);
        assertExact(listed, options(chance), digits -> accepts(sum, digits) && digits[0] != digits[1]);
    }

    @Property(seed = "3")
    void boundsKeepAllThatAFillingUsesAndJudgeAFullOne(@ForAll long seed) {
        SeededRandom chance = new SeededRandom(seed);
        WeightedTotal sum = sum(chance);
        int[] options = options(chance);
        int[] used = used(fillings(options, digits -> accepts(sum, digits)));
        new BoundsFilter(sum).narrow(options);

        assertThat(IntStream.range(0, CELLS)).allMatch(i -> (used[i] & ~options[i]) == 0);
        int[] full = IntStream.range(0, CELLS)
                .map(i -> Digits.mask(chance.between(1, SIZE)))
                .toArray();
        assertExact(new BoundsFilter(sum), full, digits -> accepts(sum, digits));
    }

    private static void assertExact(Filter filter, int[] options, Predicate<int[]> rule) {
        List<int[]> fillings = fillings(options, rule);
        int[] left = options.clone();
        filter.narrow(left);

        assertThat(left).containsExactly(used(fillings));
        assertThat(fillings)
                .allSatisfy(digits -> assertThat(Digits.list(filter.needed() & Digits.all(SIZE)))
                        .isSubsetOf(Arrays.stream(digits).boxed().toList()));
    }

    private static List<int[]> fillings(int[] options, Predicate<int[]> rule) {
        return IntStream.range(0, SIZE * SIZE * SIZE * SIZE)
                .mapToObj(code -> IntStream.iterate(code, rest -> rest / SIZE)
                        .limit(CELLS)
                        .map(rest -> rest % SIZE + 1)
                        .toArray())
                .filter(digits -> IntStream.range(0, CELLS).allMatch(i -> (options[i] & Digits.mask(digits[i])) != 0))
                .filter(rule)
                .toList();
    }

    private static int[] used(List<int[]> fillings) {
        int[] used = new int[CELLS];
        fillings.forEach(digits -> Arrays.setAll(used, i -> used[i] | Digits.mask(digits[i])));
        return used;
    }

    private static boolean accepts(DigitCount count, int[] digits) {
        return count.counts()
                .contains(IntStream.range(0, CELLS)
                        .filter(i -> (count.digits() & Digits.mask(digits[i])) != 0)
                        .map(i -> i < count.added() ? 1 : -1)
                        .sum());
    }

    private static boolean accepts(WeightedTotal sum, int[] digits) {
        return IntStream.range(0, CELLS)
                        .map(i -> sum.weights().get(i) * digits[i])
                        .sum()
                == sum.total();
    }

    private static Diagram diagram(Automaton automaton) {
        return new Diagram(new Unrolling(automaton, CELLS), SIZE, 100_000);
    }

    private static DigitCount count(SeededRandom chance) {
        List<Integer> counts = chance.shuffled(List.of(0, 1, 2, 3)).stream()
                .limit(chance.between(1, 2))
                .sorted()
                .toList();
        return new DigitCount(chance.between(1, Digits.all(SIZE) - 1), chance.between(2, CELLS), CELLS, counts);
    }

    private static WeightedTotal sum(SeededRandom chance) {
        List<Integer> weights = IntStream.range(0, CELLS)
                .mapToObj(i -> chance.pick(List.of(-2, -1, 1, 2, 3)))
                .toList();
        return WeightedTotal.of(
                weights,
                weights.stream()
                        .mapToInt(weight -> weight * chance.between(1, SIZE))
                        .sum(),
                SIZE,
                "");
    }

    private static int[] options(SeededRandom chance) {
        return IntStream.range(0, CELLS)
                .map(i -> chance.between(1, Digits.all(SIZE)))
                .toArray();
    }
}
