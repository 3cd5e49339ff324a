package dev.ninesix.play;

import dev.ninesix.model.PencilMarks;
import java.util.ArrayList;
import java.util.List;

final class TestNotes {
    private TestNotes() {}

    /** Notes that have one value in one cell, and say nothing of the others. */
    static PencilMarks only(int cellCount, int cell, int value) {
        List<List<Integer>> values = new ArrayList<>(PencilMarks.none(cellCount).values());
        values.set(cell, List.of(value));
        return new PencilMarks(values);
    }
}
