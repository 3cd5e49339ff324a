package dev.ninesix.api.common;

import dev.ninesix.document.Field;
import dev.ninesix.model.Geometry;
import dev.ninesix.model.PencilMarks;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** A player's notes as they were sent. What they mean is known only once their puzzle is. */
public record SentNotes(Field field) {
    /** An empty array stands for no notes in any cell. */
    public List<List<Integer>> on(Geometry geometry) {
        List<Field> cells = field.items();
        if (cells.isEmpty()) {
            return Collections.nCopies(geometry.cellCount(), List.of());
        }
        if (cells.size() != geometry.cellCount()) {
            throw field.meaningless("notes has an array for each of the " + geometry.cellCount()
                    + " cells, but there are " + cells.size());
        }
        return cells.stream()
                .map(cell -> cell.items().stream()
                        .map(mark -> mark.integer(1, geometry.highestEntry()))
                        .distinct()
                        .toList())
                .toList();
    }

    /** An attempt may keep any number that a board can hold, but reasoning needs the puzzle's own values. */
    PencilMarks toReasonFrom(Geometry geometry) {
        List<List<Integer>> values = on(geometry);
        Set<Integer> known = Set.copyOf(geometry.values());
        for (Field cell : field.items()) {
            for (Field mark : cell.items()) {
                if (!known.contains(mark.integer())) {
                    throw mark.meaningless(mark.integer() + " is not in the pool");
                }
            }
        }
        return new PencilMarks(values);
    }
}
