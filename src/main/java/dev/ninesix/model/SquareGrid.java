package dev.ninesix.model;

import dev.ninesix.model.constraint.Constraint;
import dev.ninesix.model.message.Message;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The grid of a sudoku. There is one instance for each size, so its houses and pairs are worked out once. */
public final class SquareGrid implements Geometry {
    private static final Pattern NAME =
            Pattern.compile("\\s*R(\\d{1,3})[-_ ]?C(\\d{1,3})\\s*", Pattern.CASE_INSENSITIVE);
    private static final List<SquareGrid> ALL = List.of(
            new SquareGrid(2, 2),
            new SquareGrid(2, 3),
            new SquareGrid(2, 4),
            new SquareGrid(3, 3),
            new SquareGrid(3, 4),
            new SquareGrid(4, 4));

    private static final List<Integer> SIZES =
            ALL.stream().map(SquareGrid::size).toList();

    private final int size;
    private final int boxHeight;
    private final int boxWidth;
    private final List<Integer> digits;
    private final List<House> lines;
    private final List<House> linesAndBoxes;
    private final List<Pair> edges;
    private final List<Pair> corners;
    private final List<Pair> knightMoves;
    private final Map<String, Cell> byName;

    private SquareGrid(int boxHeight, int boxWidth) {
        this.size = boxHeight * boxWidth;
        this.boxHeight = boxHeight;
        this.boxWidth = boxWidth;
        this.digits = IntStream.rangeClosed(1, size).boxed().toList();
        this.linesAndBoxes = Stream.of(
                        houses(House.Sort.ROW, this::row),
                        houses(House.Sort.COLUMN, this::column),
                        houses(House.Sort.BOX, this::box))
                .flatMap(Function.identity())
                .toList();
        this.lines = linesAndBoxes.subList(0, 2 * size);
        this.edges = pairsApart(0, 1);
        this.corners = pairsApart(1, 1);
        this.knightMoves = pairsApart(1, 2);
        this.byName = cells().stream().collect(Collectors.toMap(this::name, cell -> cell));
    }

    public static SquareGrid of(int size) {
        if (!SIZES.contains(size)) {
            throw Fault.INVALID_PUZZLE.at("/size", "a sudoku has size " + Refusal.choices(SIZES) + ", not " + size);
        }
        return ALL.get(SIZES.indexOf(size));
    }

    public static List<Integer> sizes() {
        return SIZES;
    }

    @Override
    public Family family() {
        return Family.SUDOKU;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public int cellCount() {
        return size * size;
    }

    @Override
    public List<Integer> values() {
        return digits;
    }

    @Override
    public int highestEntry() {
        return size;
    }

    public int boxHeight() {
        return boxHeight;
    }

    public int boxWidth() {
        return boxWidth;
    }

    /** Rows, columns and boxes are counted from 0 here, and from 1 in names. */
    public Cell at(int row, int column) {
        return new Cell(row * size + column);
    }

    public int row(Cell cell) {
        return cell.index() / size;
    }

    public int column(Cell cell) {
        return cell.index() % size;
    }

    public int box(Cell cell) {
        return row(cell) / boxHeight * boxHeight + column(cell) / boxWidth;
    }

    /** The rows, then the columns. */
    public List<House> lines() {
        return lines;
    }

    /** The rows, the columns, and then the boxes unless the puzzle's jigsaw regions replace them. */
    public List<House> houses(Puzzle puzzle) {
        return puzzle.constraints().stream().anyMatch(Constraint::replacesBoxes) ? lines : linesAndBoxes;
    }

    @Override
    public List<Pair> edges() {
        return edges;
    }

    /** For each cell, the number of its box, or of the jigsaw region in its place. */
    public int[] regions(Puzzle puzzle) {
        int[] regions = cells().stream().mapToInt(this::box).toArray();
        for (Constraint constraint : puzzle.constraints()) {
            if (constraint.replacesBoxes()) {
                int number = Collections.min(constraint.cells()).index();
                constraint.cells().forEach(cell -> regions[cell.index()] = number);
            }
        }
        return regions;
    }

    /** The cell with those to its right and below it, in index order; none in the last row or column. */
    public List<Cell> block(Cell corner) {
        int first = corner.index();
        return contains(row(corner) + 1, column(corner) + 1)
                ? Cell.listOf(first, first + 1, first + size, first + size + 1)
                : List.of();
    }

    /** The cells that share an edge with this one. */
    public List<Cell> neighbours(Cell cell) {
        return IntStream.of(-size, -1, 1, size)
                .map(step -> cell.index() + step)
                .filter(index -> index >= 0 && index < cellCount())
                .mapToObj(Cell::new)
                .filter(other -> touch(cell, other))
                .toList();
    }

    /** The pairs that touch at a corner only. */
    public List<Pair> corners() {
        return corners;
    }

    public List<Pair> knightMoves() {
        return knightMoves;
    }

    @Override
    public String name(Cell cell) {
        return "R" + (row(cell) + 1) + "C" + (column(cell) + 1);
    }

    @Override
    public Optional<Cell> cell(String name) {
        // A puzzle may name tens of thousands of cells, and a matcher for each keeps the collector busy.
        Cell known = byName.get(name);
        if (known != null) {
            return Optional.of(known);
        }
        Matcher parts = NAME.matcher(name);
        if (!parts.matches()) {
            return Optional.empty();
        }
        int row = Integer.parseInt(parts.group(1)) - 1;
        int column = Integer.parseInt(parts.group(2)) - 1;
        return contains(row, column) ? Optional.of(at(row, column)) : Optional.empty();
    }

    public boolean contains(int row, int column) {
        return row >= 0 && row < size && column >= 0 && column < size;
    }

    @Override
    public boolean touch(Cell a, Cell b) {
        return apart(a, b, 0, 1);
    }

    @Override
    public List<List<Cell>> distinctSets(Puzzle puzzle) {
        return houses(puzzle).stream().map(House::cells).toList();
    }

    @Override
    public void blame(ConflictCollector blame) {
        for (House house : houses(blame.puzzle())) {

            blame.repeats(
                    house.sort().slug(),
                    house.cells(),
                    (digit, times) -> new Message("conflict.repeat", digit, times, house.name()));
        }
    }

    @Override
    public String toString() {
        return size + "x" + size + " grid";
    }

    private Stream<House> houses(House.Sort kind, ToIntFunction<Cell> numbering) {
        return IntStream.range(0, size)
                .mapToObj(n -> new House(
                        kind,
                        n + 1,
                        cells().stream()
                                .filter(cell -> numbering.applyAsInt(cell) == n)
                                .toList()));
    }

    private List<Pair> pairsApart(int near, int far) {
        return cells().stream()
                .flatMap(a -> IntStream.range(a.index() + 1, Math.min(cellCount(), a.index() + far * size + far + 1))
                        .mapToObj(Cell::new)
                        .filter(b -> apart(a, b, near, far))
                        .map(b -> new Pair(a, b)))
                .toList();
    }

    /** Whether each cell of the line shares an edge or a corner with the next. */
    public boolean isPath(List<Cell> line) {
        return Pair.along(line).stream()
                .allMatch(step -> touch(step.first(), step.second()) || apart(step.first(), step.second(), 1, 1));
    }

    private boolean apart(Cell a, Cell b, int near, int far) {
        int rows = Math.abs(row(a) - row(b));
        int columns = Math.abs(column(a) - column(b));
        return Math.min(rows, columns) == near && Math.max(rows, columns) == far;
    }
}
