package dev.ninesix.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.generate.Generated;
import dev.ninesix.logic.Samples;
import dev.ninesix.logic.Seeds;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.DistinctGroup.Cage;
import dev.ninesix.model.PairLine.Whisper;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SearchLimitException;
import dev.ninesix.model.SeededRandom;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.Thermo;
import dev.ninesix.shestoku.Shestokus;
import dev.ninesix.testing.RandomPuzzles;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;

class CandidatesTest {
    @Property(tries = 40, seed = "1", shrinking = ShrinkingMode.OFF)
    void theyAreTheDigitsThatNoConflictWouldBlame(@ForAll("seeds") long seed) {
        Puzzle puzzle = RandomPuzzles.planted(seed % 8 == 0 ? 9 : 6, seed).puzzle();
        SeededRandom chance = new SeededRandom(seed);
        Cell careless = new Cell(chance.below(puzzle.cellCount()));
        check(puzzle, puzzle.givens().with(careless, chance.between(0, puzzle.size())));
    }

    @Example
    void aShestokusAreTheUnusedNumbersThatItsNeighboursAllow() {
        Generated generated = Samples.generated(PuzzleType.SHESTOKU, Difficulty.MEDIUM);
        int[] entries = generated.solution().toArray();
        Arrays.setAll(entries, cell -> cell % 3 == 0 ? entries[cell] : 0);
        check(generated.puzzle(), Board.of(entries));
    }

    @Property(tries = 25, seed = "2", shrinking = ShrinkingMode.OFF)
    void eachModeLeavesNoMoreThanTheOneBeforeAndTheLastJustWhatSolutionsUse(@ForAll("seeds") long seed) {
        Puzzle puzzle = seed % 5 == 0
                ? Shestokus.random(6, new SeededRandom(seed))
                : RandomPuzzles.planted(4, seed).puzzle();
        List<List<List<Integer>>> byMode = Arrays.stream(CandidateMode.values())
                .map(mode -> mode.candidates(puzzle, puzzle.givens(), Budget.standard()))
                .toList();

        for (Cell cell : puzzle.geometry().cells()) {
            List<Integer> used = puzzle.geometry().values().stream()
                    .filter(value -> !puzzle.givens().isFilled(cell)
                            && BoardStatus.of(puzzle, puzzle.givens().with(cell, value), Budget.standard())
                                    .isValid())
                    .toList();
            assertThat(byMode.get(2).get(cell.index())).isEqualTo(used);
            assertThat(used).isSubsetOf(byMode.get(1).get(cell.index()));
            assertThat(byMode.get(1).get(cell.index())).isSubsetOf(byMode.get(0).get(cell.index()));
        }
    }

    @Example
    void atSightACageKeepsItsCombinationsAndAWhisperLosesItsFiveAndNothingIsPlaced() {
        Puzzle puzzle = new Puzzle(
                PuzzleType.CUSTOM,
                SquareGrid.of(9),
                List.of(
                        new Cage(Cell.listOf(0, 1), 17),
                        new Whisper(Cell.listOf(79, 80)),
                        new Cage(Cell.listOf(40), 3)));

        List<List<Integer>> marks = CandidateMode.SIGHT.candidates(puzzle, puzzle.givens(), Budget.standard());

        assertThat(marks.get(0)).containsExactly(8, 9);
        assertThat(marks.get(80)).containsExactly(1, 2, 3, 4, 6, 7, 8, 9);
        assertThat(marks.get(40)).containsExactly(3);
        assertThat(marks.get(41)).hasSize(9);
    }

    @Example
    void aHugeClueIsChargedForBeforeItIsTried() {
        SquareGrid grid = SquareGrid.of(16);
        Puzzle puzzle = new Puzzle(
                PuzzleType.CUSTOM,
                grid,
                List.of(new Thermo(Cell.listOf(IntStream.range(0, 256).toArray()))));
        Board halfFilled =
                Board.of(IntStream.range(0, 256).map(cell -> cell < 128 ? 1 : 0).toArray());
        assertThatThrownBy(() -> Candidates.of(puzzle, halfFilled, Budget.of(1_000_000)))
                .isInstanceOf(SearchLimitException.class);
        assertThat(Candidates.of(puzzle, halfFilled, Budget.standard())).hasSize(256);
    }

    @Provide
    Arbitrary<Long> seeds() {
        return Seeds.any();
    }

    private static void check(Puzzle puzzle, Board entries) {
        List<List<Integer>> expected = IntStream.range(0, puzzle.cellCount())
                .mapToObj(Cell::new)
                .map(cell -> puzzle.geometry().values().stream()
                        .filter(value -> !entries.over(puzzle.givens()).isFilled(cell))
                        .filter(value -> !puzzle.conflicts(entries.with(cell, value))
                                .blamed()
                                .contains(cell))
                        .toList())
                .toList();
        assertThat(Candidates.of(puzzle, entries, Budget.standard())).isEqualTo(expected);
    }
}
