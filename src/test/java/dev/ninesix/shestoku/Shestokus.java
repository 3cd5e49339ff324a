package dev.ninesix.shestoku;

import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.model.Board;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Connector;
import dev.ninesix.model.Constraint;
import dev.ninesix.model.Hex;
import dev.ninesix.model.HexBoard;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SeededRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Boards for tests. */
public final class Shestokus {
    private static final int[][] ISLAND = {{-1, 0}, {1, 0}, {-2, 1}, {0, 0}, {2, -1}, {-1, 1}, {1, -1}};

    private Shestokus() {}

    /** Loose or crowded, in one piece or several, with any connectors and givens: about half have no solution. */
    public static Puzzle random(int size, SeededRandom random) {
        int side = (int) Math.ceil(Math.sqrt(size)) + random.below(2);
        List<Hex> hexes = random.shuffled(rhombus(side, side)).subList(0, size);
        int highest = random.pick(List.of(size + 8, 40, 60, 99, 130));
        List<Integer> pool = random.shuffled(upTo(highest)).subList(0, size);
        List<Constraint> connectors = new ArrayList<>();
        for (int left = size < 2 ? 0 : random.below(size / 2 + 1); left > 0; left--) {
            connectors.add(new Connector(Cell.listOf(Arrays.copyOf(random.permutation(size), 2))));
        }
        int[] givens = new int[size];
        for (int left = random.below(3); left > 0; left--) {
            givens[random.below(size)] = random.pick(pool);
        }
        return new Puzzle(PuzzleType.SHESTOKU, new HexBoard(hexes, pool), Board.of(givens), connectors);
    }

    public static Puzzle islands(int count) {
        List<Hex> hexes = IntStream.range(0, 7 * count)
                .mapToObj(i -> new Hex(ISLAND[i % 7][0] + i / 7 * 6, ISLAND[i % 7][1]))
                .toList();
        return of(hexes, upTo(7 * count));
    }

    public static Puzzle of(List<Hex> hexes, List<Integer> pool) {
        return new Puzzle(PuzzleType.SHESTOKU, new HexBoard(hexes, pool), List.of());
    }

    public static List<Hex> rhombus(int width, int height) {
        return IntStream.range(0, width * height)
                .mapToObj(i -> new Hex(i % width, i / width))
                .toList();
    }

    /** No two of them touch. */
    public static List<Hex> apart(int count) {
        return IntStream.range(0, count).mapToObj(i -> new Hex(2 * i, 0)).toList();
    }

    public static List<Integer> upTo(int highest) {
        return IntStream.rangeClosed(1, highest).boxed().toList();
    }

    /** About one in {@code odds} of the solution's numbers, over the puzzle's own givens. */
    public static Puzzle partlyFilled(Puzzle puzzle, Board solution, int odds, SeededRandom random) {
        int[] entries = Arrays.stream(solution.toArray())
                .map(number -> random.below(odds) == 0 ? number : 0)
                .toArray();
        return puzzle.withGivens(Board.of(entries).over(puzzle.givens()));
    }
}
