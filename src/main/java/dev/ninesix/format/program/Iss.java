package dev.ninesix.format.program;

import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.format.grid.CellSymbols;
import dev.ninesix.format.grid.PuzzleBuilder;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Fault;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.Ray;
import dev.ninesix.model.Refusal;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.constraint.AllDotsGiven;
import dev.ninesix.model.constraint.AllXvGiven;
import dev.ninesix.model.constraint.AntiKing;
import dev.ninesix.model.constraint.AntiKnight;
import dev.ninesix.model.constraint.Arrow;
import dev.ninesix.model.constraint.Between;
import dev.ninesix.model.constraint.BlackDot;
import dev.ninesix.model.constraint.Cage;
import dev.ninesix.model.constraint.Clone;
import dev.ninesix.model.constraint.ColumnIndex;
import dev.ninesix.model.constraint.Constraint;
import dev.ninesix.model.constraint.Contains;
import dev.ninesix.model.constraint.Diagonal;
import dev.ninesix.model.constraint.DisjointGroups;
import dev.ninesix.model.constraint.DoubleArrow;
import dev.ninesix.model.constraint.Entropic;
import dev.ninesix.model.constraint.EqualSums;
import dev.ninesix.model.constraint.GreaterThan;
import dev.ninesix.model.constraint.Jigsaw;
import dev.ninesix.model.constraint.LittleKiller;
import dev.ninesix.model.constraint.Lockout;
import dev.ninesix.model.constraint.Modular;
import dev.ninesix.model.constraint.Nabner;
import dev.ninesix.model.constraint.NonConsecutive;
import dev.ninesix.model.constraint.NumberedRoom;
import dev.ninesix.model.constraint.PairTable;
import dev.ninesix.model.constraint.Palindrome;
import dev.ninesix.model.constraint.ParityLine;
import dev.ninesix.model.constraint.PillArrow;
import dev.ninesix.model.constraint.Quadruple;
import dev.ninesix.model.constraint.Region;
import dev.ninesix.model.constraint.RegionSum;
import dev.ninesix.model.constraint.Renban;
import dev.ninesix.model.constraint.RowIndex;
import dev.ninesix.model.constraint.Sandwich;
import dev.ninesix.model.constraint.Skyscraper;
import dev.ninesix.model.constraint.SlowThermo;
import dev.ninesix.model.constraint.Sum;
import dev.ninesix.model.constraint.Thermo;
import dev.ninesix.model.constraint.VMark;
import dev.ninesix.model.constraint.WhiteDot;
import dev.ninesix.model.constraint.XMark;
import dev.ninesix.model.constraint.XSum;
import dev.ninesix.model.constraint.Zipper;
import dev.ninesix.model.kind.Direction;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The strings of Interactive Sudoku Solver: items of the form {@code .Name~argument~argument}. */
public final class Iss {
    static final String ITEM = "\\.++(?:[A-Za-z]{0,30}+(?:~\\w|~-|%7[Ee])|[A-Z][a-z][A-Za-z]{0,30}+(?![^.\\s\"]))";

    private static final Pattern OPENING = Pattern.compile("\\s*+" + ITEM);
    private static final Pattern REMAINDER = Pattern.compile("\\s*+(?:[^\\s~/:,;]*+~[^\\s,;]*+|\\.\\.?)\\s*+");
    private static final Pattern CELL_ARGUMENT = Pattern.compile("~\\s*+R\\wC\\w");
    private static final Pattern GIVEN = Pattern.compile("~R([1-9a-g])C([1-9a-g])_(\\d\\d?)(?![\\d_])");
    private static final Pattern SHAPE = Pattern.compile("\\.Shape~(\\d\\d?)x\\1(?:~(?:1-)?\\1)?(?=\\s*+(?:\\.|$))");

    private final PuzzleBuilder builder;
    private final SquareGrid grid;
    private final boolean boxes;

    /** Of two clues of one kind in one place, only the last counts. */
    private final Map<CluePosition, Constraint> placed = new LinkedHashMap<>();

    private boolean hasRegions;

    private record CluePosition(String item, List<Cell> cells) {}

