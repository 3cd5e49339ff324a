package dev.ninesix.logic.technique;

import dev.ninesix.logic.notes.Notes;
import dev.ninesix.model.Technique;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * X-Wing, Swordfish and Jellyfish: when a digit's places in some rows lie in only as many columns, it leaves the rest of
 * those columns, and likewise with rows and columns exchanged. An item is a digit and a direction.
 */
public final class Fish extends CoverFinder {
    private final List<FishDirection> directions;

    public Fish(Notes notes, Technique technique, int length) {
        super(notes, technique, length, everywhere(notes.topology.frame.lineCount));
        directions = FishDirection.all(notes.topology);
    }

    @Override
    void gather(int item) {
        FishDirection direction = directions.get(item);
        for (int i = 0; i < masks.length; i++) {
            masks[i] = notes.places.of(direction.firstBase() + i, direction.bit());
        }
    }

    @Override
    @Nullable
    Reason conclude(int item, int bases, int covers) {
        FishDirection direction = directions.get(item);
        for (int line = 0; line < masks.length; line++) {
            int[] cells = notes.topology.houses[direction.firstBase() + line].cells;
            for (int rest = (bases >>> line & 1) == 0 ? masks[line] & covers : 0; rest != 0; rest &= rest - 1) {
                notes.strike(cells[Integer.numberOfTrailingZeros(rest)], direction.bit());
            }
        }
        return notes.awaitsReason() ? direction.fish(technique, bases, covers, notes) : null;
    }
}
