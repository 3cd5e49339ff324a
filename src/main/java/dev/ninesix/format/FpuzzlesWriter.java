package dev.ninesix.format;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ninesix.document.PuzzleDocument;
import dev.ninesix.model.Board;
import dev.ninesix.model.Cell;
import dev.ninesix.model.House;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.constraint.AllDotsGiven;
import dev.ninesix.model.constraint.AllXvGiven;
import dev.ninesix.model.constraint.AntiKing;
import dev.ninesix.model.constraint.AntiKnight;
import dev.ninesix.model.constraint.Arrow;
import dev.ninesix.model.constraint.BlackDot;
import dev.ninesix.model.constraint.Cage;
import dev.ninesix.model.constraint.Connector;
import dev.ninesix.model.constraint.Constraint;
import dev.ninesix.model.constraint.ConstraintKind;
import dev.ninesix.model.constraint.Diagonal;
import dev.ninesix.model.constraint.Jigsaw;
import dev.ninesix.model.constraint.NonConsecutive;
import dev.ninesix.model.constraint.Palindrome;
import dev.ninesix.model.constraint.Parity;
import dev.ninesix.model.constraint.Region;
import dev.ninesix.model.constraint.Renban;
import dev.ninesix.model.constraint.Sandwich;
import dev.ninesix.model.constraint.Thermo;
import dev.ninesix.model.constraint.VMark;
import dev.ninesix.model.constraint.Whisper;
import dev.ninesix.model.constraint.WhiteDot;
import dev.ninesix.model.constraint.XMark;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Writes a sudoku as f-puzzles JSON. It never holds the solution, so a link to a ranked puzzle spoils nothing. */
final class FpuzzlesWriter {
    private final SquareGrid grid;
    private final ObjectNode root = JsonNodeFactory.instance.objectNode();
    private final List<ObjectNode> cells = new ArrayList<>();
    private final Set<Set<Cell>> regions = new HashSet<>();

    private FpuzzlesWriter(SquareGrid grid) {
        this.grid = grid;
    }

    static String write(Puzzle puzzle, Credits credits) {
        boolean dots = puzzle.has(ConstraintKind.WHITE_DOT) || puzzle.has(ConstraintKind.BLACK_DOT);
        if (dots && puzzle.has(ConstraintKind.NON_CONSECUTIVE)) {
            throw FormatException.unsupported(
                    "f-puzzles cannot hold non-consecutive together with dots: there a dot lifts that rule from its edge");
        }
        FpuzzlesWriter writer = new FpuzzlesWriter(puzzle.grid());
        writer.heading(puzzle, credits);
        writer.givens(puzzle.givens());
        puzzle.constraints().stream().distinct().forEach(writer::add);
        return writer.root.toString();
    }

    private void heading(Puzzle puzzle, Credits credits) {
        root.put("size", grid.size());
        if (credits.title() != null) {
            root.put("title", credits.title());
        }
        if (credits.author() != null) {
            root.put("author", credits.author());
        }
        root.put("ruleset", Ruleset.of(puzzle));
    }

    private void givens(Board givens) {
        ArrayNode rows = root.putArray("grid");
        for (House row : grid.lines().subList(0, grid.size())) {
            ArrayNode inRow = rows.addArray();
            for (Cell cell : row.cells()) {
                cells.add(inRow.addObject());
                if (givens.isFilled(cell)) {
                    cells.getLast().put("value", givens.get(cell)).put("given", true);
                }
            }
        }
    }

    private void add(Constraint constraint) {
        switch (constraint) {
            case Diagonal diagonal ->
                root.put(diagonal.direction() == Diagonal.Direction.MAIN ? "diagonal-" : "diagonal+", true);
            case Region region -> group("extraregion", region.cells());
            case Jigsaw region -> jigsaw(region);
            case AntiKnight rule -> root.put("antiknight", true);
            case AntiKing rule -> root.put("antiking", true);
            case NonConsecutive rule -> root.put("nonconsecutive", true);
            case XMark mark -> group("xv", mark.cells()).put("value", "X");
            case VMark mark -> group("xv", mark.cells()).put("value", "V");
            case AllXvGiven rule -> root.withArrayProperty("negative").add("xv");
            case WhiteDot dot -> group("difference", dot.cells());
            case BlackDot dot -> group("ratio", dot.cells());
            case AllDotsGiven rule ->
                root.put("nonconsecutive", true).withArrayProperty("negative").add("ratio");
            case Whisper whisper ->
                twinned("whispers", whisper, "German Whispers", "#67F067")
                        .put("value", String.valueOf(Whisper.gap(grid.size())));
            case Palindrome palindrome -> line("palindrome", palindrome);
            case Renban renban -> twinned("renban", renban, "Renban", "#F067F0");
            case Cage cage -> cage(cage);
            case Parity marks ->
                marks.cells().forEach(cell -> clue(marks.kind().slug()).put("cell", grid.name(cell)));
            case Thermo thermo -> line("thermometer", thermo);
            case Arrow arrow -> line("arrow", arrow).putArray("cells").add(grid.name(arrow.circle()));
            case Sandwich sandwich -> sandwich(sandwich);
            case Connector connector -> throw new IllegalArgumentException("a sudoku has no connectors");
        }
    }

    private void jigsaw(Jigsaw region) {
        if (regions.add(Set.copyOf(region.cells()))) {
            region.cells().forEach(cell -> cells.get(cell.index()).put("region", regions.size() - 1));
        }
    }

    private void cage(Cage cage) {
        ObjectNode clue = group("killercage", cage.cells());
        if (cage.sum() != null) {
            clue.put("value", String.valueOf(cage.sum()));
        }
    }

    private void sandwich(Sandwich sandwich) {
        House line = sandwich.line(grid).orElseThrow();
        String place = line.kind() == House.Kind.ROW ? "R" + line.number() + "C0" : "R0C" + line.number();
        clue("sandwichsum").put("cell", place).put("value", String.valueOf(sandwich.sum()));
    }

    /** SudokuPad skips these rules, so each is also written as a plain drawing. */
    private ObjectNode twinned(String key, Constraint constraint, String name, String colour) {
        line("line", constraint)
                .put("outlineC", colour)
                .put("width", 0.3)
                .put("isNewConstraint", true)
                .put("fromConstraint", name);
        return line(key, constraint);
    }

    private ObjectNode line(String key, Constraint constraint) {
        ObjectNode clue = clue(key);
        PuzzleDocument.names(constraint.cells(), grid)
                .forEach(clue.putArray("lines").addArray()::add);
        return clue;
    }

    private ObjectNode group(String key, List<Cell> members) {
        ObjectNode clue = clue(key);
        PuzzleDocument.names(members, grid).forEach(clue.putArray("cells")::add);
        return clue;
    }

    private ObjectNode clue(String key) {
        return root.withArrayProperty(key).addObject();
    }
}
