package dev.ninesix.generate;

import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Constraint;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.DistinctGroup.Cage;
import dev.ninesix.model.Family;
import dev.ninesix.model.Fault;
import dev.ninesix.model.Minutes;
import dev.ninesix.model.Outcome;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.Refusal;
import dev.ninesix.model.SearchLimitException;
import dev.ninesix.model.SeededRandom;
import dev.ninesix.model.Slugged;
import dev.ninesix.model.Symmetry;
import dev.ninesix.network.Network;
import dev.ninesix.play.Verdict;
import dev.ninesix.shestoku.HexGenerator;
import dev.ninesix.solve.GridSolver;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds to a setter's draft the givens that make it unique at some difficulty. Its clues and its own givens stay. */
public final class Finisher {
    private static final int ATTEMPTS = 40;

    private static final long STEPS_FOR_THE_ASKED = 30_000_000;
    private static final long STEPS_FOR_ANOTHER = 5_000_000;
    private static final List<Difficulty> USUAL_FIRST =
            List.of(Difficulty.MEDIUM, Difficulty.EASY, Difficulty.HARD, Difficulty.EXPERT, Difficulty.EXTREME);

    private final Puzzle draft;
    private final FinishGoal goal;
    private final String seed;
    private final Budget budget;

    /** The puzzles that were found at the difficulty, but missed the rest of the goal. */
    private final List<Generated> misses = new ArrayList<>();

    /** A draft's rules as those of a type that adds nothing to a classic, so that no climb asks whether each is needed. */
    private enum AsSet implements Variant {
        RULES;

        @Override
        public Recipe recipe() {
            return Recipe.givens();
        }
    }

    private Finisher(Puzzle draft, FinishGoal goal, String seed, Budget budget) {
        this.draft = draft;
        this.goal = goal;
        this.seed = seed;
        this.budget = budget;
    }

    /** The same puzzle for the same seed. A draft that has no solution, or does not reach the goal, is refused. */
    public static Generated finish(Puzzle draft, FinishGoal goal, String seed, Budget budget) {
        Symmetry symmetry = goal.symmetry();
        if (symmetry != Symmetry.ASYMMETRIC && draft.geometry().family() == Family.SHESTOKU) {
            throw Fault.NOT_OFFERED.at("/symmetry", "the givens of a Shestoku have no symmetry");
        }
        if (!goal.allows(draft.givens())) {
            throw Fault.NOT_OFFERED.at(
                    "/maxGivens",
                    "the draft has " + draft.givens().filledCount() + " givens of its own, and they stay");
        }
        Verdict verdict = Verdict.of(draft, true, budget);
        if (verdict.solution() == null) {
            throw Fault.INVALID_PUZZLE.at("/puzzle", "the draft has no solution; POST /puzzles/analyze says why");
        }
        Finisher finisher = new Finisher(draft, goal, seed, budget);
        if (goal.difficulty() == null && symmetry == Symmetry.ASYMMETRIC && verdict.outcome() == Outcome.UNIQUE) {
            Generated asItIs = Generator.verify(finisher.withSums(verdict.solution()), true, budget);
            if (goal.isMetBy(asItIs)) {
                return asItIs;
            }
        }
        return finisher.reach(goal.difficulty());
    }

    private Generated reach(@Nullable Difficulty asked) {
        Optional<Generated> found = (asked == null ? USUAL_FIRST.stream() : Stream.of(asked))
                .flatMap(difficulty ->
                        attempt(difficulty, asked == null ? STEPS_FOR_ANOTHER : STEPS_FOR_THE_ASKED).stream())
                .findFirst();
        return found.orElseThrow(() -> {
            if (!misses.isEmpty()) {
                return missed();
            }
            List<Difficulty> reached = Stream.of(Difficulty.values())
                    .filter(other -> asked != null && other != asked && reaches(other))
                    .toList();
            return reached.isEmpty()
                    ? new SearchLimitException("no givens that finish this draft were found within the work budget")
                    : Fault.NOT_OFFERED.at(
                            "/difficulty",
                            "no givens were found that make this draft "
                                    + Objects.requireNonNull(asked).slug() + "; choose from " + Slugged.list(reached));
        });
    }

    private boolean reaches(Difficulty other) {
        FinishGoal plain = new FinishGoal(other, goal.symmetry(), null, Minutes.ANY, goal.fillSums());
        return new Finisher(draft, plain, seed, budget)
                .attempt(other, STEPS_FOR_ANOTHER)
                .isPresent();
    }

