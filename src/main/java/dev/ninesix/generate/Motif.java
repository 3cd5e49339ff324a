package dev.ninesix.generate;

import dev.ninesix.model.Cell;
import dev.ninesix.model.Pair;
import dev.ninesix.model.SeededRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The shape of a line, as the directions of its steps. It is regular, as a person would draw it: straight, bent once, an arc, a zigzag, or with turns that read the same from both ends.
 *
 * @param steps clockwise from the right in eighths of a turn, so the odd ones go to a corner
 */
record Motif(List<Integer> steps) {
    private static final int[] DOWN = {0, 1, 1, 1, 0, -1, -1, -1};
    private static final int[] RIGHT = {1, 1, 0, -1, -1, -1, 0, 1};
    private static final List<Integer> SQUARE_TURNS = List.of(0, 0, 0, 2, 2, -2);
    private static final List<Integer> ANY_TURNS = List.of(0, 0, 0, 0, 0, 2, 2, -2, 1);

    /** It may run into itself, and then has no placements. */
    static Motif random(int cells, boolean cornerSteps, SeededRandom random) {
        List<Integer> choices = cornerSteps ? ANY_TURNS : SQUARE_TURNS;
        int[] turns = new int[cells - 2];
        int turn = random.pick(choices.subList(2, choices.size()));
        int pattern = random.below(6);
        if (pattern == 0 || pattern == 5) {
            turns[random.below(2) == 0 ? turns.length / 2 : random.below(turns.length)] = turn;
        } else if (pattern == 1) {
            // An arc, or else a zigzag.
            Arrays.setAll(turns, i -> turn != 1 && i % 2 == 1 ? -turn : turn);
        } else {
            // The second half mirrors the first, as in a U, or is the first turned round, as in an S.
            int sign = pattern == 2 ? -1 : 1;
            for (int i = 0; 2 * i < turns.length - (sign < 0 ? 1 : 0); i++) {
                turns[i] = random.pick(choices);
                turns[turns.length - 1 - i] = sign * turns[i];
            }
        }
        List<Integer> steps = new ArrayList<>(List.of(cornerSteps ? random.below(2) : 0));
        for (int each : turns) {
            steps.add(Math.floorMod(steps.getLast() + each, 8));
        }
        return new Motif(steps);
    }

    static Motif of(List<Cell> line, int size) {
        return new Motif(Pair.along(line).stream()
                .map(step -> IntStream.range(0, 8)
                        .filter(way -> step.second().index() - step.first().index() == DOWN[way] * size + RIGHT[way])
                        .findFirst()
                        .orElseThrow())
                .toList());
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
