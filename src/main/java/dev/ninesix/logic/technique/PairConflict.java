package dev.ninesix.logic.technique;

import dev.ninesix.logic.notes.Notes;
import dev.ninesix.model.Technique;
import dev.ninesix.network.Demand.Link;
import org.jspecify.annotations.Nullable;

/** A digit that would break a pair rule with a placed one goes. */
public final class PairConflict extends Finder {
    public PairConflict(Notes notes) {
        super(notes, Trigger.PLACEMENT, eachCell(notes.topology.network.links().isEmpty() ? 0 : notes.marks.length), 0);
    }

    @Override
    public @Nullable Reason examine(int cell) {
        if (notes.placed[cell] == 0) {
            return null;
        }
        Link[] links = notes.topology.linksAt()[cell];
        if (links.length > 32) {
            notes.budget().charge(links.length / 32);
        }
        for (int i = 0; i < links.length; i++) {
            Link link = links[i];
            notes.forbid(link.otherEnd(cell), ~link.partners(cell, notes.placed[cell]));
            if (notes.awaitsReason()
                    && (i + 1 == links.length || !links[i + 1].origin().equals(link.origin()))) {
                Technique technique = link.relation().onlyDiffers() ? Technique.NO_REPEAT : Technique.PAIR_CONFLICT;
                return new Reason.Paired(technique, link.origin());
            }
        }
        return null;
    }
}
