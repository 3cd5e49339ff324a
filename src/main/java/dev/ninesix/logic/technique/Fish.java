package dev.ninesix.logic.technique;

import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.notes.PlaceIndex;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.model.Technique;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * X-Wing, Swordfish and Jellyfish: when a digit's places in some rows lie in only as many columns, it leaves the rest of
 * those columns, and likewise with rows and columns exchanged. An item is a digit and a direction.
 */
public final class Fish extends CoverFinder {
    private final PlaceIndex places;
    private final int size;

    public Fish(Notes notes, PlaceIndex places, Technique technique, int length) {
        super(notes, technique, length, everywhere(2 * notes.topology.size));
        this.places = places;
        size = notes.topology.size;
    }

    @Override
    void gather(int item) {
        int firstBase = item % 2 * size;
        for (int i = 0; i < size; i++) {
            masks[i] = places.of(firstBase + i, 1 << (item / 2));
        }
    }

    @Override
    @Nullable
    Reason conclude(int item, int bases, int covers) {
        int firstBase = item % 2 * size;
        int bit = 1 << (item / 2);
        for (int line = 0; line < size; line++) {
            int[] cells = notes.topology.houses[firstBase + line].cells;
            for (int rest = (bases >>> line & 1) == 0 ? masks[line] & covers : 0; rest != 0; rest &= rest - 1) {
                notes.strike(cells[Integer.numberOfTrailingZeros(rest)], bit);
            }
        }
        return notes.awaitsReason()
                ? new Reason.FishLines(
                        technique,
                        bit,
                        lines(firstBase, bases),
                        lines(size - firstBase, covers),
                        corners(notes, lines(firstBase, bases), bit),
                        new int[0])
                : null;
    }

    static int[] corners(Notes notes, List<Unit> bases, int bit) {
        return bases.stream()
                .flatMapToInt(line -> Arrays.stream(notes.having(line.cells, bit)))
                .toArray();
    }

    private List<Unit> lines(int first, int chosen) {
        return IntStream.range(0, size)
                .filter(line -> (chosen >>> line & 1) != 0)
                .mapToObj(line -> notes.topology.houses[first + line])
                .toList();
    }
}