    private Iss(PuzzleBuilder builder, boolean boxes) {
        this.builder = builder;
        this.grid = builder.grid();
        this.boxes = boxes;
    }

    public static boolean starts(String line) {
        return line.stripLeading().startsWith(".")
                && !CellSymbols.isPlain(line)
                && (line.contains("~R") || OPENING.matcher(line).lookingAt());
    }

    /** Whether the line holds further items, an empty one, or the rest of one that was folded. */
    public static boolean continues(String line) {
        return starts(line) || REMAINDER.matcher(line).matches();
    }

    /** Refuses text that no reader took, if it names a cell as an item does. */
    public static void refuseFragment(String text) {
        if (text.indexOf('~') >= 0 && CELL_ARGUMENT.matcher(text).find()) {
            throw Fault.UNREADABLE_REQUEST.because(Refusal.quote(text.strip())
                    + " looks like a broken piece of a string of Interactive Sudoku Solver");
        }
    }

    /** Whether both strings name a shape, or give one cell different digits. */
    public static boolean contradicts(String string, CharSequence other) {
        Map<List<Integer>, Integer> givens = givens(string);
        return (SHAPE.matcher(string).find() && SHAPE.matcher(other).find())
                || givens(other).entrySet().stream()
                        .anyMatch(given -> !givens.getOrDefault(given.getKey(), given.getValue())
                                .equals(given.getValue()));
    }

    /** Whether the string names another size than the grid's, or gives one of its givens another digit. */
    public static boolean contradicts(CharSequence string, Puzzle grid) {
        Matcher shape = SHAPE.matcher(string);
        return (shape.find() && Integer.parseInt(shape.group(1)) != grid.size())
                || givens(string).entrySet().stream().anyMatch(given -> {
                    int row = given.getKey().getFirst();
                    int column = given.getKey().getLast();
                    return !grid.grid().contains(row, column)
                            || !List.of(0, given.getValue())
                                    .contains(grid.givens().get(row * grid.size() + column));
                });
    }

    private static Map<List<Integer>, Integer> givens(CharSequence string) {
        return GIVEN.matcher(string)
                .results()
                .collect(Collectors.toMap(
                        given -> List.of(
                                Integer.parseInt(given.group(1), 17) - 1, Integer.parseInt(given.group(2), 17) - 1),
                        given -> Integer.valueOf(given.group(3)),
                        (first, second) -> first));
    }

    /** Reads the items, and adds them to the grid or the killer string beside them if there is one. */
    public static PuzzleBuilder read(String string, @Nullable Puzzle base) {
        String packed = string.replaceAll("\\s", "");
        // Beside a plain ~, an escaped one is part of a label.
        String text = packed.contains("~") ? packed : packed.replaceAll("%7[Ee]", "~");
        Matcher shape = SHAPE.matcher(text);
        boolean shaped = shape.find();
        List<String> items = List.of((shaped ? text.replace(shape.group(), "") : text).split("\\."));
        items.stream().filter(item -> item.startsWith("Shape~")).findFirst().ifPresent(other -> {
            throw PuzzleBuilder.unmatched(
                    Refusal.quote(other) + ", since a grid here is square, with as many digits as rows");
        });
        int size = base != null ? base.size() : shaped ? Integer.parseInt(shape.group(1)) : 9;
        Iss reader = new Iss(
                base == null ? new PuzzleBuilder(size) : PuzzleBuilder.of(base.givens()), !items.contains("NoBoxes"));
        if (base != null) {
            base.constraints().forEach(reader.builder::add);
            reader.hasRegions = base.constraints().stream().anyMatch(Jigsaw.class::isInstance);
        }
        for (String item : items) {
            Deque<String> parts = new ArrayDeque<>(List.of(item.split("~", -1)));
            reader.add(parts.removeFirst(), new IssArguments(item, parts, reader.grid));
        }
        if (!reader.boxes && !reader.hasRegions) {
            throw PuzzleBuilder.unmatched(
                    "\"NoBoxes\" without a \"Jigsaw\", since every grid here has boxes or regions");
        }
        reader.placed.values().forEach(reader.builder::add);
        return reader.builder;
    }

