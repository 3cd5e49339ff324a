package dev.ninesix.solve;

import dev.ninesix.network.CellSet;
import dev.ninesix.network.Sight;
import java.util.ArrayList;
import java.util.List;

/** Splits cells into runs that differ among themselves. Three cells of a run add up to at least 6 rather than 3. */
final class RunSplitter {
    /** For so few cells, the first run that comes is about as good as the longest. */
    private static final int FEW_CELLS = 6;

    private final List<CellSet> houses;
    private final Sight peers;

    RunSplitter(List<int[]> houses, Sight peers) {
        this.houses = houses.stream().limit(Long.SIZE).map(CellSet::of).toList();
        this.peers = peers;
    }

    List<CellSet> of(CellSet cells) {
        List<CellSet> runs = new ArrayList<>();
        for (CellSet rest = cells.copy(); !rest.isEmpty(); rest.removeAll(runs.getLast())) {
            CellSet first = rest.count() > FEW_CELLS ? mostInOne(rest) : rest.copy();
            CellSet run = new CellSet();
            CellSet fitting = rest.copy();
            for (int cell = first.poll(); cell >= 0; cell = first.isEmpty() ? fitting.poll() : first.poll()) {
                CellSet seen = peers.from(cell);
                run.add(cell);
                first.retainAll(seen);
                fitting.retainAll(seen);
            }
            runs.add(run);
        }
        return runs;
    }

    private CellSet mostInOne(CellSet cells) {
        CellSet best = houses.getFirst();
        int most = 0;
        for (CellSet house : houses.reversed()) {
            int count = house.and(cells).count();
            if (count > most) {
                best = house;
                most = count;
            }
        }
        return best.and(cells);
    }
}
