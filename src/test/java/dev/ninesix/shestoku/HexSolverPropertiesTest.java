package dev.ninesix.shestoku;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Layout;
import dev.ninesix.model.Outcome;
import dev.ninesix.model.PoolStyle;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SeededRandom;
import dev.ninesix.solve.Solutions;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

class HexSolverPropertiesTest {
    private static final int LIMIT = 25;

    @Property(tries = 120, seed = "1")
    void countsAsTheOracleDoes(@ForAll long seed) {
        SeededRandom random = new SeededRandom(seed);
        Puzzle puzzle = Shestokus.random(random.between(1, 11), random);

        int expected = HexOracle.solutions(puzzle, LIMIT).size();
        Solutions found = HexSolver.solve(puzzle, LIMIT, Budget.standard());

        assertThat(found.count()).isEqualTo(expected);
        assertThat(found.exact()).isEqualTo(expected < LIMIT);
        assertThat(Stream.of(found.solution(), found.alternative())
                        .filter(Objects::nonNull)
                        .distinct())
                .hasSize(Math.min(expected, 2))
                .allMatch(puzzle::isSolvedBy);
    }

    @Property(tries = 200, seed = "2")
    void propagationKeepsEveryValueThatASolutionUses(@ForAll long seed) {
        SeededRandom random = new SeededRandom(seed);
        Puzzle puzzle = Shestokus.random(random.between(3, 8), random);
        HexNotes state = start(puzzle);

        assertThat(HexOracle.all(puzzle)).allMatch(solution -> state != null && keeps(state, solution));
    }

    @Property(tries = 16, seed = "3")
    void countingArgumentsNeverRefuteACrowdedBoardThatHasASolution(@ForAll long seed) {
        SeededRandom random = new SeededRandom(seed);
        Puzzle bare = random.below(3) == 0
                ? Shestokus.islands(random.pick(List.of(2, 6, 20)))
                : HexGenerator.generate(
                        new HexSpec(Layout.CLUSTER, random.between(12, 30), PoolStyle.SCATTERED, Difficulty.HARD, true),
                        random,
                        Budget.standard());
        Board solution = HexSolver.solve(bare, 1, Budget.standard()).solution();
        assertThat(bare.isSolvedBy(solution)).isTrue();
        Puzzle puzzle = Shestokus.partlyFilled(bare.withGivens(Board.empty(bare.size())), solution, 10, random);
        HexNotes state = start(puzzle);

        assertThat(state).isNotNull();
        assertThat(keeps(state, solution)).isTrue();
        assertThat(new DigitPackingCheck(state).overflow(30_000, Budget.standard()))
                .isFalse();
    }

    @Property(tries = 80, seed = "4")
    @StatisticsReport(onFailureOnly = true)
    void swapsAndCountingArgumentsEachAgreeWithTheOracle(@ForAll long seed) {
        SeededRandom random = new SeededRandom(seed);
        Puzzle puzzle = Shestokus.random(random.between(5, 11), random);
        HexNotes state = start(puzzle);
        boolean solvable = !HexOracle.solutions(puzzle, 1).isEmpty();
        if (state == null) {
            assertThat(solvable).isFalse();
            return;
        }

        int[] found = new SwapSearch(state, random).run(Budget.of(5_000));

        Statistics.collect(found != null);
        Statistics.coverage(finds -> finds.check(true).count(count -> count >= 20));
        assertThat(found == null || puzzle.isSolvedBy(state.network().board(found)))
                .isTrue();
        assertThat(solvable && new DigitPackingCheck(state).overflow(100_000, Budget.standard()))
                .isFalse();
    }

    @Property(tries = 400, seed = "5")
    void aFullBoardHasNoConflictsExactlyWhenTheSolverAcceptsIt(@ForAll long seed) {
        SeededRandom random = new SeededRandom(seed);
        int size = random.between(2, 12);
        Puzzle puzzle = Shestokus.random(size, random).withGivens(Board.empty(size));
        Board solution = HexSolver.solve(puzzle, 1, Budget.standard()).solution();
        int[] numbers = solution == null
                ? puzzle.geometry().values().stream()
                        .mapToInt(Integer::intValue)
                        .toArray()
                : solution.toArray();
        int[] cells = random.permutation(size);
        int held = numbers[cells[0]];
        switch (random.below(4)) {
            case 0 -> numbers[cells[0]] = random.between(1, 130);
            case 1 -> numbers[cells[0]] = numbers[cells[1]];
            default -> {
                numbers[cells[0]] = numbers[cells[1]];
                numbers[cells[1]] = held;
            }
        }
        Board full = Board.of(numbers);

        assertThat(HexSolver.solve(puzzle.withGivens(full), 2, Budget.standard())
                        .outcome())
                .isEqualTo(puzzle.conflicts(full).isEmpty() ? Outcome.UNIQUE : Outcome.UNSOLVABLE);
    }

    private static boolean keeps(HexNotes state, Board solution) {
        return IntStream.range(0, solution.cellCount())
                .allMatch(cell -> state.has(cell, state.network().valueOf(solution.get(cell))));
    }

    private static HexNotes start(Puzzle puzzle) {
        return new HexSolver(HexNetwork.of(puzzle), 0).start(puzzle.givens().toArray(), Budget.standard());
    }
}
