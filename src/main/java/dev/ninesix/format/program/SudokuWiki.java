package dev.ninesix.format.program;

import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.format.grid.CellSymbols;
import dev.ninesix.format.grid.PuzzleBuilder;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Fault;
import dev.ninesix.model.Refusal;
import dev.ninesix.model.SquareGrid;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The links of sudokuwiki.org, whose page names the rule, and its packed strings, whose first letter does. */
final class SudokuWiki {
    private static final int SIZE = 9;
    private static final int CELLS = 81;
    private static final int HIGHEST_STATE = 529;

    static PuzzleBuilder link(String page, String query) {
        Map<String, String> fields = new HashMap<>();
        for (String field : query.split("&(?:amp;)?", -1)) {
            String[] parts = field.split("=", 2);
            fields.put(parts[0].toLowerCase(Locale.ROOT), parts.length < 2 ? "" : LineFormat.decoded(parts[1]));
        }
        String board = fields.getOrDefault("bd", "");
        boolean packed = board.matches("[A-Z]\\d\\d?[A-Z].*");
        PuzzleBuilder builder = packed ? packed(board) : board.contains(",") ? killer(board) : plain(board);
        String name = page.toLowerCase(Locale.ROOT).replaceAll("\\.\\w+$|[^a-z]", "");
        if (name.contains("jigsaw")) {
            if (!board.startsWith("J")) {
                jigsaw(builder, fields.get("shape"), fields.getOrDefault("jigmap", ""));
            }
        } else if (name.contains("killer")) {
            if (!board.startsWith("L") && !board.contains(",")) {
                throw Fault.UNSUPPORTED_RULE.because("this link to SudokuWiki's killer page holds no cages");
            }
        } else if (name.contains("sudokux")) {
            builder.imply(PuzzleType.DIAGONAL);
        } else if (name.contains("windoku")) {
            builder.imply(PuzzleType.HYPER);
        } else if (!name.matches("|(?:daily|print)?sudoku(?:solver|player|mobile)?")) {
            throw PuzzleBuilder.unmatched("SudokuWiki's page " + Refusal.quote(page));
        }
        return builder;
    }

    private static void jigsaw(PuzzleBuilder builder, @Nullable String shape, String map) {
        if (map.length() != CELLS || (shape != null && !shape.equals("33"))) {
            throw Fault.UNSUPPORTED_RULE.because(
                    "a numbered shape is one of SudokuWiki's own jigsaw layouts, which the link"
                            + " does not hold; send one with shape=33 and a jigmap of 81 regions");
        }
        builder.regions(map::charAt);
    }

    private static PuzzleBuilder plain(String board) {
        if (CellSymbols.isGridLength(board.length()) && CellSymbols.isPlain(board)) {
            return PuzzleBuilder.of(CellSymbols.board(board));
        }
        PuzzleBuilder builder = new PuzzleBuilder(SIZE);
        if (board.length() < 2 * CELLS) {
            throw Fault.INVALID_PUZZLE.because(
                    "SudokuWiki's bd holds 81 digits and blanks, or 162 characters, but this one is "
                            + Refusal.quote(board) + " and has " + board.length());
        }
        int[] cells = numbers(board, 2, 32);
        for (int cell = 0; cell < CELLS; cell++) {
            if (cells[cell] % 2 == 1) {
                if (Integer.bitCount(cells[cell]) != 2) {
                    throw damaged(cell);
                }
                builder.give(cell, Integer.numberOfTrailingZeros(cells[cell] - 1));
            }
        }
        return builder;
    }

    private static PuzzleBuilder killer(String board) {
        int comma = board.indexOf(',');
        PuzzleBuilder builder = new PuzzleBuilder(SIZE);
        cages(builder, numbers(board.substring(0, comma), 1, 36), numbers(board.substring(comma + 1), 2, 10));
        return builder;
    }

    static PuzzleBuilder packed(String text) {
        char rule = text.charAt(0);
        if ("SXWJL".indexOf(rule) < 0 || !text.startsWith("9B", 1)) {
            throw PuzzleBuilder.unmatched("SudokuWiki's header " + Refusal.quote(text.substring(0, 3)));
        }
        int[] cells = numbers(text.substring(3), rule == 'L' ? 4 : rule == 'J' ? 3 : 2, 36);
        PuzzleBuilder builder = new PuzzleBuilder(SIZE);
        for (int cell = 0; cell < CELLS; cell++) {
            int state = rule == 'L' || rule == 'J' ? cells[cell] % 1024 : cells[cell];
            int given = rule == 'L' ? state - SIZE : state;
            if (state > HIGHEST_STATE) {
                throw damaged(cell);
            }
            builder.give(cell, given >= 1 && given <= SIZE ? given : 0);
        }
        switch (rule) {
            case 'X' -> builder.imply(PuzzleType.DIAGONAL);
            case 'W' -> builder.imply(PuzzleType.HYPER);
            case 'J' -> builder.regions(cell -> cells[cell] / 1024);
            case 'L' ->
                cages(
                        builder,
                        Arrays.stream(cells).map(cell -> cell >> 16).toArray(),
                        Arrays.stream(cells).map(cell -> (cell >> 10) & 63).toArray());
            default -> {}
        }
        return builder;
    }

    /** A cage is a patch of one colour. */
    private static void cages(PuzzleBuilder builder, int[] colours, int[] sums) {
        UnionFind patches = new UnionFind(CELLS);
        builder.grid().edges().stream()
                .filter(edge ->
                        colours[edge.first().index()] == colours[edge.second().index()])
                .forEach(
                        edge -> patches.join(edge.first().index(), edge.second().index()));
        builder.cages(patches::of, cell -> sums[cell]);
    }

    private static int[] numbers(String text, int width, int radix) {
        if (text.length() != width * CELLS) {
            throw Fault.INVALID_PUZZLE.because("this SudokuWiki string has " + text.length()
                    + " characters for its cells, but needs " + width * CELLS);
        }
        int[] numbers = new int[CELLS];
        for (int i = 0; i < text.length(); i++) {
            int digit = Character.digit(text.charAt(i), radix);
            if (digit < 0) {
                throw damaged(i / width);
            }
            numbers[i / width] = numbers[i / width] * radix + digit;
        }
        return numbers;
    }

    private static Refusal damaged(int cell) {
        return Fault.INVALID_PUZZLE.because(
                SquareGrid.of(SIZE).name(new Cell(cell)) + " of this SudokuWiki string is damaged");
    }
}
