package dev.ninesix.format;

import static dev.ninesix.format.Samples.rows;
import static dev.ninesix.format.Samples.table;

import dev.ninesix.model.SquareGrid;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The ways in which people and programs write a grid, each made from the grid as one line with dots. */
enum GridLayout {
    DASHES(grid -> table(grid, " ", "-")),
    SIZE_LINE(grid -> side(grid) + " " + side(grid) + "\n" + table(grid, " ", "*")),
    NUMBERS(grid -> numbers(table(grid, " ", "0"))),
    SHEET(grid -> numbers(table(grid, ",", ""))),
    QUOTED_SHEET(grid -> eachRow(table(grid, "\";\"", ""), row -> "\"%2$s\"")),
    SHEET_WITH_TRAILING_FIELDS(grid -> eachRow(table(grid, ",", ""), row -> "%2$s,,,")),
    SHEET_IN_MARGINS(grid -> ",,,,\n" + eachRow(table(grid, ",", ""), row -> ",,%2$s,") + ",,,,\n"),
    ZEROS_IN_MARGINS(grid -> "\t\t\n" + eachRow(table(grid, "\t", "0"), row -> "\t%2$s\t\t")),
    DATA_FRAME(grid ->
            "," + labels(grid, ",", column -> column - 1) + eachRow(table(grid, ",", ""), row -> (row - 1) + ",%2$s")),
    MARKDOWN(grid -> "| " + labels(grid, " | ", column -> "C" + column) + "|---".repeat(side(grid)) + "|\n"
            + eachRow(table(grid, " | ", " "), row -> "| %2$s |")),
    NUMBERED_COLUMNS(grid -> labels(grid, " ", column -> column) + table(grid, " ", ".")),
    LETTERED_ROWS(grid -> labels(grid, " ", column -> column)
            + eachRow(table(grid, " ", "."), row -> (char) ('A' + row - 1) + " | %2$s")),
    CHESSBOARD(grid -> eachRow(table(grid, " ", "."), row -> (side(grid) + 1 - row) + "  %2$s")),
    NAMED_ROWS(grid -> eachRow(table(grid, " ", "0"), row -> "Row %d: %s")),
    LISTED_ROWS(grid -> eachRow(table(grid, " ", "0"), row -> "%d. %s")),
    PYTHON(grid -> "board = np.array([" + nested(grid, "[%2$s],", "0") + "], dtype=int)"),
    PYTHON_WITH_NONE(grid -> "[\n" + nested(grid, "[%2$s],", "None") + "]"),
    C(grid -> "int grid[9][9] = {" + nested(grid, "{%2$s},", "0") + "};"),
    C_SHARP(grid -> "var b = new int[9, 9]\n{\n" + nested(grid, "  { %2$s }, // row %1$d", "0") + "};"),
    RUST(grid -> "let b = vec![\n" + nested(grid, "vec![%2$s],", "0") + "];"),
    CHARACTERS(grid -> "char[][] b = {"
            + eachRow(table(grid, "','", "."), row -> "{'%2$s'},").replace("\n", "") + "};"),
    JSON_ROWS(grid -> "{\"difficulty\": \"easy\", \"board\": " + json(grid, "null") + "}"),
    JSON_NESTED(grid -> "{\"reply\": {\"found\": [{\"value\": " + json(grid, "0") + "}], \"message\": \"ok\"}}"),
    JSON_OF_A_CELL_A_LINE(grid -> json(grid, "0").replaceAll("[\\[,]", "$0\n")),
    SPACES(grid -> rows(grid).replace('.', ' ').replaceAll(" +\n", "\n")),
    SPACED_SPACES(grid -> table(grid, " ", " ")),
    RULED_SPACES(grid -> "+---+\n"
            + eachRow(
                    table(grid, " ", " ")
                            .replaceAll("(?m)(. ){" + SquareGrid.of(side(grid)).boxWidth() + "}(?=.)", "$0| "),
                    row -> "| %2$s |"));

    @SuppressWarnings("ImmutableEnumChecker") // the functions hold no state
    private final UnaryOperator<String> writer;

    GridLayout(UnaryOperator<String> writer) {
        this.writer = writer;
    }

    String write(String grid) {
        return writer.apply(grid);
    }

    /** A space stands for a blank only where each digit takes one place. */
    boolean holds(int size) {
        return size <= 9 || !name().endsWith("SPACES");
    }

    private static int side(String grid) {
        return (int) Math.sqrt(grid.length());
    }

    /** @param format of the row's number and its text */
    private static String eachRow(String table, IntFunction<String> format) {
        List<String> rows = table.lines().toList();
        return IntStream.rangeClosed(1, rows.size())
                .mapToObj(row -> (format.apply(row) + "\n").formatted(row, rows.get(row - 1)))
                .collect(Collectors.joining());
    }

    private static String labels(String grid, String delimiter, IntFunction<Object> label) {
        return IntStream.rangeClosed(1, side(grid))
                .mapToObj(label)
                .map(String::valueOf)
                .collect(Collectors.joining(delimiter, "", "\n"));
    }

    private static String numbers(String text) {
        return Pattern.compile("[A-G]").matcher(text).replaceAll(letter -> "" + Integer.parseInt(letter.group(), 17));
    }

    private static String nested(String grid, String row, String blank) {
        return eachRow(numbers(table(grid, ", ", "0")).replaceAll("\\b0", blank), number -> row);
    }

    private static String json(String grid, String blank) {
        return "[" + nested(grid, "[%2$s]", blank).strip().replace("\n", ",") + "]";
    }
}
