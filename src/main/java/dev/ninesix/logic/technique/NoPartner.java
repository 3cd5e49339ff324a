package dev.ninesix.logic.technique;

import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.notes.Topology;
import dev.ninesix.model.Technique;
import dev.ninesix.network.Demand.Link;
import dev.ninesix.network.Origin;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A digit that no digit at all could stand beside under a pair rule goes: 5 on a whisper, or one too high or too low
 * for its place on a thermometer. An item is all the links of one clue.
 */
public final class NoPartner extends Finder {
    private final List<Bar> bars;

    /** What one clue bars from one of its cells. */
    private record Bar(int cell, int digits, Origin origin) {}

    public NoPartner(Notes notes) {
        this(notes, bars(notes.topology));
    }

    private NoPartner(Notes notes, List<Bar> bars) {
        super(notes, Trigger.NOTHING, everywhere(bars.isEmpty() ? 0 : 1), bars.size() / 16);
        this.bars = bars;
    }

    @Override
    public @Nullable Reason examine(int item) {
        for (int i = 0; i < bars.size(); i++) {
            Bar bar = bars.get(i);
            notes.forbid(bar.cell, bar.digits);
            if (notes.awaitsReason()
                    && (i + 1 == bars.size() || !bars.get(i + 1).origin.equals(bar.origin))) {
                return new Reason.Paired(Technique.NO_PARTNER, bar.origin);
            }
        }
        return null;
    }

    private static List<Bar> bars(Topology topology) {
        List<Bar> bars = new ArrayList<>();
        for (Link link : topology.network.links()) {
            int inFirst = topology.allDigits;
            int inSecond = topology.allDigits;
            for (int digit = 1; digit <= topology.size && (inFirst | inSecond) != 0; digit++) {
                inFirst &= ~link.relation().partnersOfSecond(digit);
                inSecond &= ~link.relation().partnersOfFirst(digit);
            }
            if ((inFirst | inSecond) != 0) {
                bars.add(new Bar(link.first(), inFirst, link.origin()));
                bars.add(new Bar(link.second(), inSecond, link.origin()));
            }
        }
        return bars;
    }
}
