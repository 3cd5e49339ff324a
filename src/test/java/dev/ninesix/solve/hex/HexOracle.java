package dev.ninesix.solve.hex;

import dev.ninesix.model.Board;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.constraint.Connector;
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

    public static boolean connected(Puzzle puzzle, int a, int b) {
        return puzzle.geometry().touch(new Cell(a), new Cell(b))
                || puzzle.constraints().contains(new Connector(Cell.listOf(a, b)))
                || puzzle.constraints().contains(new Connector(Cell.listOf(b, a)));
    }

    public static boolean clash(int a, int b) {
        return Math.abs(a - b) == 1
                || String.valueOf(a).chars().anyMatch(digit -> String.valueOf(b).indexOf(digit) >= 0);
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
