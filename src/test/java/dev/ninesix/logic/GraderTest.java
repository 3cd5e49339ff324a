package dev.ninesix.logic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ninesix.catalog.Catalog;
import dev.ninesix.catalog.PuzzleSpec;
import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.generate.Generated;
import dev.ninesix.generate.Generator;
import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.technique.Deduction;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SearchLimitException;
import dev.ninesix.model.SeededRandom;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.network.Network;
import dev.ninesix.play.Engine;
import dev.ninesix.testing.RandomPuzzles;
import dev.ninesix.testing.RandomPuzzles.Planted;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

/** The tier is a property of the puzzle: every way of asking gives the same one. */
class GraderTest {
    private static final Puzzle EMPTY = new Puzzle(PuzzleType.CLASSIC, SquareGrid.of(9), List.of());

    @Property(tries = 120, seed = "1", shrinking = ShrinkingMode.OFF)
    void theSweepAndTheEasiestStepsStallInTheSamePlace(@ForAll("seeds") long seed) {
        Puzzle puzzle = RandomPuzzles.planted(seed).puzzle();
        int[] givens = puzzle.givens().toArray();
        Grader grader = new Grader(Network.of(puzzle));
        FinderCatalog catalog = new FinderCatalog(Network.of(puzzle));
        StepSolver solver = new StepSolver(catalog);
        solver.start(givens, Budget.standard());
        int[] before = options(catalog.notes);
        Deduction step = solver.next(Difficulty.EXPERT);
        for (Difficulty tier : Difficulty.GENERATED) {
            while (step != null && !step.reason().technique().tier().isAbove(tier)) {
                before = options(catalog.notes);
                step = solver.next(Difficulty.EXPERT);
            }
            grader.remaining(givens, tier, Budget.standard());
            assertThat(grader.stall()).as(tier.slug()).isEqualTo(before);
        }
    }

    @Property(tries = 120, seed = "2", shrinking = ShrinkingMode.OFF)
    void aFurtherGivenNeverLeavesMoreCandidates(@ForAll("seeds") long seed) {
        Planted planted = RandomPuzzles.planted(seed);
        Grader grader = new Grader(Network.of(planted.puzzle()));
        SeededRandom chance = new SeededRandom(seed);
        for (Difficulty tier : Difficulty.GENERATED) {
            int[] givens = planted.puzzle().givens().toArray();
            int remaining = grader.remaining(givens, tier, Budget.standard());
            for (int more = 0; more < 6 && remaining > 0; more++) {
                int[] before = grader.stall();
                int cell = chance.pick(IntStream.range(0, givens.length)
                        .filter(each -> !Digits.isSingle(before[each]))
                        .boxed()
                        .toList());
                givens[cell] = planted.solution().get(cell);
                remaining = grader.remaining(givens, tier, Budget.standard());
                int[] after = grader.stall();
                assertThat(IntStream.range(0, after.length).filter(each -> (after[each] & ~before[each]) != 0))
                        .as(tier.slug())
                        .isEmpty();
            }
        }
    }

    @Property(tries = 60, seed = "3", shrinking = ShrinkingMode.OFF)
    void recoversRemainingTierTechniquesAndGradeAgreeOnADugPuzzle(@ForAll("seeds") long seed) {
        SeededRandom chance = new SeededRandom(seed);
        Planted planted = RandomPuzzles.planted(chance.pick(List.of(4, 6, 9, 9)), seed);
        Difficulty ceiling = chance.pick(Difficulty.GENERATED);
        Grader grader = new Grader(Network.of(planted.puzzle()));
        Budget budget = Budget.standard();
        int[] solution = planted.solution().toArray();
        int[] givens = solution.clone();
        for (int cell : chance.permutation(givens.length)) {
            givens[cell] = 0;
            boolean recovers = grader.recovers(givens, new int[] {cell}, ceiling, budget);
            assertThat(grader.remaining(givens, ceiling, budget) == 0).isEqualTo(recovers);
            givens[cell] = recovers ? 0 : solution[cell];
        }
        Grade grade = grader.grade(givens, solution, budget);
        assertThat(grade.difficulty())
                .isEqualTo(Difficulty.GENERATED.stream()
                        .filter(tier -> grader.remaining(givens, tier, budget) == 0)
                        .findFirst()
                        .orElse(Difficulty.EXTREME))
                .isLessThanOrEqualTo(ceiling);
        assertThat(grade.techniques()).isEqualTo(grader.techniques(givens, budget));
        assertThat(new Grader(Network.of(planted.puzzle())).grade(givens, solution, budget))
                .isEqualTo(grade);
    }

