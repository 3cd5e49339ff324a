package dev.ninesix.solve;

import dev.ninesix.model.Board;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.constraint.Arrow;
import dev.ninesix.model.constraint.Cage;
import dev.ninesix.model.constraint.Connector;
import dev.ninesix.model.constraint.Constraint;
import dev.ninesix.model.constraint.Diagonal;
import dev.ninesix.model.constraint.Jigsaw;
import dev.ninesix.model.constraint.PairRule;
import dev.ninesix.model.constraint.Parity;
import dev.ninesix.model.constraint.Region;
import dev.ninesix.model.constraint.Renban;
import dev.ninesix.model.constraint.Sandwich;
import dev.ninesix.model.constraint.Thermo;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.IntBinaryOperator;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.sat4j.core.VecInt;
import org.sat4j.minisat.SolverFactory;
import org.sat4j.specs.ContradictionException;
import org.sat4j.specs.ISolver;
import org.sat4j.specs.TimeoutException;

/** A second opinion that shares nothing with the engines: the model's rules as clauses, solved by Sat4j. */
final class SatOracle {
    private static final int REJECT = -1;

    private final Puzzle puzzle;
    private final int size;
    private final ISolver sat = SolverFactory.newLight();
    private int variables;
    private boolean contradictory;

    SatOracle(Puzzle puzzle) {
        this.puzzle = puzzle;
        size = puzzle.size();
        variables = puzzle.cellCount() * size;
        sat.setTimeoutOnConflicts(Integer.MAX_VALUE);
        for (int index = 0; index < puzzle.cellCount(); index++) {
            Cell cell = new Cell(index);
            if (puzzle.givens().isFilled(cell)) {
                restrict(cell, digit -> digit == puzzle.givens().get(cell));
            }
            clause(digits().map(digit -> holds(cell, digit)).toArray());
            digits().forEach(a -> IntStream.range(1, a).forEach(b -> clause(-holds(cell, a), -holds(cell, b))));
        }
        puzzle.grid().houses(puzzle).forEach(house -> distinct(house.cells()));
        puzzle.constraints().forEach(this::encode);
    }

    /** Further solutions, up to the limit. Each is barred once it has been returned. */
    List<Board> solutions(int limit) {
        List<Board> found = new ArrayList<>();
        while (found.size() < limit && isSatisfiable()) {
            int[] grid = new int[puzzle.cellCount()];
            Arrays.setAll(
                    grid,
                    cell -> digits().filter(digit -> sat.model(holds(new Cell(cell), digit)))
                            .sum());
            found.add(Board.of(grid));
            clause(IntStream.range(0, grid.length)
                    .map(cell -> -holds(new Cell(cell), grid[cell]))
                    .toArray());
        }
        return found;
    }

    /** Whether some solution uses one of the digits that the masks, one for each cell, have. */
    boolean usesAnyOf(int[] masks) {
        clause(IntStream.range(0, masks.length)
                .flatMap(cell -> digits().filter(digit -> (masks[cell] >> (digit - 1) & 1) != 0)
                        .map(digit -> holds(new Cell(cell), digit)))
                .toArray());
        return isSatisfiable();
    }

    void restrict(Cell cell, IntPredicate allowed) {
        digits().filter(allowed.negate()).forEach(digit -> clause(-holds(cell, digit)));
    }

    private void encode(Constraint constraint) {
        List<Cell> cells = constraint.cells();
        switch (constraint) {
            case PairRule rule ->
                rule.pairs(puzzle)
                        .forEach(pair -> relate(pair.first(), pair.second(), (a, b) -> rule.holds(a, b, size)));
            case Diagonal diagonal -> distinct(diagonal.cellsOn(puzzle.grid()));
            case Region unused -> distinct(cells);
            case Jigsaw unused -> distinct(cells);
            case Parity parity -> cells.forEach(cell -> restrict(cell, parity::allows));
            case Renban unused -> relateAll(cells, (a, b) -> !a.equals(b) && Math.abs(a - b) < cells.size());
            case Thermo unused -> relateAll(cells, (a, b) -> a < b);
            case Cage cage -> {
                distinct(cells);
                if (cage.sum() != null) {
                    scan(cells, cage.sum(), (left, digit) -> left - digit, left -> left == 0);
                }
            }
            case Arrow unused ->
                scan(cells, size + 1, (left, digit) -> left > size ? digit : left - digit, left -> left == 0);
            case Sandwich sandwich -> encodeSandwich(cells, sandwich.sum());
            case Connector unused -> throw new IllegalArgumentException("a sudoku has no connectors");
        }
    }

    /** The state is what is left of the sum, or one of two marks for before and after the filling. */
    private void encodeSandwich(List<Cell> cells, int sum) {
        int before = sum + 1;
        int after = sum + 2;
        scan(
                cells,
                before,
                (state, digit) -> {
                    if (digit != 1 && digit != size) {
                        return state > sum ? state : state - digit;
                    }
                    return state == before ? sum : state == 0 ? after : REJECT;
                },
                state -> state == after);
    }

    /** Runs a machine along the cells, with a variable for each state that it can reach. Negative states reject. */
    private void scan(List<Cell> cells, int start, IntBinaryOperator step, IntPredicate accepts) {
        Map<Integer, Integer> states = new TreeMap<>(Map.of(start, ++variables));
        clause(variables);
        for (Cell cell : cells) {
            Map<Integer, Integer> next = new TreeMap<>();
            states.forEach((state, reached) -> digits().forEach(digit -> {
                int following = step.applyAsInt(state, digit);
                if (following < 0) {
                    clause(-reached, -holds(cell, digit));
                } else {
                    clause(-reached, -holds(cell, digit), next.computeIfAbsent(following, unused -> ++variables));
                }
            }));
            states = next;
        }
        states.entrySet().stream().filter(end -> !accepts.test(end.getKey())).forEach(end -> clause(-end.getValue()));
    }

    private void distinct(List<Cell> cells) {
        for (int digit = 1; digit <= size; digit++) {
            int[] places = new int[cells.size()];
            for (int i = 0; i < places.length; i++) {
                places[i] = holds(cells.get(i), digit);
                for (int j = 0; j < i; j++) {
                    clause(-places[i], -places[j]);
                }
            }
            if (places.length == size) {
                clause(places);
            }
        }
    }

    private void relateAll(List<Cell> cells, BiPredicate<Integer, Integer> allowed) {
        for (int i = 0; i < cells.size(); i++) {
            for (int j = i + 1; j < cells.size(); j++) {
                relate(cells.get(i), cells.get(j), allowed);
            }
        }
    }

    private void relate(Cell first, Cell second, BiPredicate<Integer, Integer> allowed) {
        digits().forEach(a ->
                digits().filter(b -> !allowed.test(a, b)).forEach(b -> clause(-holds(first, a), -holds(second, b))));
    }

    private IntStream digits() {
        return IntStream.rangeClosed(1, size);
    }

    private int holds(Cell cell, int digit) {
        return cell.index() * size + digit;
    }

    private void clause(int... literals) {
        try {
            sat.addClause(new VecInt(literals.clone()));
        } catch (ContradictionException unsatisfiable) {
            contradictory = true;
        }
    }

    private boolean isSatisfiable() {
        try {
            return !contradictory && sat.isSatisfiable();
        } catch (TimeoutException gaveUp) {
            throw new AssertionError("the oracle gave up", gaveUp);
        }
    }
}
