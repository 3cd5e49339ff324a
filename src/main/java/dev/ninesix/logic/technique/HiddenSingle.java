package dev.ninesix.logic.technique;

import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.model.Technique;
import org.jspecify.annotations.Nullable;

/** A digit with one place left in a house goes there. */
public sealed class HiddenSingle extends Finder {
    private final Technique technique;
    private final int firstHouse;

    public HiddenSingle(Notes notes, Technique technique, int fromHouse, int toHouse) {
        super(notes, Trigger.ANY_CHANGE, Unit.signatures(notes.topology.houses, fromHouse, toHouse), 0);
        this.technique = technique;
        this.firstHouse = fromHouse;
    }

    /** Only where the house has one empty cell, which a player sees before any other single. */
    public static final class LastCell extends HiddenSingle {
        public LastCell(Notes notes) {
            super(notes, Technique.HIDDEN_SINGLE, 0, notes.topology.drawnHouses);
        }

        @Override
        public @Nullable Reason examine(int item) {
            int[] cells = notes.topology.houses[item].cells;
            return Integer.bitCount(notes.placedIn(cells)) == cells.length - 1 ? super.examine(item) : null;
        }
    }

    /** The digits that have exactly one place in the house and are neither placed in it nor known already. */
    public static int loneDigits(Notes notes, int[] cells, int known) {
        int once = 0;
        int twice = 0;
        for (int cell : cells) {
            twice |= once & notes.marks[cell];
            once |= notes.marks[cell];
        }
        int lone = once & ~twice & ~known;
        // A placed digit lingers in a house beyond the frame until a step of its own clears it.
        return lone == 0 ? 0 : lone & ~notes.placedIn(cells);
    }

    @Override
    public @Nullable Reason examine(int item) {
        int index = firstHouse + item;
        Unit house = notes.topology.houses[index];
        int lone = loneDigits(notes, house.cells, 0);
        for (int i = 0; lone != 0 && i < house.cells.length; i++) {
            int here = notes.marks[house.cells[i]] & lone;
            if (here != 0) {
                Reason reason = notes.isRecorded() ? Reason.OnlyPlace.in(index, technique, notes) : null;
                notes.place(house.cells[i], here & -here);
                lone &= ~here;
                if (notes.awaitsReason()) {
                    return reason;
                }
            }
        }
        return null;
    }
}
