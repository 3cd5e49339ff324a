package dev.ninesix.logic.notes;

import dev.ninesix.network.CellSet;
import dev.ninesix.network.Demand;
import java.util.Arrays;
import java.util.List;

/** Which cells see each other, which is to say that they cannot hold the same digit. Read-only once built. */
public final class Sight {
    private final CellSet[] seen;

    private Sight(CellSet[] seen) {
        this.seen = seen;
    }

    static Sight blind(int cellCount) {
        CellSet[] seen = new CellSet[cellCount];
        Arrays.setAll(seen, cell -> new CellSet());
        return new Sight(seen);
    }

    /** This sight, widened by more units and by those of the links that forbid equal digits. */
    public Sight with(List<Unit> units, List<Demand.Link> links) {
        if (units.isEmpty() && links.isEmpty()) {
            return this;
        }
        CellSet[] wider = new CellSet[seen.length];
        Arrays.setAll(wider, cell -> seen[cell].copy());
        for (Unit unit : units) {
            for (int cell : unit.cells) {
                wider[cell].addAll(unit.members);
                wider[cell].remove(cell);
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
}
