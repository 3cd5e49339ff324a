package dev.ninesix.solve;

import dev.ninesix.network.CellSet;
import dev.ninesix.network.Demand;
import dev.ninesix.network.Diagram;
import java.util.List;

/** Keeps the cells of each sequence to the digits on some path through its diagram. A digit that every path has
 * leaves the cells that see all its places. */
final class SequencePropagator extends Propagator {
    /** A large diagram with more open cells than a house is slow to walk, and seldom removes anything. */
    private static final int LARGE = 2000;

    private static final int MOST_OPEN_IF_LARGE = 16;

    private final List<Demand.Sequence> sequences;
    private final int[] options;
    private final Peers peers;

    SequencePropagator(List<Demand.Sequence> sequences, Peers peers, Domains domains, WorkMeter meter) {
        super(Domains.SEQUENCES, domains, meter);
        this.sequences = sequences;
        this.peers = peers;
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
        // The houses already point along a whole row.
        for (int rest = options[0] != 0 && cells.length < domains.size ? diagram.required() : 0;
                rest != 0;
                rest &= rest - 1) {
            point(cells, rest & -rest);
        }
        return options[0] != 0;
    }

    private void point(int[] cells, int digit) {
        CellSet seeing = CellSet.of();
        boolean first = true;
        for (int i = 0; i < cells.length; i++) {
            if ((options[i] & digit) != 0) {
                CellSet seen = CellSet.read(peers.sets, cells[i]);
                seeing = first ? seen : seeing.and(seen);
                first = false;
            }
        }
        meter.add(20L * cells.length);
        for (int cell = seeing.poll(); cell >= 0; cell = seeing.poll()) {
            domains.keep(cell, ~digit);
        }
    }
}
