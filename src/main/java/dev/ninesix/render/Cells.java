package dev.ninesix.render;

import dev.ninesix.model.Board;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Puzzle;
import java.util.Set;

/** Draws what squares and hexagons have in common: their numbers, and the marks on those in conflict. */
record Cells(Puzzle puzzle, Board board, Set<Cell> blamed, Theme theme) {
    private static final String CONFLICT_TINT = "#f01428";

    /** Translucent, so that the shading of a clue still shows. */
    void tintIfBlamed(Svg svg, Cell cell, String outline) {
        if (blamed.contains(cell) && theme == Theme.SCREEN) {
            svg.path(outline).fill(CONFLICT_TINT).set("fill-opacity", 0.2);
        }
    }

    /** Clears a thin line from around a number that it would strike out. */
    void halo(Svg svg, Cell cell, Point centre, double fontSize) {
        if (board.isFilled(cell)) {
            double width = fontSize
                            * Text.DIGIT_WIDTH
                            * String.valueOf(board.get(cell)).length()
                    + 4;
            svg.box(centre, width, fontSize * 0.86).set("rx", 8).fill(Theme.PAPER);
        }
    }

    /** A number in conflict is underlined as well as red, for print and for those who cannot see red. */
    void number(Svg svg, Cell cell, Point centre, double fontSize) {
        if (!board.isFilled(cell)) {
            return;
        }
        String number = String.valueOf(board.get(cell));
        boolean given = board.get(cell) == puzzle.givens().get(cell);
        String colour = blamed.contains(cell) ? theme.conflict() : given ? theme.ink() : theme.entry();
        Svg.Element text = svg.text(centre, number, fontSize, colour)
                .set("class", given ? "given" : "entry")
                .set("data-cell", puzzle.geometry().name(cell));
        if (given) {
            text.bold();
        }
        if (blamed.contains(cell)) {
            double width = fontSize * (Text.DIGIT_WIDTH * number.length() + 0.2);
            svg.box(centre.plus(0, fontSize * 0.53), width, 3.5)
                    .fill(colour)
                    .set("class", "conflict")
                    .set("data-cell", puzzle.geometry().name(cell));
        }
    }
}
