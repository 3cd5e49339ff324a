package dev.ninesix.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.format.Samples;
import dev.ninesix.model.Addition.Sum;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Budget.SearchAbortedException;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Constraint;
import dev.ninesix.model.Direction;
import dev.ninesix.model.DistinctGroup.Cage;
import dev.ninesix.model.DistinctGroup.Region;
import dev.ninesix.model.DistinctGroup.Renban;
import dev.ninesix.model.GridHouses.Diagonal;
import dev.ninesix.model.MoveRule.AntiKing;
import dev.ninesix.model.MoveRule.AntiKnight;
import dev.ninesix.model.Outcome;
import dev.ninesix.model.PairLine.Palindrome;
import dev.ninesix.model.PairLine.Whisper;
import dev.ninesix.model.Parity.Even;
import dev.ninesix.model.PillArrow;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.Sandwich;
import dev.ninesix.model.SeededRandom;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.network.Network;
import dev.ninesix.play.Engine;
import dev.ninesix.testing.RandomPuzzles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Small puzzles on which plain search runs for hours, each with a budget of a twentieth of the default or less. */
class HardCasesTest {
    private static final long STEPS = 5_000_000;

    @Test
    void findsMoreCellsThanDigitsInAHouse() {
        assertUnsolvable(16, new Even(cells(5, 16, 9)));
    }

    @Test
    void findsMoreCellsThanDigitsInAScatteredRegion() {
        List<Cell> region = cells(1, 17, 14);
        Puzzle puzzle = puzzle(16, new Region(region), new Cage(cells(240, 1, 2), 20));
        Network network = Network.of(puzzle);
        int[] candidates = network.candidates(puzzle.givens());
        region.forEach(cell -> candidates[cell.index()] &= 0x1FFF);

        assertThat(GridSolver.of(network).solve(candidates, 2, Budget.of(STEPS)).outcome())
                .isEqualTo(Outcome.UNSOLVABLE);
    }

    @Test
    void findsAWhisperRingOfOddLength() {
        List<Cell> ring = new ArrayList<>(cells(3, 7, 35));
        ring.add(ring.getFirst());

        assertUnsolvable(16, new Whisper(ring));
    }

    @Test
    void findsEqualCellsThatMustDiffer() {
        assertUnsolvable(16, new Palindrome(Cell.listOf(100, 200)), new Palindrome(Cell.listOf(200, 110)));
    }

    @Test
    void findsCagesThatMissTheTotalOfTheirColumns() {
        assertUnsolvable(
                16,
                IntStream.range(0, 4)
                        .mapToObj(i -> new Cage(cells(64 * i, 16, 4), 34 + i / 3))
                        .toArray(Constraint[]::new));
    }

    @Test
    void findsScatteredCagesThatContradictEachOther() {
        assertUnsolvable(
                16, new Cage(cells(0, 17, 6), 50), new Cage(cells(102, 17, 6), 50), new Cage(cells(0, 17, 12), 101));
    }

    @Test
    void findsRunsThatHoldAnOddNumberOfTwoDigitsWhereTheHousesAllowAnEvenOne() {
        assertUnsolvable(
                9,
                IntStream.range(0, 9)
                        .map(box -> box / 3 * 27 + box % 3 * 3 + 10)
                        .mapToObj(centre -> new Renban(Cell.listOf(centre - 9, centre + 1, centre + 9, centre - 1)))
                        .toArray(Constraint[]::new));
    }

    @Test
    void findsAShaftThatIsTooLongForItsPill() {
        // Two rows and four more cells of a third make at least 100.
        assertUnsolvable(9, new PillArrow(List.of(cells(79, 1, 2), cells(0, 1, 22))));
    }

    @Test
    void keepsALongShaftOfTheLowestOrTheHighestDigits() {
        Board grid = Objects.requireNonNull(
                Engine.solve(puzzle(9), 1, Budget.of(STEPS)).solution());
        Comparator<Cell> rising = Comparator.comparingInt(grid::get);

        for (Comparator<Cell> order : List.of(rising, rising.reversed(), Comparator.<Cell>naturalOrder())) {
            // The pill takes one cell from each of the first three rows, which the shaft stays out of.
            List<Cell> shaft = cells(27, 1, 54).stream().sorted(order).limit(43).toList();
            String total = String.valueOf(grid.sum(shaft));
            List<Cell> pill = IntStream.range(0, 3)
                    .boxed()
                    .flatMap(row ->
                            cells(9 * row, 1, 9).stream().filter(cell -> grid.get(cell) == total.charAt(row) - '0'))
                    .toList();

            Puzzle spelled = puzzle(9, new PillArrow(List.of(pill, shaft))).withGivens(grid);

            assertThat(pill).hasSize(3);
            assertThat(Engine.solve(spelled, 2, Budget.of(STEPS)).outcome()).isEqualTo(Outcome.UNIQUE);
        }
    }

