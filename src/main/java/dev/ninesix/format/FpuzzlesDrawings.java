package dev.ninesix.format;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ninesix.document.PuzzleDocument;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Pair;
import dev.ninesix.model.Ray;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.kind.Figure;
import dev.ninesix.model.kind.Notation;
import java.util.List;

/** Draws a clue with the plain shapes of f-puzzles, for a player that does not know its rule. Each names that rule. */
record FpuzzlesDrawings(ObjectNode root, SquareGrid grid, Notation.Twin twin) {

    void draw(Figure figure) {
        switch (figure) {
            case Figure.Line line -> {
                line(line.cells(), line.stroke() == Figure.Stroke.THIN ? 0.1 : 0.3);
                cap(line.start(), line.cells().getFirst());
                cap(line.end(), line.cells().getLast());
            }
            case Figure.Outline outline
            when !outline.dashed() && grid.isPath(outline.cells()) -> line(outline.cells(), 0.3);
            case Figure.Outline outline -> cage(outline.cells(), outline.label());
            case Figure.Shade shade -> cage(shade.cells(), "");
            case Figure.Tint tint -> cage(tint.cells(), "");
            case Figure.Badges badges -> cage(badges.cells(), "");
            case Figure.Border border -> cage(border.cells(), "");
            case Figure.OnEdge mark ->
                text(
                        PuzzleDocument.names(mark.cells().cells(), grid),
                        mark.sign() == Figure.Sign.CHEVRON ? chevron(mark.cells()) : mark.label());
            case Figure.Outside clue ->
                text(
                        List.of(FpuzzlesWriter.place(
                                Ray.through(clue.cells(), grid).orElseThrow())),
                        String.valueOf(clue.number()));
        }
    }

    private String chevron(Pair cells) {
        boolean forward = cells.equals(cells.sorted());
        return grid.row(cells.first()) == grid.row(cells.second()) ? (forward ? ">" : "<") : (forward ? "∨" : "∧");
    }

    private void line(List<Cell> cells, double width) {
        PuzzleDocument.names(cells, grid)
                .forEach(add("line")
                        .put("outlineC", twin.colour())
                        .put("width", width)
                        .putArray("lines")
                        .addArray()::add);
    }

    private void cap(Figure.Cap cap, Cell cell) {
        if (cap != Figure.Cap.PLAIN) {
            ObjectNode circle = add("circle")
                    .put("outlineC", twin.colour())
                    .put("width", 0.8)
                    .put("height", 0.8);
            circle.put("baseC", cap == Figure.Cap.BULB ? twin.colour() : "#FFFFFF00")
                    .putArray("cells")
                    .add(grid.name(cell));
        }
    }

    /** The pieces of a cage have nothing to join them, so they share a number. */
    private void cage(List<Cell> cells, String label) {
        String name = label.isEmpty() ? "#" + (root.path("cage").size() + 1) : label;
        PuzzleDocument.names(cells, grid)
                .forEach(add("cage")
                        .put("outlineC", twin.colour())
                        .put("fontC", twin.colour())
                        .put("value", name)
                        .putArray("cells")::add);
    }

    private void text(List<String> cells, String text) {
        cells.forEach(add("text")
                .put("value", text)
                .put("fontC", "#000000")
                .put("size", 0.7)
                .putArray("cells")::add);
    }

    private ObjectNode add(String key) {
        return root.withArrayProperty(key).addObject().put("fromConstraint", twin.name());
    }
}
