package dev.ninesix.logic.hex;

import dev.ninesix.logic.Step;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Technique;
import dev.ninesix.network.hex.HexDomains;
import dev.ninesix.network.hex.HexNetwork;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A candidate goes when a short run of forced placements leads from it to a hexagon or a number with nothing left. */
record DeadEnd(int cell, int value) implements Argument {
    private static final int LONGEST_RUN = 8;

    @Override
    public @Nullable Step apply(HexNotes notes, Budget budget) {
        if (!notes.isEmpty(cell) || !notes.domains().has(cell, value)) {
            return null;
        }
        long mark = notes.mark();
        List<Single> run = new ArrayList<>();
        String ending = null;
        for (Single next = new Single(cell, value, false); next != null && run.size() <= LONGEST_RUN; ) {
            budget.charge(2 + notes.network().size() / 8);
            run.add(next);
            notes.place(next.cell(), next.value());
            ending = contradiction(notes);
            next = ending == null ? Single.find(notes) : null;
        }
        notes.undo(mark);
        if (ending == null) {
            return null;
        }
        notes.domains().remove(cell, value);
        List<Cell> cells = run.stream().map(single -> new Cell(single.cell())).toList();
        return new Step(
                Technique.CLUE_CHAIN,
                explain(notes.network(), run, ending),
                cells,
                List.of(),
                List.of(notes.entry(cell, value)));
    }

    private String explain(HexNetwork network, List<Single> run, String ending) {
        List<String> consequences = new ArrayList<>();
        for (Single single : run.subList(1, run.size())) {
            String name = HexWords.hexagon(single.cell());
            int number = network.number(single.value());
            consequences.add(
                    single.hidden() ? number + " would fit only in " + name : name + " could only take " + number);
        }
        consequences.add(ending);
        String name = HexWords.hexagon(cell);
        int number = network.number(value);
        return "If " + name + " held " + number + ", " + String.join(", then ", consequences) + ". So " + name
                + " is not " + number + ".";
    }

    private static @Nullable String contradiction(HexNotes notes) {
        HexDomains domains = notes.domains();
        int[] empty = notes.emptyCells();
        for (int other : empty) {
            if (domains.count(other) == 0) {
                return HexWords.hexagon(other) + " would have no number left";
            }
        }
        for (int word = 0; word < notes.network().words(); word++) {
            long homeless = domains.word(domains.unplaced(), word);
            for (int other : empty) {
                homeless &= ~domains.word(other, word);
            }
            if (homeless != 0) {
                return notes.network().number(word * 64 + Long.numberOfTrailingZeros(homeless))
                        + " would have no place left";
            }
        }
        return null;
    }
}
