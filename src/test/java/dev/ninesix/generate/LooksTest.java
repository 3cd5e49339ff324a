package dev.ninesix.generate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninesix.catalog.Catalog;
import dev.ninesix.catalog.PuzzleSpec;
import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.generate.LineSeries.Plan;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SeededRandom;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.Symmetry;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LooksTest {
    private static final SquareGrid GRID = SquareGrid.of(9);

    @Property(tries = 300, seed = "1")
    void aRingIsPathsOfOneLengthThatShareNoCellAndKeepAHalfTurn(
            @ForAll @IntRange(min = 3, max = 9) int length, @ForAll boolean small, @ForAll long seed) {
        SquareGrid grid = SquareGrid.of(small ? 6 : 9);

        List<List<Cell>> ring =
                new LineSeries(grid, new SeededRandom(seed)).from(grid.cells().subList(0, length), Plan.RING, true);

        assertThat(ring).allSatisfy(line -> {
            assertThat(line).hasSize(length);
            assertThat(grid.isPath(line)).isTrue();
            assertThat(ring).contains(Symmetry.HALF_TURN.image(line, grid));
        });
        assertThat(ring.stream().flatMap(List::stream)).doesNotHaveDuplicates();
    }

    @Test
    void boxByBoxRepeatsALineInEveryOtherBox() {
        List<List<Cell>> lines =
                new LineSeries(GRID, new SeededRandom(1)).from(Cell.listOf(3, 13, 23), Plan.BOX_BY_BOX, true);

        assertThat(lines)
                .containsExactlyInAnyOrder(
                        Cell.listOf(3, 13, 23),
                        Cell.listOf(27, 37, 47),
                        Cell.listOf(33, 43, 53),
                        Cell.listOf(57, 67, 77));
    }

    @Property(tries = 100, seed = "1")
    void countedDigitsGoInEqualStepsAlongEachRun(@ForAll @IntRange(min = 3, max = 9) int run, @ForAll long seed) {
        int[] digits = new GivenFigure(IntStream.range(0, 2 * run).toArray(), run, false)
                .counted(new int[2 * run], 9, new SeededRandom(seed));

        int step = digits[1] - digits[0];
        assertThat(step).isIn(-1, 1, 2);
        assertThat(Arrays.stream(digits)).allMatch(digit -> digit >= 1 && digit <= 9);
        assertThat(IntStream.range(1, 2 * run).filter(place -> place != run))
                .allMatch(place -> digits[place] - digits[place - 1] == step);
    }

    @Test
    void mostGentleThermosHaveLinesOfOneLength() {
        List<Long> lengths = IntStream.range(0, 10)
                .mapToObj(seed -> generate(PuzzleType.THERMO, null, seed).constraints().stream()
                        .map(line -> line.cells().size())
                        .distinct()
                        .count())
                .toList();

        assertThat(lengths)
                .allMatch(count -> count <= 2)
                .filteredOn(count -> count == 1)
                .hasSizeGreaterThan(5);
    }

    @ParameterizedTest
    @EnumSource(names = {"THERMO", "BETWEEN", "PALINDROME"})
    void linesUnderQuarterTurnsLeaveTheMiddleBoxEmpty(PuzzleType type) {
        for (int seed = 0; seed < 4; seed++) {
            assertThat(generate(type, Symmetry.QUARTER_TURN, seed).constraints())
                    .isNotEmpty()
                    .allSatisfy(line -> assertThat(line.cells()).noneMatch(cell -> GRID.box(cell) == 4));
        }
    }

    private static Puzzle generate(PuzzleType type, Symmetry symmetry, int seed) {
        PuzzleSpec spec = new PuzzleSpec(type, Difficulty.MEDIUM, null, null, null, List.of(), symmetry, null);
        return Generator.generate(Catalog.resolve(spec), "looks-" + seed, Budget.standard())
                .puzzle();
    }
}
