package dev.ninesix.document;

import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.model.Board;
import dev.ninesix.model.Family;
import dev.ninesix.model.Geometry;
import dev.ninesix.model.Hex;
import dev.ninesix.model.HexBoard;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.Refusal;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.WellFormed;
import dev.ninesix.model.constraint.Constraint;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Reads puzzles and boards in every form that people send. A {@link Refusal} points at the field from the root of the input.
 */
public final class DocumentReader {
    private static final int USUAL_SIZE = 9;
    private static final List<String> FIELDS = List.of("type", "size", "givens", "constraints", "hexes", "pool");
    private static final List<String> HEX_FIELDS = List.of("q", "r");

    /** What a response adds to the document, so that any puzzle can be sent back as it came. */
    private static final List<String> READ_ONLY = List.of(
            "id",
            "difficulty",
            "rating",
            "effort",
            "techniques",
            "unique",
            "seed",
            "mixWith",
            "layout",
            "generator",
            "createdAt",
            "title",
            "author",
            "solution",
            "challenge");

    private final int mostConstraints;
    private final int mostHexagons;
    private final Function<Field, Board> gridText;

    /** The function reads a field that holds a sudoku's cells as text. */
    public DocumentReader(int mostConstraints, int mostHexagons, Function<Field, Board> gridText) {
        this.mostConstraints = mostConstraints;
        this.mostHexagons = mostHexagons;
        this.gridText = gridText;
    }

    /** For documents that the service wrote, which stay readable when a limit is lowered. */
    public static DocumentReader unlimited() {
        return new DocumentReader(Integer.MAX_VALUE, Integer.MAX_VALUE, text -> {
            throw text.unreadable("expected an array of cells");
        });
    }

    public Puzzle puzzle(Field document) {
        document.object(FIELDS, READ_ONLY);
        PuzzleType type = document.get("type").orElse(name -> name.constant(PuzzleType.class), PuzzleType.CLASSIC);
        Geometry geometry = type.family() == Family.SHESTOKU ? hexagons(document) : grid(document);
        List<Constraint> constraints = atMost(mostConstraints, "constraints", document.get("constraints")).stream()
                .map(constraint -> ConstraintReader.read(constraint, geometry))
                .toList();
        Field listed = document.get("givens");
        Board givens = listed.isBlank() ? Board.empty(geometry.cellCount()) : board(listed, geometry);
        return within(document, () -> new Puzzle(type, geometry, givens, constraints));
    }

    /** A flat array, rows as nested arrays, or a sudoku as text; an empty cell is 0 or null. */
    public Board board(Field field, Geometry geometry) {
        if (field.isText() && geometry.family() == Family.SUDOKU) {
            Board board = gridText.apply(field);
            checkCount(field, board.cellCount(), geometry);
            for (int i = 0; i < board.cellCount(); i++) {
                checkValue(field, i, board.get(i), geometry);
            }
            return board;
        }
        field.expect(field.isArray(), "an array of numbers");
        int[] plain = field.plainNumbers(geometry.highestEntry());
        if (plain != null) {
            checkCount(field, plain.length, geometry);
            return Board.of(plain);
        }
        List<Field> cells = flatten(field.items(), geometry);
        int[] values = new int[cells.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = cells.get(i).isPresent() ? cells.get(i).integer() : 0;
        }
        checkCount(field, values.length, geometry);
        for (int i = 0; i < values.length; i++) {
            checkValue(cells.get(i), i, values[i], geometry);
        }
        return Board.of(values);
    }

    private static List<Field> flatten(List<Field> items, Geometry geometry) {
        if (items.isEmpty() || !items.getFirst().isArray()) {
            return items;
        }
        List<Field> cells = new ArrayList<>();
        for (Field row : items) {
            row.expect(row.isArray(), "a row, as an array");
            List<Field> inRow = row.items();
            if (geometry.family() == Family.SUDOKU && inRow.size() != geometry.size()) {
                throw row.malformed(
                        "a row of the " + geometry + " has " + geometry.size() + " cells, not " + inRow.size());
            }
            cells.addAll(inRow);
        }
        return cells;
    }

    private static void checkCount(Field field, int count, Geometry geometry) {
        WellFormed.checkCount(geometry, count, field.pointer());
    }

    private static void checkValue(Field field, int index, int value, Geometry geometry) {
        if (!WellFormed.isEntry(geometry, value)) {
            throw WellFormed.badEntry(geometry, index, value).under(field.pointer());
        }
    }

    private static SquareGrid grid(Field document) {
        for (String name : List.of("hexes", "pool")) {
            if (!document.get(name).isBlank()) {
                throw document.get(name)
                        .malformed("a sudoku has no " + name + "; a Shestoku needs \"type\": \"shestoku\"");
            }
        }
        int size = document.get("size").orElse(Field::integer, USUAL_SIZE);
        return within(document, () -> SquareGrid.of(size));
    }

    private HexBoard hexagons(Field document) {
        List<Hex> hexes = atMost(mostHexagons, "hexagons", document.get("hexes")).stream()
                .map(hex -> new Hex(
                        hex.object(HEX_FIELDS).get("q").integer(), hex.get("r").integer()))
                .toList();
        List<Integer> pool =
                document.get("pool").items().stream().map(Field::integer).toList();
        HexBoard board = within(document, () -> new HexBoard(hexes, pool));
        int size = document.get("size").orElse(Field::integer, board.size());
        if (size != board.size()) {
            throw document.get("size")
                    .malformed("a Shestoku's size is its number of hexagons, so " + board.size() + ", not " + size);
        }
        return board;
    }

    private static List<Field> atMost(int most, String things, Field list) {
        List<Field> items = list.items();
        if (items.size() > most) {
            throw list.tooLarge("a puzzle may have " + most + " " + things + ", but this one has " + items.size());
        }
        return items;
    }

    /** The model points from the root of the document, which may stand anywhere in the input. */
    static <T> T within(Field document, Supplier<T> building) {
        try {
            return building.get();
        } catch (Refusal fault) {
            throw fault.under(document.pointer());
        }
    }
}
