package dev.ninesix.network;

import dev.ninesix.model.Automaton;
import dev.ninesix.model.Digits;
import dev.ninesix.model.WeightedTotal;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Restates the demands of a branch as the filters that a {@link Choice} runs. */
record BranchParts(int size, BiFunction<Automaton, Integer, Filter> filters, Matching matching) {
    /** None for a demand that follows from others. */
    Stream<Choice.Part> of(Demand demand) {
        return switch (demand) {
            case Demand.Restriction restriction ->
                Arrays.stream(restriction.cells())
                        .mapToObj(cell -> new Choice.Part(new int[] {cell}, options -> {
                            options[0] &= restriction.digits();
                            return 1;
                        }));
            case Demand.Link link ->
                Stream.of(new Choice.Part(new int[] {link.first(), link.second()}, options -> {
                            link.relation().narrow(options, 0);
                            return size / 2;
                        }))
                        .filter(unused -> !link.implied());
            case Demand.Group group -> fromSets(group.cells(), new int[] {Digits.all(size)});
            case Demand.DigitSets cage -> fromSets(cage.cells(), cage.sets());
            case Demand.Linear sum -> {
                int[] cells = sum.turned().cells();
                List<Integer> weights = IntStream.range(0, cells.length)
                        .mapToObj(i -> i < sum.subtracted().length ? -1 : 1)
                        .toList();
                yield Stream.of(new Choice.Part(
                        cells, filters.apply(WeightedTotal.of(weights, sum.total(), size, ""), cells.length)));
            }

            case Demand.Sequence sequence -> Stream.of(new Choice.Part(sequence.cells(), sequence.filter()));
            case Demand.Guarded unused -> Stream.empty();
            case Demand.Spelled unused -> Stream.empty();
        };
    }

    private Stream<Choice.Part> fromSets(int[] cells, int[] sets) {
        return Stream.of(new Choice.Part(
                cells, options -> sets.length / 4 + 2 * cells.length * matching.narrow(options, cells.length, sets)));
    }
}
