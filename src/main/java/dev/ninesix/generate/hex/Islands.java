package dev.ninesix.generate.hex;

import dev.ninesix.logic.hex.HexGrader;
import dev.ninesix.logic.hex.StandIn;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Chance;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Hex;
import dev.ninesix.model.HexBoard;
import dev.ninesix.model.Pair;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SearchLimitException;
import dev.ninesix.network.hex.HexNetwork;
import dev.ninesix.solve.Solutions;
import dev.ninesix.solve.hex.HexSolver;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Makes the competition board: it solves the bare islands, then joins them where that solution allows. */
final class Islands {
    private static final long STEPS_TO_SOLVE = 500_000;

    private Islands() {}

    static Puzzle generate(int size, Difficulty difficulty, boolean unique, Chance chance, Budget budget) {
        int count = size / Coastlines.ISLAND_SIZE;
        int[] empty = new int[size];
        Board bare = bareSolution(size, chance, budget);
        while (true) {
            budget.charge(50L * size);
            List<Hex> hexes = Coastlines.islands(count, chance);
            int[] numbers = shuffled(bare, chance);
            Chart chart = new Chart(hexes, connectors(hexes, numbers, chance));
            HexNetwork network = chart.network(numbers);
            int[] givens = unique ? Givens.minimal(network, numbers, numbers.length, chance, budget) : empty;
            if (givens != null
                    && HexGrader.difficulty(HexGrader.effort(new StandIn(network, givens), budget)) == difficulty) {
                Puzzle puzzle = chart.puzzle(numbers, givens);
                Solutions found = HexSolver.solve(puzzle, unique ? 2 : 1, budget.slice(STEPS_TO_SOLVE));
                if (found.solution() != null) {
                    return puzzle;
                }
            }
        }
    }

    private static Board bareSolution(int size, Chance chance, Budget budget) {
        Chart chart = new Chart(Coastlines.islands(size / Coastlines.ISLAND_SIZE, chance), List.of());
        HexNetwork network = chart.network(IntStream.rangeClosed(1, size).toArray());
        Board solution = new HexSolver(network, chance.nextLong())
                .count(new int[size], 1, budget)
                .solution();
        if (solution == null) {
            throw new SearchLimitException("the work budget ran out before the islands were filled");
        }
        return solution;
    }

    /** The same islands in another order. */
    private static int[] shuffled(Board solution, Chance chance) {
        int side = Coastlines.ISLAND_SIZE;
        int[] order = chance.permutation(solution.cellCount() / side);
        int[] numbers = new int[solution.cellCount()];
        Arrays.setAll(numbers, cell -> solution.get(order[cell / side] * side + cell % side));
        return numbers;
    }

    /** At most one between any two islands. */
    private static List<Pair> connectors(List<Hex> hexes, int[] numbers, Chance chance) {
        int count = hexes.size() / Coastlines.ISLAND_SIZE;
        boolean[][] joined = new boolean[count][count];
        Predicate<Pair> welcome = pair -> {
            int a = pair.first().index();
            int b = pair.second().index();
            int from = a / Coastlines.ISLAND_SIZE;
            int to = b / Coastlines.ISLAND_SIZE;
            boolean fits = from != to && !joined[from][to] && HexBoard.mayConnect(numbers[a], numbers[b]);
            joined[from][to] |= fits;
            return fits;
        };
        return Bridges.choose(hexes, chance.between(count, 3 * count / 2), welcome, chance);
    }
}
