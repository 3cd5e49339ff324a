package dev.ninesix.network;

import java.util.Arrays;
import java.util.List;

/** Which cells see each other, which is to say that they cannot hold the same digit. Read-only once built. */
public final class Sight {
    private final CellSet[] seen;

    private Sight(CellSet[] seen) {
        this.seen = seen;
    }

    public static Sight blind(int cellCount) {
        CellSet[] seen = new CellSet[cellCount];
        Arrays.setAll(seen, cell -> new CellSet());
        return new Sight(seen);
    }

    /** This sight, widened by more groups and by those of the links that forbid equal digits. */
    public Sight with(List<int[]> groups, List<Demand.Link> links) {
        if (groups.isEmpty() && links.isEmpty()) {
            return this;
        }
        CellSet[] wider = new CellSet[seen.length];
        Arrays.setAll(wider, cell -> seen[cell].copy());
        for (int[] group : groups) {
            CellSet members = CellSet.of(group);
            for (int cell : group) {
                wider[cell].addAll(members).remove(cell);
            }
        }
        for (Demand.Link link : links) {
            if (link.relation().forbidsEquals()) {
                wider[link.first()].add(link.second());
                wider[link.second()].add(link.first());
            }
        }
        return new Sight(wider);
    }

    /** The cells that this one sees, itself not among them. Callers must not change the set. */
    public CellSet from(int cell) {
        return seen[cell];
    }

    public boolean joins(int a, int b) {
        return seen[a].contains(b);
    }

    public boolean joinsAll(CellSet cells) {
        return Arrays.stream(cells.toArray())
                .allMatch(cell -> cells.without(seen[cell]).count() == 1);
    }

    /** The cells that see all of these, of which there is at least one. */
    public CellSet seeingAll(int... cells) {
        return keepSeeingAll(seen[cells[0]].copy(), CellSet.of(cells));
    }

    /** The same for those of the cells whose positions have a bit in the mask, written over the given set. */
    public CellSet seeingAll(int[] cells, int positions, CellSet into) {
        into.set(seen[cells[Integer.numberOfTrailingZeros(positions)]]);
        for (int rest = positions & (positions - 1); rest != 0; rest &= rest - 1) {
            into.retainAll(seen[cells[Integer.numberOfTrailingZeros(rest)]]);
        }
        return into;
    }

    /** Keeps those of the watchers that see all of the cells, which it uses up. */
    public CellSet keepSeeingAll(CellSet watchers, CellSet cells) {
        for (int cell = cells.poll(); cell >= 0; cell = cells.poll()) {
            watchers.retainAll(seen[cell]);
        }
        return watchers;
    }
}
