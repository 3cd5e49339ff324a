package dev.ninesix.solve;

import dev.ninesix.network.Demand;
import java.util.List;

/** Keeps the cells of each sequence to the digits on some path through its diagram. */
final class Sequences extends Propagator {
    private final List<Demand.Sequence> sequences;
    private final int[] options;

    Sequences(List<Demand.Sequence> sequences, Domains domains, Meter meter) {
        super(Domains.SEQUENCES, domains, meter);
        this.sequences = sequences;
        options = new int[sequences.isEmpty() ? 0 : domains.cellCount];
        watch(sequences.stream().map(Demand.Sequence::cells).toArray(int[][]::new));
    }

    @Override
    boolean propagate(int sequence) {
        int[] cells = scopes[sequence];
        for (int i = 0; i < cells.length; i++) {
            options[i] = domains.digits(cells[i]);
        }
        meter.add(20 + 5L * sequences.get(sequence).diagram().narrow(options));
        for (int i = 0; i < cells.length && options[0] != 0; i++) {
            domains.keep(cells[i], options[i]);
        }
        return options[0] != 0;
    }
}
