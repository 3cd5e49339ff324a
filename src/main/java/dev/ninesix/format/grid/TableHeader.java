package dev.ninesix.format.grid;

import dev.ninesix.model.Fault;
import dev.ninesix.model.Refusal;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The header of a table that has a puzzle in each row, which says what the other grids in a row are not. */
public record TableHeader(RowSplitter cut, List<String> names, List<Integer> puzzles) {
    private static final int LONGEST_HEADER = 1000;
    private static final int SHORTEST_GRID = 16;
    private static final Pattern PUZZLE = Pattern.compile(
            "(?i)(?:sudoku[ _-]?)?(?:puzzles?|quiz(?:zes)?|questions?|problems?|givens|grids?|boards?|sudokus?)(?:[ _-]?(?:string|grid))?");

    private static final Pattern NO_PUZZLE =
            Pattern.compile("(?i)id$|hash|seed|sol|answer|mask|state|progress|partial|current");

    /** Empty unless the line is a row of names, of which one is a word for a puzzle. */
    public static Optional<TableHeader> of(String line) {
        if (line.length() > LONGEST_HEADER || !PUZZLE.matcher(line).find()) {
            return Optional.empty();
        }
        for (RowSplitter cut : List.of(RowSplitter.TABS, RowSplitter.SEMICOLONS, RowSplitter.COMMAS)) {
            List<String> record = cut.record(line);
            List<String> names = (record.isEmpty() ? List.of(line) : record)
                    .stream().map(name -> name.replace("\"", "").strip()).toList();
            List<Integer> puzzles = IntStream.range(0, names.size())
                    .filter(i -> PUZZLE.matcher(names.get(i)).matches())
                    .boxed()
                    .toList();
            if (!puzzles.isEmpty() && names.stream().allMatch(name -> CellSymbols.countPlain(name) < 8)) {
                return Optional.of(new TableHeader(cut, names, puzzles));
            }
        }
        return Optional.empty();
    }

    /** The row with its puzzle first, and without the ids, solutions and masks that look like one. */
    public String essentials(String row) {
        List<String> fields = cut.record(row);
        if (fields.size() < names.size()
                || names.stream().filter(name -> !name.isEmpty()).count() < 2) {
            return row;
        }
        int puzzle = puzzles.stream()
                .filter(i -> fields.get(i).length() >= SHORTEST_GRID)
                .findFirst()
                .orElse(-1);
        if (puzzle < 0) {
            if (puzzles.stream().allMatch(i -> fields.get(i).isBlank())
                    && fields.stream().anyMatch(TableHeader::isOtherGrid)) {
                throw Fault.INVALID_PUZZLE.because(
                        "the column " + Refusal.quote(names.get(puzzles.getFirst())) + " is empty");
            }
            return row;
        }
        StringBuilder kept = new StringBuilder(fields.get(puzzle));
        for (int i = 0; i < fields.size(); i++) {
            // Any other grid is left for the reader to judge. One of 16 digits cannot be told from an id.
            boolean spare = (i < names.size() && NO_PUZZLE.matcher(names.get(i)).find())
                    || fields.get(i).strip().length() == SHORTEST_GRID;
            if (i != puzzle && !(spare && isOtherGrid(fields.get(i)))) {
                kept.append('\t').append(fields.get(i));
            }
        }
        return kept.toString();
    }

    private static boolean isOtherGrid(String field) {
        String cells = field.strip();
        FieldGrid layer = CellSymbols.isGridLength(cells.length()) ? FieldGrid.of(CellSymbols.each(cells), 0) : null;
        return layer != null && layer.content() != FieldGrid.GridContent.MAP;
    }
}
