package dev.ninesix.solve;

import dev.ninesix.network.Demand;
import dev.ninesix.network.Diagram;
import java.util.List;

/** Keeps the cells of each sequence to the digits on some path through its diagram.  */
final class SequencePropagator extends Propagator {
    /** A large diagram with more open cells than a house is slow to walk, and seldom removes anything. */
    private static final int LARGE = 2000;

    private static final int MOST_OPEN_IF_LARGE = 16;

    private final List<Demand.Sequence> sequences;
    private final int[] options;

    SequencePropagator(List<Demand.Sequence> sequences, Domains domains, WorkMeter meter) {
        super(Domains.SEQUENCES, domains, meter);
        this.sequences = sequences;

        options = new int[sequences.isEmpty() ? 0 : domains.cellCount];
        watch(sequences.stream().map(Demand.Sequence::cells).toArray(int[][]::new));
    }

    @Override
    boolean propagate(int sequence) {
        int[] cells = scopes[sequence];
        int open = 0;
        for (int i = 0; i < cells.length; i++) {
            options[i] = domains.digits(cells[i]);
            open += MaskMath.isSingle(options[i]) ? 0 : 1;
        }
        Diagram diagram = sequences.get(sequence).diagram();
        if (open > MOST_OPEN_IF_LARGE && diagram.edgeCount() > LARGE) {
            meter.add(2L * cells.length);
            return true;
        }
        meter.add(20 + 5L * diagram.narrow(options));
        for (int i = 0; i < cells.length && options[0] != 0; i++) {
            domains.keep(cells[i], options[i]);
        }

        return options[0] != 0;
    }
}
