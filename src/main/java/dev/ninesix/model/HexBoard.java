package dev.ninesix.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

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
    public static void blameBetween(Pair pair, ConflictCollector blame) {
        int a = blame.board().get(pair.first());
        int b = blame.board().get(pair.second());
        int shared = digitsOf(a) & digitsOf(b);
        if (a != 0 && b != 0 && Math.abs(a - b) == 1) {
            blame.report(
                    "consecutive",
                    pair.cells(),
                    () -> new Message("conflict.consecutive", Term.number(a), Term.number(b)));
        }
        if (shared != 0) {
            Term digit = Term.number(Integer.numberOfTrailingZeros(shared));
            blame.report(
                    "shared-digit",
                    pair.cells(),
                    () -> new Message("conflict.shared-digit", Term.number(a), Term.number(b), digit));
        }
    }

    public PoolStyle poolStyle() {
        return pool.getLast() == pool.size() ? PoolStyle.COUNTING : PoolStyle.SCATTERED;
    }

    @Override
    public Family family() {
        return Family.SHESTOKU;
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

    @Override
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
    public List<List<Cell>> distinctSets(Puzzle puzzle) {
        return List.of(cells());
    }

    @Override
    public Message rule(Puzzle puzzle, Term highest) {
        return new Message("rule.shestoku");
    }

    @Override
    public void blame(ConflictCollector blame) {
        Board board = blame.board();
        for (Cell cell : board.filled(cells())) {
            if (Collections.binarySearch(pool, board.get(cell)) < 0) {
                blame.report(
                        "pool", List.of(cell), () -> new Message("conflict.not-in-pool", Term.number(board.get(cell))));
            }
        }
        blame.repeats("pool", cells(), (number, times) -> new Message("conflict.used-again", number, times));
        edges().forEach(pair -> blameBetween(pair, blame));
    }

    private static void checkHexes(List<Hex> hexes) {
        if (hexes.isEmpty()) {
            throw Fault.INVALID_PUZZLE.at("/hexes", "a Shestoku needs at least one hexagon");
        }
        Map<Hex, Integer> places = new HashMap<>();
        for (int i = 0; i < hexes.size(); i++) {
            Hex hex = hexes.get(i);
            if (Math.max(Math.abs((long) hex.q()), Math.abs((long) hex.r())) > FARTHEST_COORDINATE) {
                throw Fault.INVALID_PUZZLE.at(
                        "/hexes/" + i, "H" + (i + 1) + " has a coordinate beyond ±" + FARTHEST_COORDINATE);
            }
            Integer earlier = places.putIfAbsent(hex, i);
            if (earlier != null) {
                throw Fault.INVALID_PUZZLE.at(
                        "/hexes/" + i, "H" + (i + 1) + " is in the same place as H" + (earlier + 1));
            }
        }
    }

    private static void checkPool(List<Integer> pool, int hexCount) {
        if (pool.size() != hexCount) {
            throw Fault.INVALID_PUZZLE.at(
                    "/pool", "the pool needs one number for each hexagon, so " + hexCount + ", not " + pool.size());
        }
        Set<Integer> seen = new HashSet<>();
        for (int i = 0; i < pool.size(); i++) {
            int number = pool.get(i);
            if (number < 1 || number > HIGHEST_NUMBER) {
                throw Fault.INVALID_PUZZLE.at(
                        "/pool/" + i, "pool numbers run from 1 to " + HIGHEST_NUMBER + ", not " + number);
            }
            if (!seen.add(number)) {
                throw Fault.INVALID_PUZZLE.at("/pool/" + i, number + " is in the pool twice");
            }
        }
    }

    /** Whether some hexagons cannot be reached from the first, border by border. */
    public boolean isInPieces() {
        List<Hex> reached = new ArrayList<>(hexes.subList(0, 1));
        for (int i = 0; i < reached.size(); i++) {
            Hex from = reached.get(i);
            hexes.stream()
                    .filter(hex -> hex.distance(from) == 1 && !reached.contains(hex))
                    .forEachOrdered(reached::add);
        }
        return reached.size() < hexes.size();
    }
}
