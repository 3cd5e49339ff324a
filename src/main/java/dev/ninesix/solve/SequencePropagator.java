package dev.ninesix.solve;

import dev.ninesix.model.Digits;
import dev.ninesix.network.Demand;
import dev.ninesix.network.Filter;
import dev.ninesix.network.FilterStore;
import dev.ninesix.network.Sight;
import java.util.Arrays;
import java.util.List;

/**
 * Keeps the cells of each sequence to the digits that its filter supports. A digit that a short one needs points, as in a
 * house. Once a short one has taken some work, its fillings are listed, which saves work and guesses from then on.
 */
final class SequencePropagator extends Propagator {
    private static final int MOST_CELLS_LISTED = 9;
    private static final int WORK_BEFORE_LISTING = 1000;
    private static final int WORK_OF_A_CHEAP_FILTER = 300;

    /** The bits, as in {@link Domains#stale}, of those whose last turn was dear. */
    long costly;

    private final Sequence[] sequences;
    private final FilterStore filters;
    private final Sight peers;
    private final int firstGroup;
    private final RequiredDigitPlacer placer;
    private final int[] options;

    /** A filter, with the options that it last left and the digits that it then needed. */
    private static final class Sequence {
        final int[] left;
        Filter filter;
        int needed;
        long work;

        Sequence(Demand.Sequence demand) {
            left = new int[demand.cells().length];
            filter = demand.filter();
        }
    }

    /** The placer knows the first of the sequences as {@code firstGroup}. */
    SequencePropagator(NetworkStructure rules, int firstGroup, RequiredDigitPlacer placer, Domains domains) {
        super(Domains.SEQUENCES, domains);
        this.firstGroup = firstGroup;
        this.placer = placer;
        peers = rules.peers;
        filters = rules.network.filters;
        sequences = rules.sequences.stream().map(Sequence::new).toArray(Sequence[]::new);
        options = new int[sequences.length == 0 ? 0 : domains.cellCount];
        watch(rules.sequences.stream().map(Demand.Sequence::cells).toArray(int[][]::new));
    }

    @Override
    boolean propagate(int index) {
        int[] cells = scopes[index];
        Sequence sequence = sequences[index];
        int settled = 0;
        int difference = 0;
        for (int i = 0; i < cells.length; i++) {
            options[i] = domains.digits(cells[i]);
            settled |= domains.state[cells[i]] >>> 16;
            difference |= options[i] ^ sequence.left[i];
        }
        domains.meter.add(20 + cells.length);
        if (difference != 0) {
            narrow(index);
        }
        int missing = sequence.needed & ~settled;
        return options[0] != 0 && (missing == 0 || placer.require(firstGroup + index, missing, -1));
    }

    private void narrow(int index) {
        int[] cells = scopes[index];
        Sequence sequence = sequences[index];
        int work = 10 + sequence.filter.narrow(options);
        domains.meter.add(5L * work);
        costly = work > WORK_OF_A_CHEAP_FILTER ? costly | 1L << index : costly & ~(1L << index);
        sequence.needed = cells.length < domains.size ? sequence.filter.needed() : 0;
        System.arraycopy(options, 0, sequence.left, 0, cells.length);
        for (int i = 0; i < cells.length && options[0] != 0; i++) {
            domains.keep(cells[i], options[i]);
        }
        if (sequence.work < WORK_BEFORE_LISTING
                && sequence.work + work >= WORK_BEFORE_LISTING
                && cells.length <= MOST_CELLS_LISTED) {
            List<Integer> seen = Arrays.stream(cells)
                    .mapToObj(cell -> Digits.matching(cells.length, other -> peers.joins(cell, cells[other - 1])))
                    .toList();
            sequence.filter = filters.listed(sequence.filter, seen, spent -> domains.meter.add(5L * spent));
        }
        sequence.work += work;
    }
}
