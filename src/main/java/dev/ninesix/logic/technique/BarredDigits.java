package dev.ninesix.logic.technique;

import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.notes.Topology;
import dev.ninesix.model.Technique;
import dev.ninesix.network.Demand;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Digits that a clue rules out of a cell whatever the others hold, such as 5 on a whisper. One clue is one step. */
public final class BarredDigits extends Finder {
    private final List<Bar> bars;

    /** What one clue bars from one of its cells. */
    private record Bar(int cell, int digits, Reason.FromClue reason) {}

    public BarredDigits(Notes notes) {
        this(notes, bars(notes.topology));
    }

    private BarredDigits(Notes notes, List<Bar> bars) {
        super(notes, Trigger.NOTHING, everywhere(bars.isEmpty() ? 0 : 1), bars.size() / 16);
        this.bars = bars;
    }

    @Override
    public @Nullable Reason examine(int item) {
        for (int i = 0; i < bars.size(); i++) {
            Bar bar = bars.get(i);
            notes.forbid(bar.cell, bar.digits);
            if (notes.awaitsReason()
                    && (i + 1 == bars.size() || !bars.get(i + 1).reason.equals(bar.reason))) {
                return bar.reason;
            }
        }
        return null;
    }

    private static List<Bar> bars(Topology topology) {
        List<Bar> bars = new ArrayList<>();
        for (Demand.Restriction marked : topology.network.all(Demand.Restriction.class)) {
            Reason.Restricted reason =
                    new Reason.Restricted(marked.origin().listed().atSight(), marked);
            Arrays.stream(marked.cells()).forEach(cell -> bars.add(new Bar(cell, ~marked.digits(), reason)));
        }
        for (Demand.Link link : topology.network.links()) {
            int inFirst = topology.allDigits & ~link.partners(link.second(), topology.allDigits);
            int inSecond = topology.allDigits & ~link.partners(link.first(), topology.allDigits);
            if ((inFirst | inSecond) != 0) {
                Reason.Paired reason = new Reason.Paired(Technique.NO_PARTNER, link.origin());
                bars.add(new Bar(link.first(), inFirst, reason));
                bars.add(new Bar(link.second(), inSecond, reason));
            }
        }
        return bars;
    }
}
