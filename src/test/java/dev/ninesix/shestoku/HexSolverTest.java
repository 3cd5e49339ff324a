package dev.ninesix.shestoku;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Connector;
import dev.ninesix.model.Constraint;
import dev.ninesix.model.HexBoard;
import dev.ninesix.model.Outcome;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SeededRandom;
import dev.ninesix.solve.Solutions;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HexSolverTest {
    /** A hundredth of the default budget. */
    private static final long QUICK = 1_000_000;

    @Test
    void oneIslandHas88Solutions() {
        Solutions found = solve(Shestokus.islands(1), 1000);

        assertThat(found.count()).isEqualTo(88);
        assertThat(found.exact()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 4, 5, 21})
    void refutesIslandsWithNoRoomForTheirDigits(int count) {
        assertThat(solve(Shestokus.islands(count), 2).outcome()).isEqualTo(Outcome.UNSOLVABLE);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 6, 7, 9, 10, 18, 19, 20})
    void findsTwoSolutionsForTheOtherIslands(int count) {
        Puzzle puzzle = Shestokus.islands(count);

        Solutions found = solve(puzzle, 2);

        assertThat(List.of(found.solution(), found.alternative()))
                .doesNotHaveDuplicates()
                .allMatch(puzzle::isSolvedBy);
    }

    @ParameterizedTest
    @CsvSource({"7, 17, MULTIPLE", "7, 18, UNSOLVABLE", "14, 66, MULTIPLE", "14, 67, UNSOLVABLE"})
    void knowsExactlyHowManyOnesARhombusHolds(int side, int ones, Outcome outcome) {
        List<Integer> plainestFirst = new SeededRandom(1)
                .shuffled(Shestokus.upTo(999)).stream()
                        .sorted(Comparator.comparingInt(number -> Integer.bitCount(HexBoard.digitsOf(number))))
                        .toList();
        Predicate<Integer> hasOne = number -> number.toString().contains("1");
        List<Integer> pool = Stream.concat(
                        plainestFirst.stream().filter(hasOne).limit(ones),
                        plainestFirst.stream().filter(hasOne.negate()))
                .limit((long) side * side)
                .toList();

        assertThat(solve(Shestokus.of(Shestokus.rhombus(side, side), pool), 2).outcome())
                .isEqualTo(outcome);
    }

    @Test
    void refutesTenHexagonsThatAreAllConnected() {
        List<Constraint> connectors = IntStream.range(0, 100)
                .filter(pair -> pair / 10 < pair % 10)
                .<Constraint>mapToObj(pair -> new Connector(Cell.listOf(pair / 10, pair % 10)))
                .toList();
        Puzzle puzzle =
                new Puzzle(PuzzleType.SHESTOKU, new HexBoard(Shestokus.apart(200), Shestokus.upTo(200)), connectors);

        assertThat(solve(puzzle, 2).outcome()).isEqualTo(Outcome.UNSOLVABLE);
    }

    @ParameterizedTest
    @ValueSource(ints = {63, 64, 65, 128, 300})
    void placesEveryNumberWhateverTheWidthOfThePool(int size) {
        Puzzle puzzle = Shestokus.of(Shestokus.apart(size), Shestokus.upTo(999).subList(999 - size, 999));

        assertThat(puzzle.isSolvedBy(solve(puzzle, 2).alternative())).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"99, 100, UNSOLVABLE", "13, 31, UNSOLVABLE", "5, 57, UNSOLVABLE", "5, 20, MULTIPLE", "13, 48, MULTIPLE"
    })
    void judgesAPairOfNeighbours(int a, int b, Outcome outcome) {
        assertThat(solve(Shestokus.of(Shestokus.rhombus(2, 1), List.of(a, b)), 2)
                        .outcome())
                .isEqualTo(outcome);
    }

    @Test
    void countsExactlyBelowTheLimitAndStopsAtIt() {
        Solutions below = solve(Shestokus.of(Shestokus.apart(8), Shestokus.upTo(8)), 100_000);
        Solutions beyond = solve(Shestokus.of(Shestokus.apart(9), Shestokus.upTo(9)), 100_000);

        assertThat(below).extracting(Solutions::count, Solutions::exact).containsExactly(40_320, true);
        assertThat(beyond).extracting(Solutions::count, Solutions::exact).containsExactly(100_000, false);
    }

    @Test
    void aShortBudgetGivesUpAndNeverGivesAWrongVerdict() {
        for (long steps = 1; steps < 20_000; steps *= 3) {
            assertThat(HexSolver.solve(Shestokus.islands(5), 2, Budget.of(steps))
                            .outcome())
                    .isEqualTo(Outcome.GAVE_UP);
            assertThat(HexSolver.solve(Shestokus.islands(6), 2, Budget.of(steps))
                            .outcome())
                    .isIn(Outcome.GAVE_UP, Outcome.MULTIPLE);
        }
    }

    private static Solutions solve(Puzzle puzzle, int countLimit) {
        return HexSolver.solve(puzzle, countLimit, Budget.of(QUICK));
    }
}
