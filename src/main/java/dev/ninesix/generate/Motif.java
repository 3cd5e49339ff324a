package dev.ninesix.generate;

import dev.ninesix.model.Cell;
import dev.ninesix.model.SeededRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The shape of a line, as the directions of its steps. It is regular, as a person would draw it.
 *
 * @param steps clockwise from the right in eighths of a turn, so the odd ones go to a corner
 */
record Motif(List<Integer> steps) {
    private static final int[] DOWN = {0, 1, 1, 1, 0, -1, -1, -1};
    private static final int[] RIGHT = {1, 1, 0, -1, -1, -1, 0, 1};
    /** A motif turns by one angle only. */
    private static final List<Integer> TURNS = List.of(2, 2, 1);

    private static final List<Integer> SIGNS = List.of(0, 0, 0, 0, 1, 1, -1);
    private static final List<Integer> SPIRAL_CORNERS = List.of(0, 1, 3, 5, 8, 11);

    private enum Pattern {
        STRAIGHT,
        BENT,
        ARC_OR_ZIGZAG,
        SPIRAL,
        LIKE_A_U,
        LIKE_AN_S
    }

    /** It may run into itself, and then has no placements. */
    static Motif random(int cells, boolean cornerSteps, boolean slanting, SeededRandom random) {
        int[] turns = new int[cells - 2];
        int turn = cornerSteps ? random.pick(TURNS) : 2;
        // A line with no corner steps slants as a staircase.
        Pattern usual = slanting && !cornerSteps ? Pattern.ARC_OR_ZIGZAG : Pattern.BENT;
        switch (random.below(4) < (usual == Pattern.BENT ? 1 : 3) ? usual : random.pick(List.of(Pattern.values()))) {
            case STRAIGHT -> {}
            case BENT -> turns[random.below(2) == 0 ? turns.length / 2 : random.below(turns.length)] = turn;
            case ARC_OR_ZIGZAG -> Arrays.setAll(turns, i -> turn != 1 && i % 2 == 1 ? -turn : turn);
            case SPIRAL -> Arrays.setAll(turns, i -> SPIRAL_CORNERS.contains(i) ? 2 : 0);
            case LIKE_A_U -> reflect(turns, turn, 1, random);
            case LIKE_AN_S -> reflect(turns, turn, -1, random);
        }
        List<Integer> steps = new ArrayList<>(List.of(cornerSteps && (slanting || random.below(2) == 0) ? 1 : 0));
        for (int each : turns) {
            steps.add(Math.floorMod(steps.getLast() + each, 8));
        }
        return new Motif(steps);
    }

    /** The second half repeats the first backwards, turning the same way or the other. */
    private static void reflect(int[] turns, int turn, int sign, SeededRandom random) {
        for (int i = 0; 2 * i < turns.length - (sign < 0 ? 1 : 0); i++) {
            turns[i] = turn * random.pick(SIGNS);
            turns[turns.length - 1 - i] = sign * turns[i];
        }
    }

    /** The motif turned and flipped in each of the eight ways. */
    List<Motif> orientations() {
        return IntStream.range(0, 8)
                .mapToObj(way -> new Motif(steps.stream()
                        .map(step -> Math.floorMod((way < 4 ? step : -step) + 2 * way, 8))
                        .toList()))
                .distinct()
                .toList();
    }

    /** The line from this cell; null if it would leave the grid or enter a cell that is not free. */
    @Nullable
    List<Cell> from(int start, int size, IntPredicate isFree) {
        int[] cells = new int[steps.size() + 1];
        int row = start / size;
        int column = start % size;
        for (int i = 0; i < cells.length; i++) {
            cells[i] = row * size + column;
            if (row < 0 || row >= size || column < 0 || column >= size || !isFree.test(cells[i])) {
                return null;
            }
            row += i < steps.size() ? DOWN[steps.get(i)] : 0;
            column += i < steps.size() ? RIGHT[steps.get(i)] : 0;
        }
        return Cell.listOf(cells);
    }
}
