package dev.ninesix.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninesix.catalog.Catalog;
import dev.ninesix.catalog.PuzzleSpec;
import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.generate.Finisher;
import dev.ninesix.generate.Finisher.FinishGoal;
import dev.ninesix.generate.Generated;
import dev.ninesix.generate.Generator;
import dev.ninesix.model.Addition.Sum;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Constraint;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.DistinctGroup.Cage;
import dev.ninesix.model.Minutes;
import dev.ninesix.model.Outcome;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.Symmetry;
import dev.ninesix.model.Thermo;
import dev.ninesix.play.Analysis.Suggestion;
import dev.ninesix.solve.Solutions;
import dev.ninesix.testing.English;
import dev.ninesix.testing.RandomPuzzles;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class AnalysisTest {
    @Property(tries = 120, seed = "96")
    void eachFindingAgreesWithAskingOneQuestionAtATime(@ForAll long seed, @ForAll boolean spoiled) {
        RandomPuzzles.Planted planted = RandomPuzzles.planted(seed % 3 == 0 ? 4 : 6, seed);
        Cell cell = new Cell(Math.floorMod(seed, planted.puzzle().cellCount()));
        int digit = spoiled
                ? planted.solution().get(cell) % planted.puzzle().size() + 1
                : planted.solution().get(cell);
        check(planted.puzzle().withGivens(planted.puzzle().givens().with(cell, digit)));
    }

    @Test
    void aShestokuIsAnalysedWithEachOutcome() {
        Generated made = Finisher.finish(
                Generator.generate(
                                Catalog.resolve(PuzzleSpec.of(PuzzleType.SHESTOKU, Difficulty.EASY)),
                                "analysis",
                                Budget.standard())
                        .puzzle(),
                new FinishGoal(null, Symmetry.ASYMMETRIC, null, Minutes.ANY, false),
                "a",
                Budget.standard());
        Puzzle unique = made.puzzle();
        Cell empty = Cell.without(
                        unique.geometry().cells(),
                        unique.givens().filled(unique.geometry().cells()))
                .getFirst();
        int wrong = Candidates.of(unique, unique.givens(), Budget.standard()).get(empty.index()).stream()
                .filter(value -> value != made.solution().get(empty))
                .findFirst()
                .orElseThrow();
        assertThat(Stream.of(
                                unique.withGivens(unique.givens()
                                        .with(empty, made.solution().get(empty))),
                                unique.withGivens(unique.givens().with(empty, wrong)),
                                unique.withGivens(Board.empty(unique.size())).keeping(index -> false))
                        .map(AnalysisTest::check))
                .containsExactly(Outcome.UNIQUE, Outcome.UNSOLVABLE, Outcome.MULTIPLE);
    }

    @Test
    void aShortReasonIsGiven() {
        assertThat(explanation("", new Cage(Cell.listOf(0, 1), 18), new Cage(Cell.listOf(2, 3), 9)))
                .isEqualTo("The cage of 18 at R1C1 cannot be filled: two different digits add up to 17 at most.");
        assertThat(explanation("", new Sum(Cell.listOf(0, 10, 20), 2))).endsWith("three digits add up to 3 at least.");
        assertThat(explanation("5.5")).isEqualTo("5 appears twice in row 1.");
        assertThat(explanation("9", new Thermo(Cell.listOf(0, 1))))
                .isEqualTo("With the 9 in R1C1 and the thermometer from R1C1, nothing can go in R1C2.");
    }

    @Test
    void whenTheBudgetRunsOutOnlyWhatIsProvenIsSaid() {
        Puzzle empty = new Puzzle(PuzzleType.ANTI_KNIGHT, SquareGrid.of(9), List.of());
        Analysis analysis = Analysis.of(empty, Budget.of(5_000));
        assertThat(analysis.exact()).isFalse();
        assertThat(analysis.candidates()).allMatch(values -> !values.isEmpty()).anyMatch(values -> values.size() < 9);
    }

    @Test
    void aLargeClashNamesEveryPart() {
        assertThat(explanation("12345678" + ".".repeat(36) + "9"))
                .isEqualTo(
                        "With the 1 in R1C1, the 2 in R1C2, the 3 in R1C3, the 4 in R1C4, the 5 in R1C5, the 6 in R1C6,"
                                + " the 7 in R1C7, the 8 in R1C8 and the 9 in R5C9, nothing can go in R1C9.");
    }

    @Property(tries = 60, seed = "96")
    void eachSuggestionLeavesAsManySolutionsAsItSaysAndNoGivenLeavesFewer(@ForAll long seed) {
        RandomPuzzles.Planted planted = RandomPuzzles.planted(seed % 2 == 0 ? 4 : 6, seed);
        int[] givens = planted.solution().toArray();
        Arrays.setAll(givens, cell -> Math.floorMod(cell * 7L + seed, 5) == 0 ? givens[cell] : 0);
        Puzzle draft = planted.puzzle().withGivens(Board.of(givens));
        Analysis analysis = Analysis.of(draft, Budget.standard());
        int count = count(draft);
        assertThat(analysis.count()).isEqualTo(count <= 100 ? count : null);
        if (count == 1) {
            return;
        }
        assertThat(analysis.suggestions()).isNotEmpty().allSatisfy(suggestion -> {
            int left = count(with(suggestion, draft));
            assertThat(left).isPositive();
            assertThat(suggestion.count()).isEqualTo(left <= 100 ? left : null);
            assertThat(suggestion.clue() == null || draft.has(suggestion.clue().kind()))
                    .isTrue();
        });
        if (count <= 100) {
            assertThat(draft.geometry().cells())
                    .allSatisfy(cell -> assertThat(analysis.candidates().get(cell.index()))
                            .allMatch(value ->
                                    count(draft.withGivens(draft.givens().with(cell, value)))
                                            >= analysis.suggestions().getFirst().count()));
        }
    }

    @Test
    void aClueOfTheDraftsOwnKindIsSuggested() {
        Board givens = Board.of(0, 0, 3, 4, 3, 4, 1, 2, 0, 0, 4, 3, 4, 3, 2, 1);
        Puzzle draft =
                new Puzzle(PuzzleType.KILLER, SquareGrid.of(4), givens, List.of(new Cage(Cell.listOf(14, 15), 3)));
        Analysis analysis = Analysis.of(draft, Budget.standard());
        assertThat(analysis.count()).isEqualTo(2);
        assertThat(analysis.suggestions().getFirst().clue()).isInstanceOf(Cage.class);
        assertThat(analysis.suggestions()).allMatch(suggestion -> suggestion.count() == 1);
    }

    private static Puzzle with(Suggestion suggestion, Puzzle draft) {
        return suggestion.clue() == null
                ? draft.withGivens(draft.givens()
                        .with(suggestion.given().cell(), suggestion.given().value()))
                : new Puzzle(
                        draft.type(),
                        draft.geometry(),
                        draft.givens(),
                        Stream.concat(draft.constraints().stream(), Stream.of(suggestion.clue()))
                                .toList());
    }

    private static int count(Puzzle puzzle) {
        return Engine.solve(puzzle, 101, Budget.standard()).count();
    }

    private static String explanation(String givens, Constraint... clues) {
        Board board = Board.of(Arrays.copyOf(
                givens.chars().map(c -> Math.max(0, c - '0')).toArray(), 81));
        return English.of(
                Analysis.of(new Puzzle(PuzzleType.CUSTOM, SquareGrid.of(9), board, List.of(clues)), Budget.standard())
                        .clash()
                        .explanation());
    }

    private static Outcome check(Puzzle puzzle) {
        Analysis analysis = Analysis.of(puzzle, Budget.standard());
        assertThat(analysis.exact()).isTrue();
        assertThat(analysis.outcome()).isEqualTo(solve(puzzle).outcome());
        List<Cell> cells = puzzle.geometry().cells();
        if (analysis.clash() != null) {
            PuzzleSubset clash = analysis.clash().parts();
            assertThat(hasSolution(puzzle, clash)).isFalse();
            assertThat(clash.givens())
                    .allMatch(cell -> hasSolution(
                            puzzle,
                            new PuzzleSubset(Cell.without(clash.givens(), List.of(cell)), clash.constraints())));
            assertThat(clash.constraints())
                    .allMatch(index -> puzzle.isClue(index)
                            && hasSolution(
                                    puzzle,
                                    new PuzzleSubset(
                                            clash.givens(),
                                            clash.constraints().stream()
                                                    .filter(other -> !other.equals(index))
                                                    .toList())));
            assertThat(English.of(analysis.clash().explanation())).matches("[A-Z0-9].*\\.");
        } else if (analysis.redundant() != null) {
            Solutions only = solve(puzzle);
            assertThat(analysis.redundant().givens())
                    .isEqualTo(puzzle.givens().filled(cells).stream()
                            .filter(cell -> solve(
                                            puzzle.withGivens(puzzle.givens().with(cell, 0)))
                                    .equals(only))
                            .toList());
            assertThat(analysis.redundant().constraints())
                    .isEqualTo(IntStream.range(0, puzzle.constraints().size())
                            .filter(index -> puzzle.isClue(index)
                                    && solve(puzzle.keeping(other -> other != index))
                                            .equals(only))
                            .boxed()
                            .toList());
        } else {
            assertThat(analysis.candidates())
                    .isEqualTo(cells.stream()
                            .map(cell -> puzzle.geometry().values().stream()
                                    .sorted()
                                    .filter(value -> !puzzle.givens().isFilled(cell)
                                            && solve(puzzle.withGivens(puzzle.givens()
                                                                    .with(cell, value)))
                                                            .count()
                                                    > 0)
                                    .toList())
                            .toList());
        }
        return analysis.outcome();
    }

    private static boolean hasSolution(Puzzle puzzle, PuzzleSubset parts) {
        return Engine.enforcing(puzzle, index -> parts.keeps(index, puzzle))
                        .count(puzzle.givens().only(parts.givens()), 1, Budget.standard())
                        .count()
                > 0;
    }

    private static Solutions solve(Puzzle puzzle) {
        return Engine.solve(puzzle, 2, Budget.standard());
    }
}
