package dev.ninesix.generate.hex;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ninesix.logic.hex.HexGrader;
import dev.ninesix.logic.hex.PlainPlayer;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Chance;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.HexBoard;
import dev.ninesix.model.Layout;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SearchLimitException;
import dev.ninesix.model.constraint.Constraint;
import dev.ninesix.solve.hex.HexOracle;
import dev.ninesix.solve.hex.HexSolver;
import dev.ninesix.solve.hex.Shestokus;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class HexGeneratorTest {
    @ParameterizedTest
    @CsvSource({
        "7, MEDIUM",
        "9, HARD",
        "10, EASY",
        "14, EXPERT",
        "16, HARD",
        "22, EXPERT",
        "37, HARD",
        "61, EASY",
        "61, MEDIUM",
        "61, EXPERT"
    })
    void aClusterIsOnePieceWithNoHolesAndHasItsDifficulty(int size, Difficulty difficulty) {
        Puzzle puzzle = generate(Layout.CLUSTER, size, difficulty, false, 1);
        HexBoard board = (HexBoard) puzzle.geometry();

        assertThat(board.pool()).hasSize(size).allMatch(number -> number < 100);
        assertThat(puzzle.givens().filledCount()).isZero();
        assertThat(piecesLessHoles(board)).isOne();
        assertThat(puzzle.constraints())
                .hasSizeGreaterThanOrEqualTo(difficulty == Difficulty.EASY ? 1 : Math.ceilDiv(size, 5));
        assertConnectorsAreReadable(puzzle);
        assertSolvableAt(difficulty, puzzle);
    }

    @ParameterizedTest
    @CsvSource({"7, false", "7, true", "14, false", "14, true", "42, false", "42, true", "98, false", "140, false"})
    void anIslandBoardHasItsOneDifficulty(int size, boolean unique) {
        List<Difficulty> offered = HexOffers.difficulties(Layout.ISLANDS, size, unique);
        Puzzle puzzle = generate(Layout.ISLANDS, size, offered.getFirst(), unique, 1);
        HexBoard board = (HexBoard) puzzle.geometry();

        assertThat(offered).hasSize(1);
        assertThat(board.pool()).isEqualTo(Shestokus.upTo(size));
        assertThat(board.edges())
                .hasSize(size / 7 * 10)
                .allMatch(edge -> edge.first().index() / 7 == edge.second().index() / 7);
        assertThat(puzzle.constraints())
                .allMatch(each ->
                        each.cells().get(0).index() / 7 != each.cells().get(1).index() / 7);
        assertConnectorsAreReadable(puzzle);
        assertSolvableAt(offered.getFirst(), puzzle);
    }

    @ParameterizedTest
    @CsvSource({
        "CLUSTER, 7, MEDIUM",
        "CLUSTER, 12, EASY",
        "CLUSTER, 12, MEDIUM",
        "CLUSTER, 11, HARD",
        "CLUSTER, 30, MEDIUM",
        "ISLANDS, 14, MEDIUM"
    })
    void aUniquePuzzleNeedsEveryGiven(Layout layout, int size, Difficulty difficulty) {
        Puzzle puzzle = generate(layout, size, difficulty, true, 2);

        assertThat(HexOracle.solutions(puzzle, 2)).hasSize(1);
        assertThat(IntStream.range(0, size).mapToObj(Cell::new).filter(puzzle.givens()::isFilled))
                .allMatch(cell ->
                        HexOracle.solutions(puzzle.withGivens(puzzle.givens().with(cell, 0)), 2)
                                        .size()
                                == 2);
        assertSolvableAt(difficulty, puzzle);
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "EXTREME")
    void aUniqueClusterOfTheUsualSizeHasAtMostAQuarterGiven(Difficulty difficulty) {
        int size = HexOffers.defaultSize(Layout.CLUSTER, difficulty);
        Puzzle puzzle = generate(Layout.CLUSTER, size, difficulty, true, 1);

        assertThat(4 * puzzle.givens().filledCount()).isLessThanOrEqualTo(size);
        assertThat(HexSolver.solve(puzzle, 2, Budget.standard()).count()).isOne();
    }

    @ParameterizedTest
    @CsvSource({"8, MEDIUM, false", "9, HARD, false", "11, MEDIUM, true", "12, HARD, true"})
    void eachConnectorRulesOutSolutions(int size, Difficulty difficulty, boolean unique) {
        Puzzle puzzle = generate(Layout.CLUSTER, size, difficulty, unique, 3);
        int solutions = HexOracle.all(puzzle).size();

        assertThat(puzzle.constraints()).isNotEmpty().allSatisfy(connector -> {
            List<Constraint> others = puzzle.constraints().stream()
                    .filter(each -> !each.equals(connector))
                    .toList();
            assertThat(HexOracle.all(new Puzzle(puzzle.type(), puzzle.geometry(), puzzle.givens(), others)))
                    .hasSizeGreaterThan(solutions);
        });
    }

    @Test
    void eachDifficultyTakesAnIndependentPlayerTwiceTheEffortOfTheOneBelow() {
        int below = 0;
        for (Difficulty difficulty : Difficulty.GENERATED) {
            int[] efforts = IntStream.range(0, 3)
                    .map(seed ->
                            new PlainPlayer(generate(Layout.CLUSTER, 19, difficulty, false, seed)).medianTakeBacks(15))
                    .sorted()
                    .toArray();
            assertThat(efforts[1]).as(difficulty.slug()).isGreaterThanOrEqualTo(2 * below);
            below = Math.max(1, efforts[1]);
        }
    }

    @Test
    void aSeedFixesThePuzzleAndOtherSeedsChangeItsOutline() {
        List<Puzzle> puzzles = IntStream.range(0, 12)
                .mapToObj(seed -> generate(Layout.CLUSTER, 19, Difficulty.EASY, false, seed))
                .toList();

        assertThat(generate(Layout.CLUSTER, 19, Difficulty.EASY, false, 0)).isEqualTo(puzzles.getFirst());
        assertThat(puzzles)
                .extracting(puzzle -> ((HexBoard) puzzle.geometry()).hexes())
                .doesNotHaveDuplicates();
        puzzles.forEach(HexGeneratorTest::assertConnectorsAreReadable);
    }

    @Test
    void uniqueIslandsDoNotShareOneSolution() {
        Stream<Board> solutions = IntStream.range(0, 8)
                .mapToObj(seed -> generate(Layout.ISLANDS, 7, Difficulty.EASY, true, seed))
                .map(puzzle -> HexOracle.all(puzzle).getFirst());

        assertThat(solutions.distinct()).hasSizeGreaterThan(4);
    }

    @Test
    void aShortBudgetEndsInAnErrorAndNotAWorsePuzzle() {
        for (Layout layout : Layout.values()) {
            assertThatThrownBy(() -> HexGenerator.generate(
                            layout, 42, Difficulty.EXPERT, false, new Chance(1), Budget.of(10_000)))
                    .isInstanceOf(SearchLimitException.class);
        }
    }

    @Test
    void eachDefaultSizeOffersItsDifficultyAndImpossibleIslandsAreNotOffered() {
        for (Difficulty difficulty : Difficulty.GENERATED) {
            int size = HexOffers.defaultSize(Layout.CLUSTER, difficulty);
            assertThat(HexOffers.difficulties(Layout.CLUSTER, size, false)).contains(difficulty);
            assertThat(HexOffers.difficulties(Layout.CLUSTER, size, true)).contains(difficulty);
        }
        assertThat(HexOffers.sizes(Layout.ISLANDS)).startsWith(7, 14, 42, 49).endsWith(140);
        assertThat(HexOffers.difficulties(Layout.ISLANDS, 21, false)).isEmpty();
    }

    private static Puzzle generate(Layout layout, int size, Difficulty difficulty, boolean unique, int seed) {
        return HexGenerator.generate(layout, size, difficulty, unique, new Chance(seed), Budget.standard());
    }

    private static void assertSolvableAt(Difficulty difficulty, Puzzle puzzle) {
        assertThat(puzzle.isSolvedBy(
                        HexSolver.solve(puzzle, 1, Budget.standard()).solution()))
                .isTrue();
        assertThat(HexGrader.grade(puzzle, Budget.standard()).difficulty()).isEqualTo(difficulty);
    }

    private static void assertConnectorsAreReadable(Puzzle puzzle) {
        List<Point2D> centres = ((HexBoard) puzzle.geometry())
                .hexes().stream()
                        .<Point2D>map(hex -> new Point2D.Double(hex.q() + hex.r() / 2.0, hex.r() * Math.sqrt(3) / 2))
                        .toList();
        List<Line2D> lines = new ArrayList<>();
        for (Constraint connector : puzzle.constraints()) {
            Line2D line = new Line2D.Double(
                    centres.get(connector.cells().get(0).index()),
                    centres.get(connector.cells().get(1).index()));
            assertThat(line.getP1().distance(line.getP2())).isBetween(1.5, 3.01);
            assertThat(centres)
                    .filteredOn(centre -> line.ptSegDist(centre) < 1 / Math.sqrt(3))
                    .hasSize(2);
            assertThat(lines).noneMatch(line::intersectsLine);
            lines.add(line);
        }
    }

    /** Euler's formula: hexagons, less borders, plus the corners where three hexagons meet. */
    private static long piecesLessHoles(HexBoard board) {
        long corners = board.edges().stream()
                .mapToLong(edge -> IntStream.range(edge.second().index(), board.size())
                        .mapToObj(Cell::new)
                        .filter(third -> board.touch(edge.first(), third) && board.touch(edge.second(), third))
                        .count())
                .sum();
        return board.size() - board.edges().size() + corners;
    }
}
