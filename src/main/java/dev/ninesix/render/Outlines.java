package dev.ninesix.render;

import dev.ninesix.model.Cell;
import dev.ninesix.model.Pair;
import dev.ninesix.model.PuzzleType;
import dev.ninesix.model.constraint.Cage;
import dev.ninesix.model.constraint.Constraint;
import dev.ninesix.model.constraint.Region;
import dev.ninesix.model.constraint.Renban;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * The clues that enclose cells. Outlines that overlap are nested, and the pieces of a group that is not joined share a
 * letter.
 */
final class Outlines {
    private static final double INSET = 5;
    private static final double NESTING = 3.6;
    private static final int DEPTHS = 4;
    private static final double LABEL_SIZE = 15;
    private static final double TIE_START = 29;

    private final Svg svg;
    private final Squares squares;
    private final Theme theme;

    /** For each cell, a bit for each depth at which an outline runs through it. */
    private final int[] depths;

    private final Map<Cell, List<String>> labels = new TreeMap<>();
    private int lettersUsed;

    Outlines(Svg svg, Squares squares, Theme theme) {
        this.svg = svg;
        this.squares = squares;
        this.theme = theme;
        this.depths = new int[squares.grid().cellCount()];
    }

    void draw(Clues clues) {
        int[] cagesOver = new int[depths.length];
        clues.cages.forEach(cage -> cage.cells().forEach(cell -> cagesOver[cell.index()]++));
        for (Cage cage : clues.cages) {
            outline(cage, 0).stroke(theme.ink(), 1.2).set("stroke-dasharray", "4.5 3.5");
            label(cage, cage.sum() == null ? "" : String.valueOf(cage.sum()), cell -> cagesOver[cell.index()] == 1);
        }
        for (Renban renban : clues.renbans) {
            renban(renban);
        }
        // Shading alone shows hyper's windows, which never touch, unless parity marks cover it.
        boolean windows =
                squares.grid().size() == 9 && PuzzleType.HYPER.implied().containsAll(clues.regions);
        if (!windows || !clues.parities.isEmpty()) {
            for (Region region : clues.regions) {
                outline(region, 0)
                        .stroke(theme == Theme.PRINT ? theme.ink() : "#2b7d3e", 3)
                        .set("stroke-dasharray", "0.1 5.5")
                        .roundEnds();
                label(region, "", cell -> true);
            }
        }
        clues.jigsaw.forEach(region -> label(region, "", cell -> true));
        labels.forEach(this::write);
    }

    /** Setters draw a renban as a line, which may step across a corner. A short tie shows each such step. */
    private void renban(Renban renban) {
        String colour = theme.clue(renban.kind(), theme.ink());
        outline(renban, 10).stroke(colour, theme == Theme.PRINT ? 1.8 : 2.6);
        if (squares.pieces(renban.cells()).size() == 1
                || !Pair.along(renban.cells()).allMatch(squares::areAround)) {
            label(renban, "", cell -> true);
            return;
        }
        Pair.along(renban.cells())
                .filter(step -> !squares.grid().touch(step.first(), step.second()))
                .forEach(step -> {
                    Point from = squares.centre(step.first());
                    Point to = squares.centre(step.second());
                    svg.path(Svg.through(List.of(from.toward(to, TIE_START), to.toward(from, TIE_START))))
                            .stroke(colour, 5)
                            .roundEnds();
                });
    }

    private Svg.Element outline(Constraint group, double radius) {
        int taken =
                group.cells().stream().mapToInt(cell -> depths[cell.index()]).reduce(0, (a, b) -> a | b);
        int depth = Math.min(Integer.numberOfTrailingZeros(~taken), DEPTHS - 1);
        group.cells().forEach(cell -> depths[cell.index()] |= 1 << depth);
        return svg.path(squares.outline(group.cells(), INSET + depth * NESTING, radius))
                .showing(group.kind());
    }

    /** Puts the text in the first cell of each piece where no other group could claim it, if there is one. */
    private void label(Constraint group, String text, Predicate<Cell> own) {
        List<List<Cell>> pieces = squares.pieces(group.cells());
        String label = pieces.size() == 1 ? text : text + letter(lettersUsed++);
        if (!label.isEmpty()) {
            for (List<Cell> piece : pieces) {
                Cell cell = piece.stream().filter(own).findFirst().orElse(piece.getFirst());
                labels.computeIfAbsent(cell, any -> new ArrayList<>()).add(label);
            }
        }
    }

    private static String letter(int index) {
        return (index < 26 ? "" : letter(index / 26 - 1)) + (char) ('a' + index % 26);
    }

    private void write(Cell cell, List<String> texts) {
        String text = String.join(", ", texts);
        double fontSize = Math.min(LABEL_SIZE, (Squares.SIDE - 8) / (Text.DIGIT_WIDTH * text.length()));
        double width = Text.DIGIT_WIDTH * fontSize * text.length() + 3;
        Point centre =
                squares.centre(cell).plus(2.2 + (width - Squares.SIDE) / 2, 2.2 + (LABEL_SIZE - Squares.SIDE) / 2);
        svg.box(centre, width, LABEL_SIZE).fill(Theme.PAPER);
        svg.text(centre, text, fontSize, theme.ink()).set("class", "label");
    }
}