    @Test
    void findsSumsThatCompeteForTheLowDigits() {
        // Together the two have four cells in each of six rows, which make at least 60.
        Function<Integer, List<Cell>> strip = column -> IntStream.range(0, 12)
                .mapToObj(i -> new Cell(i / 2 * 16 + (column + i / 2 * 2 + i % 2) % 16))
                .toList();

        assertUnsolvable(16, new Sum(strip.apply(0), 30), new Sum(strip.apply(8), 29));
    }

    @Test
    void findsTwoTotalsForOneSandwich() {
        assertUnsolvable(
                16,
                new Sandwich(cells(3, 16, 16), 50),
                new Sandwich(cells(3, 16, 16).reversed(), 51));
    }

    @Test
    void refutesRulesThatIgnoreDigitsWithoutTryingEachRenaming() {
        Puzzle puzzle =
                puzzle(9, new AntiKnight(), new AntiKing(), new Diagonal(Direction.MAIN), new Diagonal(Direction.ANTI));

        assertThat(Engine.solve(puzzle, 2, Budget.of(10_000)).outcome()).isEqualTo(Outcome.UNSOLVABLE);
    }

    @Test
    void handsAClassicThatTrapsPlainSearchToTheGeneralEngine() {
        Puzzle empty = puzzle(9);
        Network network = Network.of(empty);
        int[] candidates = network.candidates(empty.givens());
        Arrays.fill(candidates, 0, 7, 0b000_111_111);

        assertThat(GridSolver.of(network).solve(candidates, 2, Budget.of(STEPS)).outcome())
                .isEqualTo(Outcome.UNSOLVABLE);
    }

    @Test
    void countsAllTheGridsOfSizeFour() {
        assertThat(Engine.solve(puzzle(4), 1000, Budget.of(STEPS)))
                .extracting(Solutions::count, Solutions::exact)
                .containsExactly(288, true);
    }

    @Test
    void countsEachSolutionOnceAcrossRestartsAndSymmetries() {
        Puzzle puzzle = new Puzzle(PuzzleType.NON_CONSECUTIVE, SquareGrid.of(6), List.of());

        assertThat(Engine.solve(puzzle, 1000, Budget.of(STEPS)).count())
                .isEqualTo(new SatOracle(puzzle).solutions(1000).size());
    }

    @Test
    void countsEachSolutionOnceWhereTwoRulesSortACellsDigitsDifferently() {
        // An equality cage counts both the odd digits and the low ones.
        Puzzle puzzle = Samples.readAll(
                        ".Shape~4x4.EqualityCage~R1C1~R1C2.EqualityCage~R2C2~R2C3~R3C3~R3C2", Samples.DEFAULT_LIMITS)
                .puzzles()
                .getFirst();
        Network network = Network.of(puzzle);
        int[] open = network.candidates(puzzle.givens());
        int plain = new GeneralSearch(network, false)
                .solve(open, 1000, Budget.of(STEPS))
                .count();

        assertThat(plain).isBetween(2, 287);
        assertThat(Engine.solve(puzzle, 1000, Budget.of(STEPS)))
                .extracting(Solutions::count, Solutions::exact)
                .containsExactly(plain, true);
    }

    @Test
    void stopsSoonAfterItsBudgetUnderThousandsOfLargeCages() {
        SeededRandom chance = new SeededRandom(1);
        Board grid = RandomPuzzles.planted(16, List.of(), 0, chance).solution();
        Constraint[] cages = new Constraint[2000];
        Arrays.setAll(cages, unused -> {
            List<Cell> cage = chance.shuffled(cells(chance.below(16), 16, 16)).subList(0, 8);
            return new Cage(cage, grid.sum(cage));
        });
        Budget budget = Budget.of(200_000);

        assertThat(Engine.solve(puzzle(16, cages), 2, budget).outcome()).isEqualTo(Outcome.GAVE_UP);
        assertThat(budget.spent()).isLessThan(1_500_000);
    }

    @Test
    void stopsWhenItsClientHasGone() {
        for (int size : SquareGrid.USUAL_SIZES) {
            assertThatThrownBy(() -> Engine.solve(puzzle(size), 2, new Budget(STEPS, () -> true)))
                    .isInstanceOf(SearchAbortedException.class);
        }
    }

    @Test
    void theFirstSolutionIsNotTakenForTheOnlyOne() {
        Solutions first = Engine.solve(puzzle(9), 1, Budget.of(STEPS));

        assertThat(first.solution()).matches(puzzle(9)::isSolvedBy);
        assertThat(first.outcome()).isNotEqualTo(Outcome.UNIQUE);
    }

    private static List<Cell> cells(int first, int step, int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> new Cell(first + i * step))
                .toList();
    }

    private static Puzzle puzzle(int size, Constraint... constraints) {
        return new Puzzle(PuzzleType.CUSTOM, SquareGrid.of(size), List.of(constraints));
    }

    private static void assertUnsolvable(int size, Constraint... constraints) {
        assertThat(Engine.solve(puzzle(size, constraints), 2, Budget.of(STEPS)).outcome())
                .isEqualTo(Outcome.UNSOLVABLE);
    }
}
