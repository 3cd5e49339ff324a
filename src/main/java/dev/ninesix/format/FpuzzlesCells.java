package dev.ninesix.format;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ninesix.document.Field;
import dev.ninesix.model.Board;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Fault;
import dev.ninesix.model.Refusal;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.constraint.Jigsaw;
import dev.ninesix.model.constraint.Pencilled;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;

/** What the {@code grid} of f-puzzles JSON holds: givens, given candidates, and regions that may replace the boxes. */
final class FpuzzlesCells {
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
    private final int[] givens;
    private final Map<Integer, List<Cell>> regions = new TreeMap<>();
    private final Map<List<Integer>, List<Cell>> pencilled = new LinkedHashMap<>();
    private final Set<String> notes = new LinkedHashSet<>();

    FpuzzlesCells(JsonNode json, SquareGrid grid, Consumer<String> warnings) {
        this.grid = grid;
        this.givens = new int[grid.cellCount()];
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

    Board givens() {
        return Board.of(givens);
    }

    List<Pencilled> candidates() {
        return pencilled.entrySet().stream()
                .map(marks -> new Pencilled(marks.getValue(), marks.getKey()))
                .toList();
    }

    /** None when the regions are the usual boxes, however they are numbered. */
    List<Jigsaw> jigsaw() {
        for (Map.Entry<Integer, List<Cell>> region : regions.entrySet()) {
            if (region.getValue().size() != grid.size()) {
                throw Fault.UNSUPPORTED_RULE.because("\"region\" " + region.getKey() + " has "
                        + region.getValue().size() + " cells, but a jigsaw region has " + grid.size());
            }
        }
        boolean boxes = regions.values().stream()
                .allMatch(cells -> cells.stream().map(grid::box).distinct().count() == 1);
        return boxes ? List.of() : regions.values().stream().map(Jigsaw::new).toList();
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
        int value = Objects.requireNonNullElse(FpuzzlesClues.number(field.get("value")), 0);
        if (field.get("given").orElse(Field::bool, false)) {
            givens[cell.index()] = value;
        } else if (value != 0) {
            notes.add("digits that are not marked as given are a player's entries, and were left out");
        }
        List<Integer> marks = FpuzzlesClues.digits(field.get(PENCIL_MARKS));
        if (!marks.isEmpty()) {
            pencilled.computeIfAbsent(marks, unseen -> new ArrayList<>()).add(cell);
        }
        if (node.path("region").isNull()) {
            throw Fault.UNSUPPORTED_RULE.because(
                    grid.name(cell) + " is in no \"region\", but every cell here is in a box or a jigsaw region");
        }
        regions.computeIfAbsent(field.get("region").orElse(Field::integer, grid.box(cell)), number -> new ArrayList<>())
                .add(cell);
        node.forEachEntry((key, content) -> {
            if (HARMLESS.contains(key) || FpuzzlesReader.saysNothing(content)) {
                return;
            }
            if (!COLOURS.contains(key)) {
                throw Fault.UNSUPPORTED_RULE.because(
                        "there is no rule here that matches " + Refusal.quote(key) + " in " + grid.name(cell));
            }
            notes.add("the colours of cells were left out, so check that they stand for no rule");
        });
    }
}