    private void add(String name, IssArguments args) {
        switch (name) {
            case "", "Given" -> args.rest().forEach(given -> give(given, args));
            // Only the search is steered by a priority, and outside an Or, an And is just its items.
            case "SearchPriority", "NoBoxes", "And", "End" -> args.rest();
            case "Jigsaw" -> jigsaw(args);
            case "Windoku" -> builder.imply(PuzzleType.HYPER);
            case "WhiteDot" -> neighbours(args, WhiteDot::new);
            case "BlackDot" -> neighbours(args, BlackDot::new);
            case "X" -> neighbours(args, XMark::new);
            case "V" -> neighbours(args, VMark::new);
            case "GreaterThan" -> neighbours(args, GreaterThan::new);
            case "Whisper" -> {
                int gap = args.hasNumber() ? args.number() : 5;
                builder.gapLine(args.cells(), gap);
            }
            case "XSum" -> fromBothEnds(name, args, XSum::new);
            case "Skyscraper" -> fromBothEnds(name, args, Skyscraper::new);
            case "NumberedRoom" -> fromBothEnds(name, args, NumberedRoom::new);
            case "Sandwich" -> place(name, args.number(), args.line(), Sandwich::new);
            case "LittleKiller" -> place(name, args.number(), diagonal(args.cell(args.next())), LittleKiller::new);
            case "Quad" -> {
                List<Cell> block = grid.block(args.cell(args.next()));
                place(name, args.numbers(args.rest()), block, Quadruple::new);
            }
            case "Pair", "PairX", "Binary", "BinaryX" -> pairs(name, args);
            default -> builder.add(constraint(name, args));
        }
        if (!args.rest().isEmpty()) {
            throw args.damaged();
        }
    }

    private Constraint constraint(String name, IssArguments args) {
        return switch (name) {
            case "AntiKnight" -> new AntiKnight();
            case "AntiKing" -> new AntiKing();
            case "AntiConsecutive" -> new NonConsecutive();
            case "DisjointSets" -> new DisjointGroups();
            case "StrictKropki" -> new AllDotsGiven();
            case "StrictXV" -> new AllXvGiven();
            case "Diagonal" -> new Diagonal(args.oneOf("1", "-1").equals("1") ? Direction.ANTI : Direction.MAIN);
            case "AllDifferent" -> new Region(args.cells());
            case "Thermo" -> new Thermo(args.cells());
            case "Arrow" -> new Arrow(args.cells());
            case "DoubleArrow" -> new DoubleArrow(args.cells());
            case "Renban" -> new Renban(args.cells());
            case "Palindrome" -> new Palindrome(args.cells());
            case "Between" -> new Between(args.cells());
            case "Zipper" -> new Zipper(args.cells());
            case "Entropic" -> new Entropic(args.cells());
            case "RegionSumLine" -> new RegionSum(args.cells());
            case "EqualSum" -> new EqualSums(args.groups("-"::equals));
            case "Indexing" ->
                args.oneOf("R", "C").equals("R") ? new RowIndex(args.cells()) : new ColumnIndex(args.cells());
            case "ContainAtLeast" -> {
                List<Integer> digits = args.numbers(List.of(args.next().split("_", -1)));
                yield new Contains(args.cells(), digits);
            }
            case "Cage", "Sum", "Modular", "Lockout", "PillArrow", "SameValues" -> numbered(name, args.number(), args);

            default -> throw PuzzleBuilder.unmatched(Refusal.quote(name) + " of Interactive Sudoku Solver");
        };
    }

    private Constraint numbered(String name, int number, IssArguments args) {

        List<Cell> cells = args.cells();
        return switch (name) {
            case "Cage" -> new Cage(cells, number == 0 ? null : number);
            case "Sum" -> new Sum(cells, number);
            case "Modular" -> number == 2 ? new ParityLine(cells) : args.when(number == 3, () -> new Modular(cells));
            case "Lockout" -> args.when(number == grid.size() / 2, () -> new Lockout(cells));
            case "PillArrow" ->
                args.when(
                        number < cells.size(),
                        () -> new PillArrow(List.of(
                                cells.stream().limit(number).sorted().toList(), cells.subList(number, cells.size()))));
            // Larger sets may hold their digits in any order.
            default ->
                args.when(
                        number == cells.size(),
                        () -> new Clone(cells.stream().map(List::of).toList()));
        };
    }

