package dev.ninesix.shestoku;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ninesix.lesson.Step;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Constraint;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.HexBoard;
import dev.ninesix.model.Layout;
import dev.ninesix.model.PoolStyle;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SearchLimitException;
import dev.ninesix.model.SeededRandom;
import dev.ninesix.model.Technique;
import dev.ninesix.play.Walkthrough;
import dev.ninesix.shestoku.Outline.OutlineSymmetry;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class HexGeneratorTest {
    @ParameterizedTest
    @CsvSource({
        "7, MEDIUM, SCATTERED",
        "9, HARD, SCATTERED",
        "10, EASY, COUNTING",
        "14, EXPERT, COUNTING",
        "16, HARD, COUNTING",
        "19, EASY, COUNTING",
        "22, EXPERT, SCATTERED",
        "37, HARD, COUNTING",
        "61, MEDIUM, COUNTING",
        "61, EXPERT, SCATTERED"
    })
    void aClusterIsOneSymmetricPieceWithNoHolesAndHasItsDifficulty(int size, Difficulty difficulty, PoolStyle style) {
        Puzzle puzzle = generate(new HexSpec(Layout.CLUSTER, size, style, difficulty, false), 1);
        HexBoard board = (HexBoard) puzzle.geometry();

        assertThat(board.pool()).hasSize(size).allMatch(number -> number < 100);
        assertThat(board.poolStyle()).isEqualTo(style);
        assertThat(puzzle.givens().filledCount()).isZero();
        assertThat(piecesLessHoles(board)).isOne();
        assertThat(OutlineSymmetry.forSize(size))
                .anyMatch(
                        symmetry -> board.hexes().stream().map(symmetry::image).allMatch(board.hexes()::contains));
        assertThat(puzzle.constraints()).isNotEmpty();
        assertConnectorsAreReadable(puzzle);
        assertSolvableAt(difficulty, puzzle);
    }

    @ParameterizedTest
    @CsvSource({
        "7, EASY, false",
        "7, EASY, true",
        "14, EASY, false",
        "14, MEDIUM, true",
        "42, MEDIUM, false",
        "42, HARD, true",
        "49, EXPERT, false",
        "98, EASY, false",
        "140, EASY, false"
    })
    void islandsAreJoinedOnlyByConnectorsAndStandUpright(int size, Difficulty difficulty, boolean unique) {
        Puzzle puzzle = generate(new HexSpec(Layout.ISLANDS, size, PoolStyle.COUNTING, difficulty, unique), 1);
        HexBoard board = (HexBoard) puzzle.geometry();
        DoubleSummaryStatistics across = board.hexes().stream()
                .mapToDouble(hex -> hex.q() + hex.r() / 2.0)
                .summaryStatistics();
        DoubleSummaryStatistics down = board.hexes().stream()
                .mapToDouble(hex -> hex.r() * Math.sqrt(3) / 2)
                .summaryStatistics();

        assertThat(board.pool()).isEqualTo(Shestokus.upTo(size));
        assertThat(board.edges())
                .hasSize(size / 7 * 10)
                .allMatch(edge -> edge.first().index() / 7 == edge.second().index() / 7);
        assertThat(puzzle.constraints())
                .allMatch(each ->
                        each.cells().get(0).index() / 7 != each.cells().get(1).index() / 7);
        assertThat(size == 7 || across.getMax() - across.getMin() < down.getMax() - down.getMin())
                .isTrue();
        assertConnectorsAreReadable(puzzle);
        assertSolvableAt(difficulty, puzzle);
    }

    @ParameterizedTest
    @CsvSource({
        "CLUSTER, 7, SCATTERED, MEDIUM",
        "CLUSTER, 12, COUNTING, EASY",
        "CLUSTER, 12, COUNTING, MEDIUM",
        "CLUSTER, 11, SCATTERED, HARD",
        "CLUSTER, 14, SCATTERED, EXPERT",
        "CLUSTER, 30, COUNTING, HARD",
        "ISLANDS, 14, COUNTING, MEDIUM"
    })
    void aUniquePuzzleIsReasonedOutAndHasNoGivenToSpare(
            Layout layout, int size, PoolStyle style, Difficulty difficulty) {
        Puzzle puzzle = generate(new HexSpec(layout, size, style, difficulty, true), 2);

        assertThat(HexOracle.solutions(puzzle, 2)).hasSize(1);
        assertThat(isReasonedOutAt(difficulty, puzzle)).isTrue();
        assertThat(puzzle.givens().filled(puzzle.geometry().cells()))
                .noneMatch(cell -> isReasonedOutAt(
                        difficulty, puzzle.withGivens(puzzle.givens().with(cell, 0))));
        assertSolvableAt(difficulty, puzzle);
    }

    @ParameterizedTest
    @CsvSource({"10, EASY", "13, MEDIUM", "16, HARD", "22, EXPERT"})
    void aUniqueClusterWithAScatteredPoolHasAtMostAQuarterGiven(int size, Difficulty difficulty) {
        Puzzle puzzle = generate(new HexSpec(Layout.CLUSTER, size, PoolStyle.SCATTERED, difficulty, true), 1);

        assertThat(4 * puzzle.givens().filledCount()).isLessThanOrEqualTo(size);
    }

    @ParameterizedTest
    @CsvSource({"8, MEDIUM", "9, HARD"})
    void eachConnectorRulesOutSolutions(int size, Difficulty difficulty) {
        Puzzle puzzle = generate(new HexSpec(Layout.CLUSTER, size, PoolStyle.SCATTERED, difficulty, false), 3);
        int solutions = HexOracle.all(puzzle).size();

        assertThat(IntStream.range(0, puzzle.constraints().size()))
                .isNotEmpty()
                .allMatch(dropped ->
                        HexOracle.all(puzzle.keeping(index -> index != dropped)).size() > solutions);
    }

    @Property(tries = 30, seed = "1")
    void bothRulesMatterInAScatteredPool(@ForAll long seed) {
        SeededRandom random = new SeededRandom(seed);
        List<Integer> pool = generate(
                        new HexSpec(
                                Layout.CLUSTER,
                                random.between(7, 20),
                                PoolStyle.SCATTERED,
                                Difficulty.MEDIUM,
                                random.below(4) == 0),
                        seed)
                .geometry()
                .values();

        assertThat(pool)
                .filteredOn(number ->
                        pool.contains(number + 1) && (HexBoard.digitsOf(number) & HexBoard.digitsOf(number + 1)) == 0)
                .hasSizeGreaterThan(1);
    }

    @ParameterizedTest
    @CsvSource({"EASY, 0.5, 1", "MEDIUM, 0.12, 0.4", "HARD, 0, 0.1", "EXPERT, 0, 0.02"})
    void anIndependentPlayerWhoCountsDigitsWinsAsOftenAsTheDifficultySays(
            Difficulty difficulty, double least, double most) {
        for (Layout layout : Layout.values()) {
            HexSpec spec = new HexSpec(
                    layout, HexOffers.defaultSize(layout, difficulty, false), PoolStyle.COUNTING, difficulty, false);
            double[] shares = IntStream.range(0, 3)
                    .mapToDouble(seed -> new PlainPlayer(generate(spec, seed)).shareOfWins(60))
                    .sorted()
                    .toArray();

            assertThat(shares[1]).as(layout.slug()).isBetween(least, most);
        }
    }

    @Test
    void aSeedFixesThePuzzleAndOtherSeedsChangeItsOutline() {
        HexSpec spec = new HexSpec(Layout.CLUSTER, 26, PoolStyle.COUNTING, Difficulty.EASY, false);
        List<Puzzle> puzzles =
                IntStream.range(0, 12).mapToObj(seed -> generate(spec, seed)).toList();

        assertThat(generate(spec, 0)).isEqualTo(puzzles.getFirst());
        assertThat(puzzles)
                .extracting(puzzle -> ((HexBoard) puzzle.geometry()).hexes())
                .doesNotHaveDuplicates();
        puzzles.forEach(HexGeneratorTest::assertConnectorsAreReadable);
    }

    @Test
    void uniqueIslandsDoNotShareOneSolution() {
        Stream<Board> solutions = IntStream.range(0, 8)
                .mapToObj(seed ->
                        generate(new HexSpec(Layout.ISLANDS, 7, PoolStyle.COUNTING, Difficulty.EASY, true), seed))
                .map(puzzle -> HexOracle.all(puzzle).getFirst());

        assertThat(solutions.distinct()).hasSizeGreaterThan(4);
    }

    @ParameterizedTest
    @EnumSource
    void aShortBudgetEndsInAnErrorAndNotAWorsePuzzle(Layout layout) {
        assertThatThrownBy(() -> HexGenerator.generate(
                        new HexSpec(layout, 42, PoolStyle.COUNTING, Difficulty.EXPERT, false),
                        new SeededRandom(1),
                        Budget.of(10_000)))
                .isInstanceOf(SearchLimitException.class);
    }

    @ParameterizedTest
    @CsvSource({"CLUSTER, false", "CLUSTER, true", "ISLANDS, false", "ISLANDS, true"})
    void eachDefaultSizeOffersItsDifficultyWithACountingPool(Layout layout, boolean unique) {
        assertThat(Difficulty.GENERATED)
                .allMatch(difficulty -> HexOffers.difficulties(
                                layout, HexOffers.defaultSize(layout, difficulty, unique), PoolStyle.COUNTING, unique)
                        .contains(difficulty));
    }

    @Test
    void impossibleIslandsAreNotOffered() {
        assertThat(HexOffers.sizes(Layout.ISLANDS)).startsWith(7, 14, 42, 49).endsWith(140);
        assertThat(HexOffers.difficulties(Layout.ISLANDS, 21, PoolStyle.COUNTING, false))
                .isEmpty();
    }

    private static Puzzle generate(HexSpec spec, long seed) {
        return HexGenerator.generate(spec, new SeededRandom(seed), Budget.standard());
    }

    private static boolean isReasonedOutAt(Difficulty difficulty, Puzzle puzzle) {
        List<Technique> steps = Walkthrough.of(puzzle, puzzle.givens(), null, Budget.standard()).steps().stream()
                .map(Step::technique)
                .toList();
        return !steps.contains(Technique.TRIAL)
                && Collections.frequency(steps, Technique.CLUE_CHAIN)
                        <= List.of(0, 0, 2, 6).get(Difficulty.GENERATED.indexOf(difficulty))
                && (difficulty != Difficulty.EASY || steps.stream().allMatch(step -> step.tier() == Difficulty.EASY));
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
            // Connectors may share a hexagon, and are drawn from short of its centre.
            double dx = (line.getX2() - line.getX1()) / 10;
            double dy = (line.getY2() - line.getY1()) / 10;
            Line2D drawn =
                    new Line2D.Double(line.getX1() + dx, line.getY1() + dy, line.getX2() - dx, line.getY2() - dy);
            assertThat(lines).noneMatch(drawn::intersectsLine);
            lines.add(drawn);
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
