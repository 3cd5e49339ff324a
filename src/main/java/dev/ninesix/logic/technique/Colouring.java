package dev.ninesix.logic.technique;

import dev.ninesix.logic.notes.Notes;
import dev.ninesix.model.Technique;
import dev.ninesix.network.CellSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Cells joined by a digit's pairs of places take two colours. One holds the digit, so a cell that sees both cannot. */
public final class Colouring extends Finder {
    private final ConjugatePairs pairs;
    private final CellSet[] colours = {new CellSet(), new CellSet()};
    private final CellSet[] seeing = {new CellSet(), new CellSet()};
    private final CellSet coloured = new CellSet();

    public Colouring(Notes notes) {
        super(notes, Trigger.ANY_CHANGE, everywhere(notes.topology.size), 2);
        pairs = new ConjugatePairs(notes);
    }

    @Override
    public @Nullable Reason examine(int item) {
        int bit = 1 << item;
        int ends = pairs.find(bit);
        coloured.clear();
        for (int end = 0; end < ends; end += 2) {
            if (!coloured.contains(pairs.cell(end))) {
                for (int colour = 0; colour < 2; colour++) {
                    colours[colour].clear();
                    seeing[colour].clear();
                }
                paint(pairs.cell(end), 0, ends);
                seeing[0].retainAll(seeing[1]);
                notes.strikeAll(seeing[0], bit);
                if (notes.awaitsReason()) {
                    List<Reason.Conjugate> links =
                            IntStream.range(0, ends).mapToObj(pairs::from).toList();
                    return new Reason.Colours(
                            Technique.COLOURING, bit, colours[0].toArray(), colours[1].toArray(), links);
                }
            }
        }
        return null;
    }

    private void paint(int cell, int colour, int ends) {
        coloured.add(cell);
        colours[colour].add(cell);
        seeing[colour].addAll(notes.topology.fullSight().from(cell));
        for (int end = 0; end < ends; end++) {
            if (pairs.cell(end) == cell && !coloured.contains(pairs.partner(end))) {
                paint(pairs.partner(end), 1 - colour, ends);
            }
        }
    }
}