    private Optional<Generated> attempt(Difficulty difficulty, long steps) {
        SeededRandom random = SeededRandom.of(difficulty.slug() + "|" + seed);
        Budget share = budget.slice(steps);
        try {
            for (int attempt = 0; attempt < ATTEMPTS && !share.isExhausted(); attempt++) {
                Puzzle dug = draft.geometry().family() == Family.SHESTOKU
                        ? Optional.ofNullable(HexGenerator.finish(draft, difficulty, random, share))
                                .map(draft::withGivens)
                                .orElse(null)
                        : climb(difficulty, attempt > 0, random, share);
                if (dug != null) {
                    Generated made = Generator.verify(dug, true, budget);
                    if (Objects.requireNonNull(made.grade()).difficulty() != difficulty) {
                        continue;
                    }
                    if (goal.isMetBy(made)) {
                        return Optional.of(made);
                    }
                    misses.add(made);
                }
            }
        } catch (SearchLimitException spent) {
            budget.charge(0);
        }
        return Optional.empty();
    }

    private int fewestFound() {
        return misses.stream()
                .mapToInt(made -> made.puzzle().givens().filledCount())
                .min()
                .orElse(draft.cellCount());
    }

    /** Says what can be had. */
    private Refusal missed() {
        List<Generated> few = misses.stream()
                .filter(made -> goal.allows(made.puzzle().givens()))
                .toList();
        if (few.isEmpty()) {
            return Fault.NOT_OFFERED.at(
                    "/maxGivens", "the fewest givens that were found to finish this draft are " + fewestFound());
        }
        DoubleSummaryStatistics minutes = few.stream()
                .mapToDouble(made -> Objects.requireNonNull(made.grade()).minutes())
                .summaryStatistics();
        return Fault.NOT_OFFERED.at(
                minutes.getMax() < goal.minutes().least() ? "/minMinutes" : "/maxMinutes",
                "no givens were found that make this draft take that long; those that were found take "
                        + minutes.getMin() + " to " + minutes.getMax() + " minutes");
    }

    /** The first attempt aims at no time and no cap, so that a refusal can say what the draft usually takes. */
    private @Nullable Puzzle climb(Difficulty difficulty, boolean aims, SeededRandom random, Budget share) {
        Network network = Network.of(draft);
        int[] solution = GridSolver.of(network).fill(network.candidates(draft.givens()), random, share);
        if (solution == null) {
            return null;
        }
        Puzzle clued = withSums(Board.of(solution));
        Draft filled =
                new Draft(AsSet.RULES, draft.grid(), Board.of(solution), Map.of(AsSet.RULES, clued.constraints()));
        Digger digger = new Digger(filled, difficulty, goal.symmetry(), 0, share);
        draft.givens().filled(draft.geometry().cells()).forEach(digger::keep);
        // Each attempt need only beat the best so far, so that a refusal can say how few were found.
        Integer cap = aims ? goal.maxGivens() : null;
        OptionalInt most = cap == null ? OptionalInt.empty() : OptionalInt.of(Math.max(cap, fewestFound() - 1));
        Target target = Target.of(difficulty, null, aims ? goal.minutes() : Minutes.ANY, 0, most);
        Puzzle dug = new GivenClimb(filled, digger, target, random, share).climb(new BitSet());
        return dug == null ? null : clued.withGivens(dug.givens());
    }

    private Puzzle withSums(Board solution) {
        List<Constraint> clues = draft.constraints().stream()
                .map(clue -> goal.fillSums() && clue instanceof Cage cage && cage.sum() == null
                        ? new Cage(cage.cells(), solution.sum(cage.cells()))
                        : clue)
                .toList();
        return new Puzzle(draft.type(), draft.geometry(), draft.givens(), clues);
    }

    /**
     * What a finished draft must be.
     *
     * @param difficulty if absent, a draft that meets the rest as it is stays so, and any other becomes medium if it can
     * @param maxGivens counts the draft's own too
     * @param fillSums whether each cage with no total gets one
     */
    public record FinishGoal(
            @Nullable Difficulty difficulty,
            Symmetry symmetry,
            @Nullable Integer maxGivens,
            Minutes minutes,
            boolean fillSums) {
        boolean allows(Board givens) {
            return maxGivens == null || givens.filledCount() <= maxGivens;
        }

        boolean isMetBy(Generated made) {
            return allows(made.puzzle().givens())
                    && minutes.contains(Objects.requireNonNull(made.grade()).minutes());
        }
    }
}
