package dev.ninesix.solve;

import dev.ninesix.network.CellSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Splits cells into runs that differ among themselves. Three cells of a run add up to at least 6 rather than 3. */
final class RunSplitter {
    /** For so few cells, the first run that comes is about as good as the longest. */
    private static final int FEW_CELLS = 6;

    private final List<CellSet> houses;
    private final Peers peers;
    private final int size;

    RunSplitter(List<int[]> houses, Peers peers) {
        this.houses = houses.stream().limit(Long.SIZE).map(CellSet::of).toList();
        this.peers = peers;
        size = houses.getFirst().length;
    }

    /** The longest runs that are soon found: along any houses, along the rows, or along the columns. */
    List<CellSet> best(CellSet cells) {
        if (cells.count() <= FEW_CELLS) {
            return of(cells);
        }
        return Collections.max(
                List.of(of(cells), along(houses.subList(0, size), cells), along(houses.subList(size, 2 * size), cells)),
                Comparator.comparingInt(runs ->
                        runs.stream().mapToInt(run -> run.count() * run.count()).sum()));
    }

    List<CellSet> of(CellSet cells) {
        return along(houses, cells);
    }

    private List<CellSet> along(List<CellSet> preferred, CellSet cells) {
        List<CellSet> runs = new ArrayList<>();
        for (CellSet rest = cells.copy(); !rest.isEmpty(); rest.removeAll(runs.getLast())) {
            CellSet first = rest.count() > FEW_CELLS ? mostInOne(preferred, rest) : rest.copy();
            CellSet run = new CellSet();
            CellSet fitting = rest.copy();
            for (int cell = first.poll(); cell >= 0; cell = first.isEmpty() ? fitting.poll() : first.poll()) {
                CellSet seen = CellSet.read(peers.sets, cell);
                run.add(cell);
                first.retainAll(seen);
                fitting.retainAll(seen);
            }
            runs.add(run);
        }
        return runs;
    }

    private static CellSet mostInOne(List<CellSet> houses, CellSet cells) {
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