    private void give(String given, IssArguments args) {
        List<String> parts = List.of(given.split("_", -1));
        List<Integer> digits = args.numbers(parts.subList(1, parts.size()));
        if (digits.isEmpty() || !grid.values().containsAll(digits)) {
            throw args.damaged();
        }
        builder.allow(args.cell(parts.getFirst()).index(), digits::contains);
    }

    /** Beside boxes, its pieces are extra regions. One symbol may stand for all the cells that are in none. */
    private void jigsaw(IssArguments args) {
        List<String> all = args.rest();
        if (all.isEmpty() || all.getLast().length() != grid.cellCount()) {
            throw args.damaged();
        }
        if (!boxes) {
            builder.regions(all.getLast()::charAt);
            hasRegions = true;
            return;
        }
        Collection<List<Cell>> pieces = builder.groups(all.getLast()::charAt).values();
        if (pieces.stream().filter(piece -> piece.size() != grid.size()).count() > 1) {
            throw args.damaged();
        }
        pieces.stream()
                .filter(piece -> piece.size() == grid.size())
                .map(Region::new)
                .forEach(builder::add);
    }

    /** Every two cells of the list that share an edge have the mark, the earlier one first. */
    private void neighbours(IssArguments args, Function<List<Cell>, Constraint> mark) {
        List<Cell> cells = args.cells();
        Set<Cell> later = new HashSet<>(cells);
        int marks = 0;
        for (Cell cell : cells) {
            for (Cell other : later.remove(cell) ? grid.neighbours(cell) : List.<Cell>of()) {
                if (later.contains(other)) {
                    builder.add(mark.apply(List.of(cell, other)));
                    marks++;
                }
            }
        }
        if (marks == 0) {
            throw args.damaged();
        }
    }

    private <T> void place(String name, T value, List<Cell> cells, BiFunction<List<Cell>, T, Constraint> clue) {
        placed.put(new CluePosition(name, cells), clue.apply(cells, value));
    }

    private void fromBothEnds(String name, IssArguments args, BiFunction<List<Cell>, Integer, Constraint> clue) {
        List<Cell> line = args.line();
        for (List<Cell> cells : List.of(line, line.reversed())) {
            if (args.hasNumber()) {
                place(name, args.number(), cells, clue);
            } else if (args.hasNext()) {
                args.oneOf("");
            }
        }
    }

    /** Each side of the grid has its diagonals turn the same way, clockwise from the left side, whose run down. */
    private List<Cell> diagonal(Cell first) {
        int last = grid.size() - 1;
        int row = grid.row(first);
        int column = grid.column(first);
        int down = (column == 0 && row < last) || row == 0 ? 1 : -1;
        int right = column == 0 || (row == last && column < last) ? 1 : -1;
        return new Ray(row - down, column - right, down, right).cells(grid);
    }

    /** The key has a bit for each ordered pair of digits, low bit first in characters of base 64. */
    private void pairs(String name, IssArguments args) {
        String key = args.next();
        String alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"
                + (name.startsWith("Pair") ? "-_" : "_-");
        if (key.chars().anyMatch(c -> alphabet.indexOf(c) < 0)) {
            throw args.damaged();
        }
        List<List<Integer>> allowed = builder.pairs((a, b) -> {
            int bit = (a - 1) * grid.size() + b - 1;
            return bit / 6 < key.length() && (alphabet.indexOf(key.charAt(bit / 6)) & (1 << (bit % 6))) != 0;
        });
        boolean nabner = allowed.equals(builder.pairs((a, b) -> Math.abs(a - b) > 1));
        boolean slow = allowed.equals(builder.pairs((a, b) -> a <= b));
        for (List<Cell> cells : args.groups(argument -> argument.isEmpty() || argument.startsWith("_"))) {
            if (name.endsWith("X") && (nabner || cells.size() > 2)) {
                builder.add(args.when(nabner, () -> new Nabner(cells)));
            } else {
                builder.add(slow ? new SlowThermo(cells) : new PairTable(cells, allowed));
            }
        }
    }
}
