package dev.ninesix.format.program;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ninesix.document.Field;
import dev.ninesix.format.grid.PuzzleBuilder;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Fault;
import dev.ninesix.model.Refusal;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.constraint.GivenCandidates;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;

/** What the {@code grid} of f-puzzles JSON holds: givens, given candidates, and regions that may replace the boxes. */
final class FpuzzlesGridReader {
    static final String PENCIL_MARKS = "givenPencilMarks";

    private static final List<String> COLOURS = List.of("c", "cArray");
    private static final List<String> HARMLESS = List.of(
            "value",
            "given",
            "region",
            PENCIL_MARKS,
            "centerPencilMarks",
            "cornerPencilMarks",
            "highlight",
            "highlightArray",
            "candidates");

    private final SquareGrid grid;
    private final PuzzleBuilder builder;
    private final int[] regions;
    private final Map<List<Integer>, List<Cell>> pencilled = new LinkedHashMap<>();
    private final Set<String> notes = new LinkedHashSet<>();

    FpuzzlesGridReader(JsonNode json, PuzzleBuilder builder, Consumer<String> warnings) {
        this.builder = builder;
        this.grid = builder.grid();
        this.regions = new int[grid.cellCount()];
        List<Field> rows = sized(Field.root(json).get("grid"), "rows");
        for (int row = 0; row < grid.size(); row++) {
            List<Field> cells = sized(rows.get(row), "cells in a row");
            for (int column = 0; column < grid.size(); column++) {
                read(
                        grid.at(row, column),
                        cells.get(column),
                        json.path("grid").path(row).path(column));
            }
        }
        notes.forEach(warnings);
    }

    void addRules() {
        builder.regions(cell -> regions[cell]);
        pencilled.forEach((digits, cells) -> builder.add(new GivenCandidates(cells, digits)));
    }

    private List<Field> sized(Field list, String things) {
        List<Field> items = list.items();
        if (items.size() != grid.size()) {
            throw list.malformed("expected " + grid.size() + " " + things + ", but there are " + items.size());
        }
        return items;
    }

    private void read(Cell cell, Field field, JsonNode node) {
        field.expect(node.isObject(), "an object");
        int value = Objects.requireNonNullElse(FpuzzlesClueReader.number(field.get("value")), 0);
        if (field.get("given").orElse(Field::bool, false)) {
            builder.give(cell.index(), value);
        } else if (value != 0) {
            notes.add("digits that are not marked as given are a player's entries, and were left out");
        }
        List<Integer> marks = FpuzzlesClueReader.digits(field.get(PENCIL_MARKS));
        if (!marks.isEmpty()) {
            pencilled.computeIfAbsent(marks, unseen -> new ArrayList<>()).add(cell);
        }
        if (node.path("region").isNull()) {
            throw Fault.UNSUPPORTED_RULE.because(
                    grid.name(cell) + " is in no \"region\", but every cell here is in a box or a jigsaw region");
        }
        regions[cell.index()] = field.get("region").orElse(Field::integer, grid.box(cell));
        node.forEachEntry((key, content) -> {
            if (HARMLESS.contains(key) || FpuzzlesReader.saysNothing(content)) {
                return;
            }
            if (!COLOURS.contains(key)) {
                throw PuzzleBuilder.unmatched(Refusal.quote(key) + " in " + grid.name(cell));
            }
            notes.add("the colours of cells were left out, so check that they stand for no rule");
        });
    }
}
