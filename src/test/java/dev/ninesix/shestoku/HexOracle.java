package dev.ninesix.shestoku;

import dev.ninesix.model.Board;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Connector;
import dev.ninesix.model.Puzzle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.sat4j.core.VecInt;
import org.sat4j.minisat.SolverFactory;
import org.sat4j.specs.ContradictionException;
import org.sat4j.specs.ISolver;
import org.sat4j.specs.TimeoutException;

/** Solves a Shestoku with Sat4j, from a reading of the rules that shares no code with the engines. */
public final class HexOracle {
    private HexOracle() {}

    public static List<Board> solutions(Puzzle puzzle, int limit) {
        List<Integer> pool = puzzle.geometry().values();
        int size = pool.size();
        List<Board> solutions = new ArrayList<>();
        try {
            ISolver solver = encode(puzzle, pool);
            while (solutions.size() < limit && solver.isSatisfiable()) {
                int[] chosen = Arrays.stream(solver.model())
                        .filter(literal -> literal > 0)
                        .toArray();
                solutions.add(Board.of(Arrays.stream(chosen)
                        .map(literal -> pool.get((literal - 1) % size))
                        .toArray()));
                solver.addClause(new VecInt(
                        Arrays.stream(chosen).map(literal -> -literal).toArray()));
            }
        } catch (ContradictionException noMore) {
            return solutions;
        } catch (TimeoutException timeout) {
            throw new IllegalStateException(timeout);
        }
        return solutions;
    }

    /** Every solution of a small board, by trying each order of the pool, which beats asking Sat4j thousands of times. */
    public static List<Board> all(Puzzle puzzle) {
        int size = puzzle.size();
        boolean[][] connected = new boolean[size][size];
        IntStream.range(0, size * size)
                .forEach(pair -> connected[pair / size][pair % size] = connected(puzzle, pair / size, pair % size));
        List<Board> solutions = new ArrayList<>();
        extend(puzzle, connected, new int[size], 0, solutions);
        return solutions;
    }

    private static void extend(Puzzle puzzle, boolean[][] connected, int[] board, int cell, List<Board> solutions) {
        if (cell == board.length) {
            solutions.add(Board.of(board));
            return;
        }
        int given = puzzle.givens().get(cell);
        for (int number : puzzle.geometry().values()) {
            boolean fits = given == 0 || given == number;
            for (int other = 0; fits && other < cell; other++) {
                fits = board[other] != number && !(connected[cell][other] && clash(board[other], number));
            }
            if (fits) {
                board[cell] = number;
                extend(puzzle, connected, board, cell + 1, solutions);
            }
        }
    }

    public static boolean connected(Puzzle puzzle, int a, int b) {
        return puzzle.geometry().touch(new Cell(a), new Cell(b))
                || puzzle.constraints().contains(new Connector(Cell.listOf(a, b)))
                || puzzle.constraints().contains(new Connector(Cell.listOf(b, a)));
    }

    public static boolean clash(int a, int b) {
        for (int x = a; x > 0; x /= 10) {
            for (int y = b; y > 0; y /= 10) {
                if (x % 10 == y % 10) {
                    return true;
                }
            }
        }
        return Math.abs(a - b) == 1;
    }

    private static ISolver encode(Puzzle puzzle, List<Integer> pool) throws ContradictionException {
        int size = pool.size();
        ISolver solver = SolverFactory.newDefault();
        solver.setTimeoutOnConflicts(Integer.MAX_VALUE);
        solver.newVar(size * size);
        for (int i = 0; i < size; i++) {
            int index = i;
            solver.addExactly(
                    new VecInt(IntStream.range(0, size)
                            .map(value -> index * size + value + 1)
                            .toArray()),
                    1);
            solver.addExactly(
                    new VecInt(IntStream.range(0, size)
                            .map(cell -> cell * size + index + 1)
                            .toArray()),
                    1);
        }
        for (int a = 0; a < size; a++) {
            for (int value = 0; value < size; value++) {
                if (puzzle.givens().get(a) != 0 && puzzle.givens().get(a) != pool.get(value)) {
                    solver.addClause(new VecInt(new int[] {-(a * size + value + 1)}));
                }
            }
            for (int b = 0; b < a; b++) {
                for (int pair = connected(puzzle, a, b) ? 0 : size * size; pair < size * size; pair++) {
                    if (clash(pool.get(pair / size), pool.get(pair % size))) {
                        solver.addClause(
                                new VecInt(new int[] {-(a * size + pair / size + 1), -(b * size + pair % size + 1)}));
                    }
                }
            }
        }
        return solver;
    }
}
