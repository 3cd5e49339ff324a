package dev.ninesix.logic.hex;

import dev.ninesix.model.Puzzle;
import dev.ninesix.solve.hex.HexOracle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** The graded player, written as plainly as possible and with other luck, to check the fast one against. */
public final class PlainPlayer {
    private static final int CAP = 2000;

    private final List<List<Integer>> neighbours;
    private final boolean[][] clashes = new boolean[100][100];
    private final Puzzle puzzle;
    private final Random random = new Random(7);
    private int takenBack;

    /** @param puzzle with numbers below 100, and its hexagons listed from the top left */
    public PlainPlayer(Puzzle puzzle) {
        this.puzzle = puzzle;
        this.neighbours = IntStream.range(0, puzzle.size())
                .mapToObj(a -> IntStream.range(0, puzzle.size())
                        .filter(b -> HexOracle.connected(puzzle, a, b))
                        .boxed()
                        .toList())
                .toList();
        for (int a : puzzle.geometry().values()) {
            puzzle.geometry().values().forEach(b -> clashes[a][b] = HexOracle.clash(a, b));
        }
    }

    public int medianTakeBacks(int solves) {
        int[] efforts = new int[solves];
        for (int solve = 0; solve < solves; solve++) {
            int[] board = puzzle.givens().toArray();
            takenBack = 0;
            fill(
                    board,
                    puzzle.geometry().values().stream()
                            .filter(number -> Arrays.stream(board).noneMatch(given -> given == number))
                            .toList());
            efforts[solve] = takenBack;
        }
        Arrays.sort(efforts);
        return efforts[solves / 2];
    }

    private boolean fill(int[] board, List<Integer> left) {
        int best = -1;
        List<Integer> fewest = List.of();
        for (int cell = 0; cell < board.length; cell++) {
            if (board[cell] == 0) {
                List<Integer> options = new ArrayList<>(left);
                neighbours.get(cell).forEach(other -> options.removeIf(number -> clashes[number][board[other]]));
                if (best < 0
                        || options.size() < fewest.size()
                        || (options.size() == fewest.size()
                                && neighbours.get(cell).size()
                                        > neighbours.get(best).size())) {
                    best = cell;
                    fewest = options;
                }
            }
        }
        Collections.shuffle(fewest, random);
        for (int number : fewest) {
            board[best] = number;
            if (fill(board, left.stream().filter(other -> other != number).toList()) || ++takenBack == CAP) {
                return true;
            }
            board[best] = 0;
        }
        return left.isEmpty();
    }
}
