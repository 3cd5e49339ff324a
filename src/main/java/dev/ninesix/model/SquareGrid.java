package dev.ninesix.model;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntBinaryOperator;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The cells of a sudoku: one square grid, or several of one size that overlap. Only the cells that exist are numbered. */
public final class SquareGrid implements Geometry {
    /** Those that puzzles are published in, and that a bare grid of text is taken for. */
    public static final List<Integer> USUAL_SIZES = List.of(4, 6, 8, 9, 12, 16);

    public static final int SMALLEST = 3;
    public static final int LARGEST = 16;

    /** The solver keeps a cell's number in nine bits. */
    public static final int MOST_CELLS = 512;

    private static final int MOST_GRIDS = 9;
    private static final List<Place> ALONE = List.of(new Place(0, 0));

    /** A lone grid of each size is built once. */
    private static final Map<Integer, SquareGrid> BY_SIZE = new ConcurrentHashMap<>();

    private final int size;
    private final List<Place> grids;
    private final Place[] places;

    /** By row and column, the number of the cell, or -1. */
    private final int[][] indexes;

    private final List<Integer> digits;
    private final List<Frame<House>> frames;
    private final List<House> lines;
    private final List<House> linesAndBoxes;
    private final List<Pair> edges;
    private final List<Pair> corners;
    private final List<Pair> knightMoves;
    private final Map<String, Cell> byName;

    private SquareGrid(int size, List<Place> grids) {
        this.size = size;
        this.grids = grids;
        places = grids.stream()
                .flatMap(grid -> IntStream.range(0, size * size).mapToObj(i -> grid.plus(i / size, i % size)))
                .distinct()
                .sorted()
                .toArray(Place[]::new);
        indexes = new int[grids.getLast().row() + size]
                [grids.stream().mapToInt(Place::column).max().orElseThrow() + size];
        Arrays.stream(indexes).forEach(row -> Arrays.fill(row, -1));
        IntStream.range(0, places.length).forEach(cell -> indexes[places[cell].row()][places[cell].column()] = cell);
        digits = IntStream.rangeClosed(1, size).boxed().toList();
        frames = grids.stream().map(this::frame).toList();
        lines = frames.stream()
                .flatMap(frame -> frame.parallels().stream())
                .flatMap(List::stream)
                .toList();
        linesAndBoxes = Stream.concat(lines.stream(), frames.stream().flatMap(frame -> frame.regions().stream()))
                .toList();
        edges = pairs(List.of(new Place(0, 1), new Place(1, 0)));
        corners = pairs(List.of(new Place(1, -1), new Place(1, 1)));
        knightMoves = pairs(List.of(new Place(1, -2), new Place(1, 2), new Place(2, -1), new Place(2, 1)));
        byName = cells().stream().collect(Collectors.toMap(this::name, cell -> cell));
    }

    public static SquareGrid of(int size) {
        if (size < SMALLEST || size > LARGEST) {
            throw Fault.INVALID_PUZZLE.at(
                    "/size", "a sudoku has a size from " + SMALLEST + " to " + LARGEST + ", not " + size);
        }
        return BY_SIZE.computeIfAbsent(size, unseen -> new SquareGrid(size, ALONE));
    }

    /** The grids with these top left cells. With none there is one grid. */
    public static SquareGrid of(int size, List<Place> topLeftCells) {
        SquareGrid lone = of(size);
        List<Place> grids = topLeftCells.stream().distinct().sorted().toList();
        if (grids.isEmpty() || grids.equals(ALONE)) {
            return lone;
        }
        if (grids.size() > MOST_GRIDS) {
            throw Fault.TOO_LARGE.at("/grids", "a puzzle may have " + MOST_GRIDS + " grids, not " + grids.size());
        }
        Predicate<Place> apart = grid ->
                grids.stream().filter(other -> other.distance(grid) < size).count() < 2;
        int left = grids.stream().mapToInt(Place::column).min().orElseThrow();
        if (grids.getFirst().row() != 0 || left != 0 || grids.stream().anyMatch(apart)) {
            throw Fault.INVALID_PUZZLE.at(
                    "/grids", "each grid must overlap another, and the whole must start in row 1 and in column 1");
        }
        SquareGrid whole = new SquareGrid(size, grids);
        if (whole.cellCount() > MOST_CELLS) {
            throw Fault.TOO_LARGE.at("/grids", "a puzzle may have " + MOST_CELLS + " cells, not " + whole.cellCount());
        }
        return whole;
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
        return places.length;
    }

    @Override
    public List<Integer> values() {
        return digits;
    }

    @Override
    public int highestEntry() {
        return size;
    }

    /** The top left cell of each grid, in reading order. */
    public List<Place> grids() {
        return grids;
    }

    public boolean isOneGrid() {
        return grids.size() == 1;
    }

    /** Of the whole, in cells. */
    public int height() {
        return indexes.length;
    }

    public int width() {
        return indexes[0].length;
    }

    /** Boxes are as near to square as the size allows, and wider than high. At a prime size this is 1, and there are none. */
    public int boxHeight() {
        int height = (int) Math.sqrt(size);
        while (size % height != 0) {
            height--;
        }
        return height;
    }

    public int boxWidth() {
        return size / boxHeight();
    }

    public boolean contains(int row, int column) {
        return row >= 0 && row < height() && column >= 0 && column < width() && indexes[row][column] >= 0;
    }

    /** Rows, columns and boxes are counted from 0 here, and from 1 in names. */
    public Cell at(int row, int column) {
        return new Cell(indexes[row][column]);
    }

