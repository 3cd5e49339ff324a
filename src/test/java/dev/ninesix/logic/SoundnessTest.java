package dev.ninesix.logic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninesix.lesson.Step;
import dev.ninesix.lesson.explain.StepExplainer;
import dev.ninesix.logic.notes.Strike;
import dev.ninesix.logic.technique.Deduction;
import dev.ninesix.logic.technique.Finder;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Outcome;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SeededRandom;
import dev.ninesix.model.Technique;
import dev.ninesix.network.Network;
import dev.ninesix.play.Engine;
import dev.ninesix.solve.GridSolver;
import dev.ninesix.solve.Solutions;
import dev.ninesix.testing.RandomPuzzles;
import dev.ninesix.testing.RandomPuzzles.Planted;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import org.junit.jupiter.api.Test;

/** No step removes a value that some solution uses, on every kind of constraint and every size. */
class SoundnessTest {
    @Property(tries = 100, seed = "1", shrinking = ShrinkingMode.OFF)
    void noSolutionUsesAValueThatTheTechniquesRemove(@ForAll("seeds") long seed) {
        Puzzle puzzle = RandomPuzzles.planted(seed).puzzle();
        Network network = Network.of(puzzle);
        FinderCatalog catalog = new FinderCatalog(network);
        StepSolver stepper = new StepSolver(catalog);
        GridSolver solver = GridSolver.of(network);
        stepper.start(puzzle.givens().toArray(), Budget.standard());
        int[] before = network.candidates(puzzle.givens());
        for (Deduction step = stepper.next(Difficulty.EXPERT); step != null; step = stepper.next(Difficulty.EXPERT)) {
            List<Strike> removed = new ArrayList<>(step.strikes());
            if (step.placement() != null) {
                removed.add(new Strike(
                        step.placement().cell().index(),
                        ~Digits.mask(step.placement().value())));
            }
            for (Strike strike : removed) {
                int[] forced = before.clone();
                forced[strike.cell()] &= strike.digits();
                assertThat(solver.solve(forced, 1, Budget.standard()).outcome())
                        .as("%s", step)
                        .isEqualTo(Outcome.UNSOLVABLE);
            }
            Arrays.setAll(before, cell -> before[cell] & catalog.notes.options(cell));
        }
    }

    /** Marks thinned at random bring up the rare techniques, and states that no easier rule has tidied, as in a hint. */
    @Test
    void eachTechniqueOnItsOwnKeepsTheSolutionAndGivesAProof() {
        Set<Technique> seen = EnumSet.noneOf(Technique.class);
        List<Technique> named = Arrays.stream(Technique.values())
                .filter(technique -> technique != Technique.TRIAL && technique != Technique.CROWDED_DIGIT)
                .toList();
        List<Technique> extremes = named.stream()
                .filter(technique -> technique.tier() == Difficulty.EXTREME)
                .toList();
        for (long seed = 0; seed < 150 || (seed < 600 && !seen.containsAll(named)); seed++) {
            Planted planted = RandomPuzzles.planted(seed);
            FinderCatalog catalog = new FinderCatalog(Network.of(planted.puzzle()));
            catalog.notes.chargeTo(Budget.standard());
            SeededRandom chance = new SeededRandom(seed);
            // The searches past expert are slow, so they get every grid only until each has shown itself.
            boolean pastExpert = planted.puzzle().size() <= 9 && (seed % 8 == 0 || !seen.containsAll(extremes));
            for (Difficulty tier : pastExpert ? List.of(Difficulty.values()) : Difficulty.GENERATED) {
                for (Finder rule : catalog.all(tier)) {
                    tryAlone(rule, catalog, planted, chance).ifPresent(seen::add);
                }
            }
        }
        assertThat(seen).containsAll(named);
    }

    @Property(tries = 120, seed = "2", shrinking = ShrinkingMode.OFF)
    @StatisticsReport(onFailureOnly = true)
    void finishingProvesExactlyOneSolution(@ForAll("seeds") long seed) {
        Puzzle puzzle = seed % 2 == 0
                ? RandomPuzzles.spoiled(seed / 2)
                : RandomPuzzles.planted(seed / 2).puzzle();
        Grader grader = new Grader(Network.of(puzzle));
        Solutions solutions = Engine.solve(puzzle, 2, Budget.standard());
        for (Difficulty tier : Difficulty.GENERATED) {
            boolean finishes = grader.remaining(puzzle.givens().toArray(), tier, Budget.standard()) == 0;
            Statistics.collect(finishes);
            if (finishes) {
                assertThat(solutions.outcome()).isEqualTo(Outcome.UNIQUE);
                assertThat(Arrays.stream(grader.stall()).map(Digits::lowest).toArray())
                        .isEqualTo(solutions.solution().toArray());
            }
        }
        Statistics.coverage(finishes -> finishes.check(true).count(count -> count >= 20));
    }

    @Property(tries = 120, seed = "3", shrinking = ShrinkingMode.OFF)
    void aFullGridIsFinishedExactlyWhenItBreaksNoRule(@ForAll("seeds") long seed) {
        Planted planted = RandomPuzzles.planted(seed);
        int[] renamed = new SeededRandom(seed).permutation(planted.puzzle().size());
        int[] grid = Arrays.stream(planted.solution().toArray())
                .map(digit -> renamed[digit - 1] + 1)
                .toArray();
        int remaining = new Grader(Network.of(planted.puzzle())).remaining(grid, Difficulty.EASY, Budget.standard());
        assertThat(remaining == 0)
                .isEqualTo(planted.puzzle().withGivens(Board.of(grid)).isSolvedBy(Board.of(grid)));
    }

    @Provide
    Arbitrary<Long> seeds() {
        return Seeds.any();
    }

    private static Optional<Technique> tryAlone(
            Finder rule, FinderCatalog catalog, Planted planted, SeededRandom chance) {
        int[] solution = planted.solution().toArray();
        int size = planted.puzzle().size();
        double kept = 0.1 + 0.7 * chance.fraction();
        int[] marks = Arrays.stream(solution)
                .map(right -> Digits.matching(size, digit -> digit == right || chance.fraction() < kept))
                .toArray();
        int[] givens = planted.puzzle().givens().toArray();
        StepSolver stepper = new StepSolver(catalog);
        Position.start(stepper, catalog, givens, marks);
        Deduction step = stepper.apply(rule, -1L, 0);
        if (step == null) {
            return Optional.empty();
        }
        for (int cell = 0; cell < solution.length; cell++) {
            if ((catalog.notes.options(cell) & Digits.mask(solution[cell])) == 0) {
                throw new AssertionError(step + " loses the solution of " + planted);
            }
        }
        Position.start(stepper, catalog, givens, marks);
        Step told = new StepExplainer(catalog.notes).explain(List.of(step)).getFirst();
        Proofs.check(planted.puzzle(), catalog.notes.options(), told);
        return Optional.of(step.reason().technique());
    }
}
