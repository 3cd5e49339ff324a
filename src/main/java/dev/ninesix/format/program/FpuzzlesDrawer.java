package dev.ninesix.format.program;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ninesix.document.PuzzleDocument;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Figure;
import dev.ninesix.model.Notation;
import dev.ninesix.model.Pair;
import dev.ninesix.model.Ray;
import dev.ninesix.model.SquareGrid;
import java.util.List;

/** Draws a clue with the plain shapes of f-puzzles, for a player that does not know its rule. Each names that rule. */
record FpuzzlesDrawer(ObjectNode root, SquareGrid grid, Notation.Twin twin) {
    private static final String CLEAR = "#FFFFFF00";

    void draw(Figure figure) {
        switch (figure) {
            case Figure.Line line -> {
                line(line.cells(), line.stroke() == Figure.Stroke.THIN ? 0.1 : 0.3);
                cap(line.start(), line.cells().getFirst());
                cap(line.end(), line.cells().getLast());
            }
            case Figure.Outline outline
            when outline.fence() == Figure.Fence.ROUNDED && grid.isPath(outline.cells()) -> line(outline.cells(), 0.3);
            case Figure.Outline outline -> cage(outline.cells(), outline.label());
            case Figure.Shade shade -> cage(shade.cells(), "");
            case Figure.Knot knot -> shape("circle", knot.cell(), 0.5, twin.colour());
            case Figure.Rings rings -> rings.cells().forEach(cell -> cap(Figure.Cap.CIRCLE, cell));
            case Figure.Tag tag -> text(List.of(grid.name(tag.cell())), tag.text(), 0.3);
            case Figure.Corner corner ->
                text(PuzzleDocument.names(grid.block(corner.cell()), grid), Digits.joined(corner.digits(), ""), 0.3);
            // A tint only sets off another figure, and a note stands in the rules.
            case Figure.Tint unused -> {}
            case Figure.Note unused -> {}
            case Figure.Badges badges -> cage(badges.cells(), "");
            case Figure.Border border -> cage(border.cells(), "");
            case Figure.OnEdge mark ->
                text(
                        PuzzleDocument.names(mark.cells().cells(), grid),
                        mark.sign() == Figure.Sign.CHEVRON ? chevron(mark.cells()) : mark.label(),
                        0.7);
            case Figure.Outside clue ->
                text(
                        List.of(FpuzzlesWriter.place(
                                Ray.through(clue.cells(), grid).orElseThrow())),
                        String.valueOf(clue.number()),
                        0.7);
        }
    }

    private String chevron(Pair cells) {
        boolean forward = cells.equals(cells.sorted());
        return grid.row(cells.first()) == grid.row(cells.second()) ? (forward ? ">" : "<") : (forward ? "∨" : "∧");
    }

    private void line(List<Cell> cells, double width) {
        ObjectNode line = add("line").put("outlineC", twin.colour()).put("width", width);
        PuzzleDocument.names(cells, grid).forEach(line.putArray("lines").addArray()::add);
    }

    private void cap(Figure.Cap cap, Cell cell) {
        if (cap == Figure.Cap.DIAMOND) {
            shape("rectangle", cell, 0.55, CLEAR).put("angle", 45);
        } else if (cap != Figure.Cap.PLAIN) {
            shape("circle", cell, 0.8, cap == Figure.Cap.BULB ? twin.colour() : CLEAR);
        }
    }

    private ObjectNode shape(String key, Cell cell, double width, String fill) {
        ObjectNode shape = add(key).put("outlineC", twin.colour())
                .put("width", width)
                .put("height", width)
                .put("baseC", fill);
        shape.putArray("cells").add(grid.name(cell));
        return shape;
    }

    /** The pieces of a cage have nothing to join them, so they share a number. */
    private void cage(List<Cell> cells, String label) {
        String name = label.isEmpty() ? "#" + (root.path("cage").size() + 1) : label;
        ObjectNode cage = add("cage").put("outlineC", twin.colour()).put("fontC", twin.colour());
        PuzzleDocument.names(cells, grid).forEach(cage.put("value", name).putArray("cells")::add);
    }

    private void text(List<String> cells, String text, double size) {
        ObjectNode label = add("text").put("value", text).put("fontC", "#000000");
        cells.forEach(label.put("size", size).putArray("cells")::add);
    }

    private ObjectNode add(String key) {
        return root.withArrayProperty(key).addObject().put("fromConstraint", twin.name());
    }
}