    public int row(Cell cell) {
        return places[cell.index()].row();
    }

    public int column(Cell cell) {
        return places[cell.index()].column();
    }

    /** In a lone grid. Where that has no boxes it is the row. */
    public int box(Cell cell) {
        return row(cell) / boxHeight() * boxHeight() + column(cell) / boxWidth();
    }

    /** The rows, the columns and the boxes of each grid, whether or not a puzzle uses those boxes. */
    public List<Frame<House>> frames() {
        return frames;
    }

    /** The rows and then the columns of each grid in turn. */
    public List<House> lines() {
        return lines;
    }

    /** The lines, and then the boxes unless the puzzle drops them. A house that two grids share is listed for each. */
    public List<House> houses(Puzzle puzzle) {
        return puzzle.constraints().stream().anyMatch(Constraint::replacesBoxes) ? lines : linesAndBoxes;
    }

    @Override
    public List<Pair> edges() {
        return edges;
    }

    /** For each cell, a number for its box, or for the jigsaw region in its place; -1 with neither. */
    public int[] regions(Puzzle puzzle) {
        int[] regions = new int[cellCount()];
        Arrays.fill(regions, -1);
        Stream.concat(
                        houses(puzzle).stream().skip(lines.size()).map(House::cells),
                        puzzle.constraints().stream()
                                .filter(Constraint::replacesBoxes)
                                .map(Constraint::cells))
                .forEach(region -> region.forEach(
                        cell -> regions[cell.index()] = region.getFirst().index()));
        return regions;
    }

    /** The cells that lie one of these steps from this one. */
    public List<Cell> from(Cell cell, List<Place> steps) {
        return steps.stream()
                .map(step -> step.plus(row(cell), column(cell)))
                .filter(place -> contains(place.row(), place.column()))
                .map(place -> at(place.row(), place.column()))
                .toList();
    }

    /** The cell with those to its right and below it, in index order; none unless all four exist. */
    public List<Cell> block(Cell corner) {
        List<Cell> block = from(corner, List.of(new Place(0, 0), new Place(0, 1), new Place(1, 0), new Place(1, 1)));
        return block.size() == 4 ? block : List.of();
    }

    /** The cells that share an edge with this one. */
    public List<Cell> neighbours(Cell cell) {
        return from(cell, List.of(new Place(-1, 0), new Place(0, -1), new Place(0, 1), new Place(1, 0)));
    }

    /** The pairs that touch at a corner only. */
    public List<Pair> corners() {
        return corners;
    }

    public List<Pair> knightMoves() {
        return knightMoves;
    }

    /** Each cell with each that lies one of these steps from it. */
    public List<Pair> pairs(List<Place> steps) {
        return cells().stream()
                .flatMap(cell -> from(cell, steps).stream().map(other -> new Pair(cell, other)))
                .toList();
    }

    @Override
    public String name(Cell cell) {
        return places[cell.index()].name();
    }

    @Override
    public Optional<Cell> cell(String name) {
        // A puzzle may name tens of thousands of cells, and a matcher for each keeps the collector busy.
        return Optional.ofNullable(byName.get(name)).or(() -> Place.named(name).map(place -> byName.get(place.name())));
    }

    @Override
    public boolean touch(Cell a, Cell b) {
        return Math.abs(row(a) - row(b)) + Math.abs(column(a) - column(b)) == 1;
    }

    /** Whether each cell of the line shares an edge or a corner with the next. */
    public boolean isPath(List<Cell> line) {
        return Pair.along(line).stream()
                .allMatch(step -> places[step.first().index()].distance(
                                places[step.second().index()])
                        == 1);
    }

    @Override
    public List<List<Cell>> distinctSets(Puzzle puzzle) {
        return houses(puzzle).stream().map(House::cells).toList();
    }

    @Override
    public Message rule(Puzzle puzzle, Term highest) {
        boolean latin = regions(puzzle)[0] < 0;
        return new Message(
                "rule." + (latin ? "latin" : "sudoku") + (isOneGrid() ? "" : "-grids"),
                highest,
                Term.number(grids.size()));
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
    public boolean equals(@Nullable Object other) {
        return other instanceof SquareGrid grid && size == grid.size && grids.equals(grid.grids);
    }

    @Override
    public int hashCode() {
        return size + 31 * grids.hashCode();
    }

    @Override
    public String toString() {
        return (isOneGrid() ? "" : "set of " + grids.size() + " ") + size + "x" + size
                + (isOneGrid() ? " grid" : " grids");
    }

    private Frame<House> frame(Place grid) {
        int high = boxHeight();
        int wide = boxWidth();
        IntBinaryOperator inBox = (box, i) -> (box / high * high + i / wide) * size + box % high * wide + i % wide;
        return new Frame<>(
                houses(grid, House.Sort.ROW, (row, i) -> row * size + i),
                houses(grid, House.Sort.COLUMN, (column, i) -> i * size + column),
                high == 1 ? List.of() : houses(grid, House.Sort.BOX, inBox));
    }

    /** @param within from the number of a house and a position in it, to the number of that cell within its own grid */
    private List<House> houses(Place grid, House.Sort sort, IntBinaryOperator within) {
        IntFunction<List<Cell>> cells = house -> IntStream.range(0, size)
                .map(i -> within.applyAsInt(house, i))
                .mapToObj(cell -> at(grid.row() + cell / size, grid.column() + cell % size))
                .toList();
        return IntStream.range(0, size)
                .mapToObj(house -> new House(sort, house + 1, cells.apply(house), isOneGrid() ? null : grid))
                .toList();
    }
}
