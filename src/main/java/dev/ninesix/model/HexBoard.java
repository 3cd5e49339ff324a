package dev.ninesix.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The hexagons of a Shestoku and its pool, which is kept sorted. */
public record HexBoard(List<Hex> hexes, List<Integer> pool) implements Geometry {
    public static final int HIGHEST_NUMBER = 999;
    public static final int FARTHEST_COORDINATE = 1000;

    private static final Pattern NAME = Pattern.compile("\\s*H[-_ ]?(\\d{1,6})\\s*", Pattern.CASE_INSENSITIVE);

    public HexBoard {
        checkHexes(hexes);
        checkPool(pool, hexes.size());
        hexes = List.copyOf(hexes);
        pool = pool.stream().sorted().toList();
    }

    /** Whether two different numbers may stand on connected hexagons. */
    public static boolean mayConnect(int a, int b) {
        return Math.abs(a - b) != 1 && (digitsOf(a) & digitsOf(b)) == 0;
    }

    /** Bit d is set when the number is written with the decimal digit d. */
    public static int digitsOf(int number) {
        int digits = 0;
        for (int rest = number; rest > 0; rest /= 10) {
            digits |= 1 << (rest % 10);
        }
        return digits;
    }

    /** What is wrong between two connected hexagons. */
    public static Stream<Conflict> conflictsBetween(Pair pair, Board board) {
        int a = board.get(pair.first());
        int b = board.get(pair.second());
        if (a == 0 || b == 0 || mayConnect(a, b)) {
            return Stream.empty();
        }
        String opening = a + " and " + b + " are connected and ";
        Stream.Builder<Conflict> conflicts = Stream.builder();
        if (Math.abs(a - b) == 1) {
            conflicts.add(new Conflict("consecutive", pair.cells(), opening + "differ by 1"));
        }
        int shared = digitsOf(a) & digitsOf(b);
        if (shared != 0) {
            String message = opening + "share the digit " + Integer.numberOfTrailingZeros(shared);
            conflicts.add(new Conflict("shared-digit", pair.cells(), message));
        }
        return conflicts.build();
    }

    @Override
    public int size() {
        return hexes.size();
    }

    @Override
    public int cellCount() {
        return hexes.size();
    }

    @Override
    public List<Integer> values() {
        return pool;
    }

    @Override
    public int highestEntry() {
        return HIGHEST_NUMBER;
    }

    @Override
    public String name(Cell cell) {
        return "H" + (cell.index() + 1);
    }

    @Override
    public Optional<Cell> cell(String name) {
        Matcher parts = NAME.matcher(name);
        int number = parts.matches() ? Integer.parseInt(parts.group(1)) : 0;
        return number >= 1 && number <= size() ? Optional.of(new Cell(number - 1)) : Optional.empty();
    }

    @Override
    public boolean touch(Cell a, Cell b) {
        return hexes.get(a.index()).distance(hexes.get(b.index())) == 1;
    }

    /** The pairs that share an edge, lower index first. */
    public List<Pair> edges() {
        List<Pair> edges = new ArrayList<>();
        for (int a = 0; a < size(); a++) {
            for (int b = a + 1; b < size(); b++) {
                if (hexes.get(a).distance(hexes.get(b)) == 1) {
                    edges.add(new Pair(new Cell(a), new Cell(b)));
                }
            }
        }
        return edges;
    }

    @Override
    public Stream<Conflict> conflicts(Puzzle puzzle, Board board) {
        List<Cell> cells = IntStream.range(0, size()).mapToObj(Cell::new).toList();
        Stream<Conflict> foreign = board.filled(cells).stream()
                .filter(cell -> Collections.binarySearch(pool, board.get(cell)) < 0)
                .map(cell -> new Conflict("pool", List.of(cell), board.get(cell) + " is not in the pool"));
        Stream<Conflict> repeated = Conflict.repeats("pool", cells, board, "but each number is used once");
        Stream<Conflict> touching = edges().stream().flatMap(pair -> conflictsBetween(pair, board));
        return Stream.of(foreign, repeated, touching).flatMap(Function.identity());
    }

    private static void checkHexes(List<Hex> hexes) {
        if (hexes.isEmpty()) {
            throw new MalformedPuzzleException("/hexes", "a Shestoku needs at least one hexagon");
        }
        Map<Hex, Integer> places = new HashMap<>();
        for (int i = 0; i < hexes.size(); i++) {
            Hex hex = hexes.get(i);
            if (Math.max(Math.abs((long) hex.q()), Math.abs((long) hex.r())) > FARTHEST_COORDINATE) {
                throw new MalformedPuzzleException(
                        "/hexes/" + i, "H" + (i + 1) + " has a coordinate beyond ±" + FARTHEST_COORDINATE);
            }
            Integer earlier = places.putIfAbsent(hex, i);
            if (earlier != null) {
                throw new MalformedPuzzleException(
                        "/hexes/" + i, "H" + (i + 1) + " is in the same place as H" + (earlier + 1));
            }
        }
    }

    private static void checkPool(List<Integer> pool, int hexCount) {
        if (pool.size() != hexCount) {
            throw new MalformedPuzzleException(
                    "/pool", "the pool needs one number for each hexagon, so " + hexCount + ", not " + pool.size());
        }
        Set<Integer> seen = new HashSet<>();
        for (int i = 0; i < pool.size(); i++) {
            int number = pool.get(i);
            if (number < 1 || number > HIGHEST_NUMBER) {
                throw new MalformedPuzzleException(
                        "/pool/" + i, "pool numbers run from 1 to " + HIGHEST_NUMBER + ", not " + number);
            }
            if (!seen.add(number)) {
                throw new MalformedPuzzleException("/pool/" + i, number + " is in the pool twice");
            }
        }
    }
}
