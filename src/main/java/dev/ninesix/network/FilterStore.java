package dev.ninesix.network;

import dev.ninesix.model.Automaton;
import dev.ninesix.model.DigitCount;
import dev.ninesix.model.WeightedTotal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;

/** Builds each filter of a network once. A generator hands it on from one set of clues to the next. */
public final class FilterStore {
    /** Some fifty times what a grid ringed with x-sums has; their tables take up to 25 MB. */
    private static final long MOST_ENTRIES = 3_200_000;

    private final int size;
    private final Map<Unrolling, Diagram> diagrams = new HashMap<>();
    private final Map<Listing, Filter> lists = new HashMap<>();
    private long entries;

    private record Listing(Filter filter, List<Integer> peers) {}

    FilterStore(int size) {
        this.size = size;
    }

    Filter of(Automaton automaton, int length) {
        if (automaton instanceof DigitCount count) {
            return new CountFilter(count);
        }
        if (automaton instanceof WeightedTotal sum && length >= BoundsFilter.FEWEST_CELLS) {
            return new BoundsFilter(sum);
        }
        return diagrams.computeIfAbsent(new Unrolling(automaton, length), unseen -> {
            Diagram diagram = new Diagram(unseen, size, MOST_ENTRIES - entries);
            entries += diagram.entries;
            return diagram;
        });
    }

    /** As {@link Tabulator} lists it. The work is reported the first time. */
    public Filter listed(Filter filter, List<Integer> peers, IntConsumer work) {
        return lists.computeIfAbsent(
                new Listing(filter, peers), unseen -> new Tabulator(filter, peers, size).listed(work));
    }
}
