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
                int[] cells = IntStream.concat(Arrays.stream(sum.subtracted()), Arrays.stream(sum.added()))
                        .toArray();
                List<Integer> weights = IntStream.range(0, cells.length)
                        .mapToObj(i -> i < sum.subtracted().length ? -1 : 1)
                        .toList();
                yield accepted(cells, WeightedTotal.of(weights, sum.total(), size, ""));
            }
            case Demand.Enclosure line -> accepted(line.cells(), new Enclosed(line.total(), size));
            case Demand.Sequence sequence -> Stream.of(new Choice.Part(sequence.cells(), sequence.filter()));
            case Demand.Guarded unused -> Stream.empty();
            case Demand.Spelled unused -> Stream.empty();
        };
    }

    private Stream<Choice.Part> fromSets(int[] cells, int[] sets) {
        return Stream.of(new Choice.Part(
                cells, options -> sets.length / 4 + 2 * cells.length * matching.narrow(options, cells.length, sets)));
    }

    private Stream<Choice.Part> accepted(int[] cells, Automaton automaton) {
        return Stream.of(new Choice.Part(cells, filters.apply(automaton, cells.length)));
    }

    /** The state is 0 before the filling, 1 after it, and within it 2 more than its total so far. */
    private record Enclosed(int total, int size) implements Automaton.Deterministic {
        @Override
        public int next(int state, int place, int digit) {
            int after = digit == 1 || digit == size
                    ? (state == 0 ? 2 : state - 2 == total ? 1 : REJECT)
                    : state + (state < 2 ? 0 : digit);
            return place == size - 1 && after != 1 ? REJECT : after;
        }
    }
}
