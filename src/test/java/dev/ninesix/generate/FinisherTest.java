package dev.ninesix.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ninesix.catalog.Catalog;
import dev.ninesix.catalog.PuzzleSpec;
import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.generate.Finisher.FinishGoal;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Constraint;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.DistinctGroup.Cage;
import dev.ninesix.model.Kind;
import dev.ninesix.model.Minutes;
import dev.ninesix.model.Outcome;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.Refusal;
import dev.ninesix.model.SeededRandom;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.Symmetry;
import dev.ninesix.model.Thermo;
import dev.ninesix.play.Engine;
import dev.ninesix.testing.RandomPuzzles;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.FieldSource;

class FinisherTest {
    private static final Puzzle DRAFT = new Puzzle(
            PuzzleType.THERMO,
            SquareGrid.of(9),
            Board.empty(81).with(new Cell(1), 9),
            List.of(new Thermo(Cell.listOf(0, 10, 20, 30))));

    @ParameterizedTest
    @EnumSource
    void aDraftReachesEachDifficultyWithItsOwnGivensAndTheirTwins(Difficulty difficulty) {
        Generated made = Finisher.finish(
                DRAFT,
                new FinishGoal(difficulty, Symmetry.HALF_TURN, null, Minutes.ANY, false),
                "a",
                Budget.standard());
        assertThat(made.grade().difficulty()).isEqualTo(difficulty);
        assertKeeps(DRAFT, made);
        assertThat(DRAFT.geometry().cells())
                .allMatch(cell -> made.puzzle().givens().isFilled(cell)
                        == made.puzzle().givens().isFilled(new Cell(80 - cell.index())));
        assertThat(Finisher.finish(
                        DRAFT,
                        new FinishGoal(difficulty, Symmetry.HALF_TURN, null, Minutes.ANY, false),
                        "a",
                        Budget.standard()))
                .isEqualTo(made);
    }

    @ParameterizedTest
    @FieldSource("dev.ninesix.testing.RandomPuzzles#KINDS")
    void everyKindCanBeFinished(Kind kind) {
        Puzzle draft = RandomPuzzles.planted(6, List.of(kind), 0.05, SeededRandom.of(kind.slug()))
                .puzzle();
        assertKeeps(
                draft,
                Finisher.finish(
                        draft,
                        new FinishGoal(null, Symmetry.ASYMMETRIC, null, Minutes.ANY, false),
                        "a",
                        Budget.standard()));
    }

    @Test
    void aShestokuIsFinished() {
        Puzzle draft = Generator.generate(
                        Catalog.resolve(PuzzleSpec.of(PuzzleType.SHESTOKU, Difficulty.MEDIUM)), "a", Budget.standard())
                .puzzle();
        Generated made = Finisher.finish(
                draft,
                new FinishGoal(Difficulty.EASY, Symmetry.ASYMMETRIC, null, Minutes.ANY, false),
                "a",
                Budget.standard());
        assertThat(made.grade().difficulty()).isEqualTo(Difficulty.EASY);
        assertKeeps(draft, made);
    }

    @Test
    void aDifficultyThatIsOutOfReachNamesThoseWithin() {
        Puzzle medium = Finisher.finish(
                        DRAFT,
                        new FinishGoal(Difficulty.MEDIUM, Symmetry.ASYMMETRIC, null, Minutes.ANY, false),
                        "a",
                        Budget.standard())
                .puzzle();
        assertThatThrownBy(() -> Finisher.finish(
                        medium,
                        new FinishGoal(Difficulty.HARD, Symmetry.ASYMMETRIC, null, Minutes.ANY, false),
                        "a",
                        Budget.standard()))
                .isInstanceOf(Refusal.class)
                .hasMessageEndingWith("choose from easy, medium");
        assertThat(Finisher.finish(
                                medium,
                                new FinishGoal(null, Symmetry.ASYMMETRIC, null, Minutes.ANY, false),
                                "b",
                                Budget.standard())
                        .puzzle())
                .isEqualTo(medium);
    }

    private static void assertKeeps(Puzzle draft, Generated made) {
        assertThat(made.puzzle().constraints()).isEqualTo(draft.constraints());
        assertThat(draft.givens().over(made.puzzle().givens()))
                .isEqualTo(made.puzzle().givens());
        assertThat(Engine.solve(made.puzzle(), 2, Budget.standard()).outcome()).isEqualTo(Outcome.UNIQUE);
    }

    @Test
    void theGivensAreCappedOrTheRefusalSaysHowFewWereFound() {
        Puzzle empty = new Puzzle(PuzzleType.CLASSIC, SquareGrid.of(9), List.of());
        Generated made = Finisher.finish(
                empty, new FinishGoal(null, Symmetry.ASYMMETRIC, 22, Minutes.ANY, false), "a", Budget.standard());
        assertThat(made.puzzle().givens().filledCount()).isLessThanOrEqualTo(22);
        Puzzle small = new Puzzle(PuzzleType.CLASSIC, SquareGrid.of(4), List.of());
        assertThatThrownBy(() -> Finisher.finish(
                        small,
                        new FinishGoal(Difficulty.EASY, Symmetry.ASYMMETRIC, 3, Minutes.ANY, false),
                        "a",
                        Budget.standard()))
                .hasMessage("the fewest givens that were found to finish this draft are 4");
    }

    @Test
    void theMinutesAreMetOrTheRefusalSaysWhatItTakes() {
        Generated made = Finisher.finish(
                DRAFT,
                new FinishGoal(null, Symmetry.ASYMMETRIC, null, new Minutes(5, 7), false),
                "a",
                Budget.standard());
        assertThat(made.grade().minutes()).isBetween(5.0, 7.0);
        assertThatThrownBy(() -> Finisher.finish(
                        DRAFT,
                        new FinishGoal(Difficulty.EASY, Symmetry.ASYMMETRIC, null, new Minutes(200, 300), false),
                        "a",
                        Budget.standard()))
                .hasMessageMatching(".* take [\\d.]+ to [\\d.]+ minutes");
    }

    @Test
    void cagesWithNoTotalGetOneAndTheOthersKeepTheirs() {
        Puzzle killer = Generator.generate(
                        Catalog.resolve(PuzzleSpec.of(PuzzleType.KILLER, Difficulty.MEDIUM)), "a", Budget.standard())
                .puzzle();
        List<Constraint> cages = new ArrayList<>(killer.constraints());
        cages.subList(1, cages.size()).replaceAll(cage -> new Cage(cage.cells(), null));
        Puzzle draft = new Puzzle(PuzzleType.KILLER, killer.geometry(), cages);
        Puzzle made = Finisher.finish(
                        draft, new FinishGoal(null, Symmetry.ASYMMETRIC, 2, Minutes.ANY, true), "a", Budget.standard())
                .puzzle();
        assertThat(made.constraints())
                .startsWith(cages.getFirst())
                .hasSameSizeAs(cages)
                .allMatch(cage -> cage.number().isPresent());
        assertThat(made.givens().filledCount()).isLessThanOrEqualTo(2);
    }
}
