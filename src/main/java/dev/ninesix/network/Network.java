package dev.ninesix.network;

import dev.ninesix.model.Board;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Frame;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.network.Demand.Group;
import dev.ninesix.network.Demand.Link;
import dev.ninesix.network.Demand.Restriction;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The demands of a sudoku without its givens, so that one network serves every dig of a layout, on one thread. */
public final class Network {
    /** Several times what any published or generated puzzle has. */
    private static final int MOST_USUAL_HOUSES = 64;

    private static final int MOST_USUAL_DEMANDS = 1024;

    /** By size. With no diagrams in it a network never changes, so threads can share these. */
    private static final Map<Integer, Network> CLASSICS = new ConcurrentHashMap<>();

    public final FilterStore filters;

    private final SquareGrid grid;

    private final Map<Class<? extends Demand>, List<Demand>> demands;

    Network(SquareGrid grid, Map<Class<? extends Demand>, List<Demand>> demands, FilterStore filters) {
        this.filters = filters;
        this.grid = grid;
        this.demands = demands;
    }

    public static Network of(Puzzle sudoku) {
        return sudoku.constraints().isEmpty() && sudoku.grid().isOneGrid()
                ? CLASSICS.computeIfAbsent(sudoku.size(), size -> of(sudoku, index -> true))
                : of(sudoku, index -> true);
    }

    /** Of the constraints at some indexes alone. */
    public static Network of(Puzzle sudoku, IntPredicate kept) {
        return new NetworkCompiler(sudoku, new FilterStore(sudoku.size())).compile(kept);
    }

    /** Of a puzzle of the same size that has many of its clues. The two share filters, and so a thread. */
    public Network ofSimilar(Puzzle sudoku) {
        return new NetworkCompiler(sudoku, filters).compile(index -> true);
    }

    public SquareGrid grid() {
        return grid;
    }

    public int size() {
        return grid.size();
    }

    public int cellCount() {
        return grid.cellCount();
    }

    /** In the order of their constraints. */
    @SuppressWarnings("unchecked") // Each list is filed under the class of its items.
    public <D extends Demand> List<D> all(Class<D> sort) {
        return (List<D>) demands.getOrDefault(sort, List.of());
    }

    /** An engine asks this with the sorts of demand that it honours, and so declines any that it has not heard of. */
    public boolean hasOnly(Set<Class<? extends Demand>> sorts) {
        return sorts.containsAll(demands.keySet());
    }

    /** For an engine that honours every sort, and lets the compiler see to that by a switch with no default. */
    public void forEach(Consumer<Demand> action) {
        demands.values().forEach(ofOneSort -> ofOneSort.forEach(action));
    }

    /** The rows and the columns of each grid, then the boxes if they apply, then the constraints' own. */
    public List<Group> groups() {
        return all(Group.class);
    }

    /** How many of the groups are rows and columns. */
    public int lineCount() {
        return grid.lines().size();
    }

    /** Whether the lines are followed by boxes, and not by jigsaw regions or by neither. */
    public boolean hasBoxes() {
        return groups().size() > lineCount() && groups().get(lineCount()).origin() instanceof Origin.Grid;
    }

    /** For each grid, the houses that lie in it, as places in {@link #groups}. */
    public List<Frame<Integer>> frames() {
        List<Frame<Integer>> frames = new ArrayList<>();
        for (int first = 0; first < lineCount(); first += 2 * size()) {
            List<Integer> lines =
                    IntStream.range(first, first + 2 * size()).boxed().toList();
            CellSet area = new CellSet();
            lines.forEach(line -> area.addAll(CellSet.of(groups().get(line).cells())));
            Set<CellSet> seen = new HashSet<>();
            List<Integer> regions = IntStream.range(lineCount(), groups().size())
                    .filter(i -> groups().get(i).origin().isFrame())
                    .filter(i -> area.containsAll(CellSet.of(groups().get(i).cells()))
                            && seen.add(CellSet.of(groups().get(i).cells())))
                    .boxed()
                    .toList();
            frames.add(new Frame<>(lines.subList(0, size()), lines.subList(size(), 2 * size()), regions));
        }
        return frames;
    }

    /** What the clues say of totals: those of the cages, and then the linear sums. */
    public List<Demand.Linear> sums() {
        Stream<Demand.Linear> cages = all(Demand.DigitSets.class).stream()
                .filter(cage -> cage.total() > 0)
                .map(cage -> new Demand.Linear(cage.cells(), new int[0], cage.total(), cage.origin()));
        return Stream.concat(cages, all(Demand.Linear.class).stream()).toList();
    }

    public List<Link> links() {
        return all(Link.class);
    }

    /** Whether so many rules overlap that loops which are usually too short to count must be charged to the budget. */
    public boolean isCrowded() {
        int count = demands.values().stream().mapToInt(List::size).sum();
        int mostHouses = MOST_USUAL_HOUSES * grid.grids().size();
        return count > MOST_USUAL_DEMANDS || (groups().size() > mostHouses && houses().size() > mostHouses);
    }

    /** The groups that hold every digit, in the order of {@link #groups}. */
    public List<Group> houses() {
        return groups().stream().filter(group -> group.cells().length == size()).toList();
    }

    /** Houses that nobody drew, such as hyper's five. */
    public List<Group> derivedHouses() {
        return HouseDeriver.of(this);
    }

    /** A fresh mask for each cell: its given, or else every digit, less what the restrictions forbid. */
    public int[] candidates(Board givens) {
        int[] masks = new int[cellCount()];
        for (int cell = 0; cell < masks.length; cell++) {
            masks[cell] = givens.get(cell) == 0 ? Digits.all(size()) : Digits.mask(givens.get(cell));
        }
        for (Restriction restriction : all(Restriction.class)) {
            for (int cell : restriction.cells()) {
                masks[cell] &= restriction.digits();
            }
        }
        return masks;
    }
}
