package dev.ninesix.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninesix.catalog.Catalog;
import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.generate.Generated;
import dev.ninesix.logic.Samples;
import dev.ninesix.logic.Seeds;
import dev.ninesix.logic.Step;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Entry;
import dev.ninesix.model.Outcome;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.Technique;
import dev.ninesix.model.constraint.Cage;
import dev.ninesix.model.constraint.Even;
import dev.ninesix.testing.RandomPuzzles;
import dev.ninesix.testing.RandomPuzzles.Planted;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;

class WalkthroughsAndHintsTest {
    private static final SquareGrid NINE = SquareGrid.of(9);

    @Example
    void aGeneratedPuzzleIsWalkedThroughWithTheTechniquesOfItsGradeAndNoTrial() {
        for (PuzzleType type : Catalog.types()) {
            if (type != PuzzleType.SHESTOKU) {
                Generated generated = Samples.generated(type, Difficulty.HARD);
                List<Step> steps = walk(generated.puzzle());
                assertThat(steps.stream().map(Step::technique).distinct().sorted())
                        .as(type.slug())
                        .containsExactlyElementsOf(generated.grade().techniques())
                        .doesNotContain(Technique.TRIAL);
            }
        }
    }

    @Property(tries = 25, seed = "1", shrinking = ShrinkingMode.OFF)
    void anyPuzzleWithASolutionIsWalkedToOne(@ForAll("seeds") long seed) {
        Puzzle puzzle = RandomPuzzles.planted(seed).puzzle();
        boolean guesses = walk(puzzle).stream().anyMatch(step -> step.technique() == Technique.TRIAL);
        assertThat(guesses || Engine.solve(puzzle, 2, Budget.standard()).outcome() == Outcome.UNIQUE)
                .isTrue();
    }

    @Example
    void anExtremePuzzleHasTrialsThatSaySo() {
        assertThat(walk(Samples.extreme()))
                .filteredOn(step -> step.technique() == Technique.TRIAL)
                .isNotEmpty()
                .allMatch(step -> step.explanation().contains("trial"));
    }

    @Example
    void aBoardThatCannotBeFinishedHasNoWalkthrough() {
        Puzzle puzzle = new Puzzle(PuzzleType.CLASSIC, NINE, List.of());
        Board board = puzzle.givens().with(new Cell(0), 5).with(new Cell(1), 5);
        assertThat(Walkthrough.of(puzzle, board, Budget.standard())).isEqualTo(new Walkthrough(false, List.of()));
    }

    @Property(tries = 25, seed = "2", shrinking = ShrinkingMode.OFF)
    void followingHintsFinishesThePuzzleAPlacementAtATime(@ForAll("seeds") long seed) {
        Planted planted = RandomPuzzles.planted(seed % 4 == 0 ? 9 : 6, seed);
        Puzzle puzzle = planted.puzzle();
        Board board = puzzle.givens();
        while (!board.isFull()) {
            Hint hint = Hint.of(puzzle, board, Budget.standard());
            assertThat(hint.mistakes()).isEmpty();
            assertThat(hint.steps().stream().flatMap(step -> step.placements().stream()))
                    .hasSize(1);
            Entry placement = hint.steps().getLast().placements().getFirst();
            assertThat(board.isFilled(placement.cell())).isFalse();
            board = board.with(placement.cell(), placement.value());
        }
        assertThat(puzzle.isSolvedBy(board)).isTrue();
        assertThat(Hint.of(puzzle, board, Budget.standard())).isEqualTo(new Hint(List.of(), List.of()));
    }

    @Example
    void aHintLeavesOutWhatItsPlacementDoesNotNeed() {
        Puzzle puzzle = new Puzzle(
                PuzzleType.CUSTOM,
                NINE,
                List.of(
                        new Cage(List.of(NINE.at(8, 0), NINE.at(8, 1)), 4),
                        new Cage(List.of(NINE.at(0, 0), NINE.at(0, 1)), 17),
                        new Even(List.of(NINE.at(0, 0), NINE.at(4, 4), NINE.at(5, 5)))));
        assertThat(Hint.of(puzzle, puzzle.givens(), Budget.standard()).steps())
                .extracting(Step::explanation)
                .containsExactly(
                        "A cell that is marked even holds an even digit, so R1C1 can only be 2, 4, 6 or 8.",
                        "R1C1 and R1C2 are a cage and add up to 17, which takes 8+9. So R1C1 is 8.");
    }

    @Example
    void aPlacementByOneRuleRecallsTheOtherCandidates() {
        Puzzle puzzle = new Puzzle(PuzzleType.CUSTOM, NINE, List.of(new Even(List.of(NINE.at(0, 0)))))
                .withGivens(Board.empty(81)
                        .with(NINE.at(0, 3), 2)
                        .with(NINE.at(0, 6), 6)
                        .with(NINE.at(4, 0), 8));
        assertThat(Hint.of(puzzle, puzzle.givens(), Budget.standard()).steps())
                .extracting(Step::explanation)
                .containsExactly("A cell that is marked even holds an even digit, so R1C1 (1, 3, 4, 5, 7 or 9) is 4.");
    }

    @Example
    void anExplanationNamesTheVisibleClue() {
        Puzzle puzzle =
                new Puzzle(PuzzleType.CUSTOM, NINE, List.of(new Cage(List.of(NINE.at(0, 2), NINE.at(0, 3)), 17)));
        assertThat(walk(puzzle).get(1).explanation())
                .startsWith(
                        "R1C3 and R1C4 are a cage and add up to 17, so they hold 8 and 9, and no other cell of row 1 can");
    }

    @Provide
    Arbitrary<Long> seeds() {
        return Seeds.any();
    }

    /** The steps from the givens, checked to do something each, to keep to one solution and to end in it. */
    private static List<Step> walk(Puzzle puzzle) {
        Walkthrough walkthrough = Walkthrough.of(puzzle, puzzle.givens(), Budget.standard());
        Board board = puzzle.givens();
        Set<Entry> eliminated = new HashSet<>();
        for (Step step : walkthrough.steps()) {
            assertThat(step.placements().size() + step.eliminations().size()).isPositive();
            assertThat(step.cells()).isNotEmpty();
            step.eliminations()
                    .forEach(entry -> assertThat(eliminated.add(entry)).isTrue());
            for (Entry placement : step.placements()) {
                assertThat(eliminated.contains(placement) || board.isFilled(placement.cell()))
                        .isFalse();
                board = board.with(placement.cell(), placement.value());
            }
        }
        assertThat(walkthrough.solved() && puzzle.isSolvedBy(board)).isTrue();
        return walkthrough.steps();
    }
}