    @Example
    void aPuzzleBeyondExpertIsExtremeAndRatesAtLeastEight() {
        Puzzle puzzle = Samples.extreme();
        Grade grade = grade(puzzle);
        assertThat(grade.difficulty()).isEqualTo(Difficulty.EXTREME);
        assertThat(grade.rating()).isGreaterThanOrEqualTo(8);
        assertThat(grade.techniques().getLast().tier()).isEqualTo(Difficulty.EXTREME);
        assertThat(grade.effort())
                .isGreaterThan(grade(Samples.generated(PuzzleType.CLASSIC, Difficulty.EASY)
                                .puzzle())
                        .effort());
    }

    @Example
    void effortFallsAsGivensAreAdded() {
        Generated generated = Samples.generated(PuzzleType.CLASSIC, Difficulty.MEDIUM);
        double previous = Double.MAX_VALUE;
        for (int filled : new int[] {0, 27, 54, 81}) {
            int[] givens = generated.puzzle().givens().toArray();
            System.arraycopy(generated.solution().toArray(), 0, givens, 0, filled);
            double effort = grade(EMPTY.withGivens(Board.of(givens))).effort();
            assertThat(effort).isLessThan(previous);
            previous = effort;
        }
        assertThat(previous).isZero();
    }

    @Example
    void anEmptyGridLeavesEightCandidatesTooManyInEachCell() {
        assertThat(new Grader(Network.of(EMPTY)).remaining(new int[81], Difficulty.EXPERT, Budget.standard()))
                .isEqualTo(81 * 8);
    }

    @Example
    void clashingGivensAreFartherFromFinishedThanAnEmptyGrid() {
        int[] givens = new int[81];
        givens[0] = 5;
        givens[8] = 5;
        assertThat(new Grader(Network.of(EMPTY)).remaining(givens, Difficulty.EXPERT, Budget.standard()))
                .isGreaterThan(81 * 8);
    }

    @Example
    void gradingStopsWhenTheBudgetRunsOut() {
        int[] givens = Samples.extreme().givens().toArray();
        assertThatThrownBy(() -> new Grader(Network.of(EMPTY)).remaining(givens, Difficulty.EXPERT, Budget.of(50)))
                .isInstanceOf(SearchLimitException.class);
    }

    @Provide
    Arbitrary<Long> seeds() {
        return Seeds.any();
    }

    private static Grade grade(Puzzle puzzle) {
        Board solution = Engine.solve(puzzle, 2, Budget.standard()).solution();
        return new Grader(Network.of(puzzle)).grade(puzzle.givens().toArray(), solution.toArray(), Budget.standard());
    }

    private static int[] options(Notes notes) {
        return IntStream.range(0, notes.marks.length).map(notes::options).toArray();
    }

    /** Otherwise where a tier stalls depends on what was graded before, and a generator's label may be wrong. */
    @Test
    void whereASweepStallsFreshFindersFindNothing() {
        for (int seed = 0; seed < 12; seed++) {
            Puzzle puzzle = Generator.generate(
                            Catalog.resolve(PuzzleSpec.of(PuzzleType.LITTLE_KILLER, Difficulty.HARD)),
                            "stall-" + seed,
                            Budget.standard())
                    .puzzle();
            FinderCatalog catalog = new FinderCatalog(Network.of(puzzle));
            FinderScheduler sweep = new FinderScheduler(catalog.notes, catalog::forSweep);
            int[] givens = puzzle.givens().toArray();
            for (int cell = 0; cell < givens.length; givens[cell++] = 0) {
                catalog.notes.load(givens, null, Budget.standard());
                sweep.restart();
                boolean moving = true;
                while (moving) {
                    moving = sweep.advance(Difficulty.MEDIUM);
                }

                catalog.forSweep(Difficulty.MEDIUM)
                        .forEach(finder -> finder.get().scan(-1L, 0));

                assertThat(catalog.notes.hasChanged())
                        .as("seed %d, from cell %d", seed, cell)
                        .isFalse();
            }
        }
    }
}
