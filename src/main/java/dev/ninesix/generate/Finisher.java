package dev.ninesix.generate;

import dev.ninesix.generate.hex.HexGenerator;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Family;
import dev.ninesix.model.Fault;
import dev.ninesix.model.Outcome;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SearchLimitException;
import dev.ninesix.model.SeededRandom;
import dev.ninesix.model.Slugged;
import dev.ninesix.model.Symmetry;
import dev.ninesix.network.Network;
import dev.ninesix.play.Judge;
import dev.ninesix.play.Verdict;
import dev.ninesix.solve.GridSolver;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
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
    private final Symmetry symmetry;
    private final String seed;
    private final Budget budget;

    /** A draft's rules as those of a type that adds nothing to a classic, so that no climb asks whether each is needed. */
    private enum AsSet implements Variant {
        RULES;

        @Override
        public Recipe recipe() {
            return Recipe.givens();
        }
    }

    private Finisher(Puzzle draft, Symmetry symmetry, String seed, Budget budget) {
        this.draft = draft;
        this.symmetry = symmetry;
        this.seed = seed;
        this.budget = budget;
    }

    /**
     * The same puzzle for the same seed.
     *
     * @param asked if absent, a draft that is unique stays as it is, and any other becomes medium if it can
     * @throws Refusal when the draft has no solution, or does not reach the difficulty
     */
    public static Generated finish(
            Puzzle draft, @Nullable Difficulty asked, Symmetry symmetry, String seed, Budget budget) {
        if (symmetry != Symmetry.ASYMMETRIC && draft.geometry().family() == Family.SHESTOKU) {
            throw Fault.NOT_OFFERED.at("/symmetry", "the givens of a Shestoku have no symmetry");
        }
        Verdict verdict = Judge.puzzle(draft, true, budget);
        if (verdict.solution() == null) {
            throw Fault.INVALID_PUZZLE.at("/puzzle", "the draft has no solution; POST /puzzles/analyze says why");
        }
        if (asked == null && symmetry == Symmetry.ASYMMETRIC && verdict.outcome() == Outcome.UNIQUE) {
            return verified(draft, budget);
        }
        return new Finisher(draft, symmetry, seed, budget).reach(asked);
    }

    private Generated reach(@Nullable Difficulty asked) {
        Optional<Generated> found = (asked == null ? USUAL_FIRST.stream() : Stream.of(asked))
                .flatMap(difficulty ->
                        attempt(difficulty, asked == null ? STEPS_FOR_ANOTHER : STEPS_FOR_THE_ASKED).stream())
                .findFirst();
        return found.orElseThrow(() -> {
            List<Difficulty> reached = Stream.of(Difficulty.values())
                    .filter(other -> asked != null
                            && other != asked
                            && attempt(other, STEPS_FOR_ANOTHER).isPresent())
                    .toList();
            return reached.isEmpty()
                    ? new SearchLimitException("no givens that finish this draft were found within the work budget")
                    : Fault.NOT_OFFERED.at(
                            "/difficulty",
                            "no givens were found that make this draft "
                                    + Objects.requireNonNull(asked).slug() + "; choose from " + Slugged.list(reached));
        });
    }

    private Optional<Generated> attempt(Difficulty difficulty, long steps) {
        SeededRandom random = SeededRandom.of(difficulty.slug() + "|" + seed);
        Budget share = budget.slice(steps);
        try {
            for (int attempt = 0; attempt < ATTEMPTS && !share.isExhausted(); attempt++) {
                Board givens = draft.geometry().family() == Family.SHESTOKU
                        ? HexGenerator.finish(draft, difficulty, random, share)
                        : climb(difficulty, random, share);
                if (givens != null) {
                    return Optional.of(verified(draft.withGivens(givens), budget));
                }
            }
        } catch (SearchLimitException spent) {
            budget.charge(0);
        }
        return Optional.empty();
    }

    private @Nullable Board climb(Difficulty difficulty, SeededRandom random, Budget share) {
        Network network = Network.of(draft);
        int[] solution = GridSolver.of(network).fill(network.candidates(draft.givens()), random, share);
        if (solution == null) {
            return null;
        }
        Draft filled =
                new Draft(AsSet.RULES, draft.grid(), Board.of(solution), Map.of(AsSet.RULES, draft.constraints()));
        Digger digger = new Digger(filled, difficulty, symmetry, 0, share);
        draft.givens().filled(draft.geometry().cells()).forEach(digger::keep);
        Puzzle dug = new GivenClimb(filled, digger, new Target(difficulty, null, PlayTimeTarget.ANY), random, share)
                .climb(new BitSet());
        return dug == null ? null : dug.givens();
    }

    private static Generated verified(Puzzle puzzle, Budget budget) {
        Verdict verdict = Judge.puzzle(puzzle, false, budget);
        if (verdict.outcome() != Outcome.UNIQUE) {
            throw new IllegalStateException(
                    "the finished " + puzzle + " is " + verdict.outcome().slug());
        }
        return new Generated(puzzle, Objects.requireNonNull(verdict.solution()), verdict.grade(), true);
    }
}
