package dev.ninesix.logic;

import dev.ninesix.logic.technique.Deduction;
import dev.ninesix.logic.technique.Finder;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Difficulty;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Cuts the steps before a placement down to those that it depends on. Working back from the last, it leaves out a run of
 * steps and has the finders justify the rest again. If a digit can still be placed, the run was not needed. The runs halve
 * down to single steps, until none of those that remain can be spared.
 */
final class Pruning {
    /** Past this, a hint that is somewhat long is better than a wait. */
    private static final long MOST_STEPS_SPENT = 10_000_000;

    private final Stepper stepper;
    private final List<Finder> singles;

    Pruning(Stepper stepper, List<Finder> singles) {
        this.stepper = stepper;
        this.singles = singles;
    }

    /** @param steps from the board to a first placement */
    List<Deduction> prune(int[] board, List<Deduction> steps, Budget budget) {
        long limit = budget.spent() + MOST_STEPS_SPENT;
        List<Deduction> best = steps;
        int run = steps.size();
        while (run > 0) {
            int before = best.size();
            for (int end = best.size(); end > 0 && budget.spent() < limit; end = Math.min(end - run, best.size())) {
                List<Deduction> rest = new ArrayList<>(best);
                rest.subList(Math.max(0, end - run), end).clear();
                List<Deduction> replayed = replay(board, rest, budget);
                if (replayed != null && replayed.size() < best.size()) {
                    best = replayed;
                }
            }
            run = run == 1 && best.size() < before ? 1 : run / 2;
        }
        for (int index = best.size() - 1;
                index >= 0 && budget.spent() < limit;
                index = Math.min(index, best.size()) - 1) {
            best = trim(board, best, index, budget);
        }
        return best;
    }

    /** What shows at sight may touch dozens of cells, so such a step keeps only those that the placement needs. */
    private List<Deduction> trim(int[] board, List<Deduction> steps, int index, Budget budget) {
        List<Deduction> best = steps;
        Deduction step = steps.get(index);
        if (step.reason().technique().tier() == Difficulty.EASY
                && step.strikes().size() > 1) {
            for (int cell : step.struckCells()) {
                List<Deduction> trimmed = new ArrayList<>(steps);
                trimmed.set(index, step.sparing(cell));
                List<Deduction> replayed = replay(board, trimmed, budget);
                if (replayed != null && replayed.size() <= steps.size()) {
                    step = trimmed.get(index);
                    best = replayed;
                }
            }
        }
        return best;
    }

    /** What still holds of the steps, up to a placement; null when they no longer lead to one. */
    private @Nullable List<Deduction> replay(int[] board, List<Deduction> steps, Budget budget) {
        stepper.start(board, budget);
        List<Deduction> held = new ArrayList<>();
        for (Deduction step : steps) {
            Deduction repeated = step.strikes().isEmpty() ? null : stepper.repeat(step);
            if (repeated != null) {
                held.add(repeated);
                if (repeated.placement() != null) {
                    return held;
                }
            }
        }
        // A single in a hidden house is hard, so it is looked for only where the steps already ended in one.
        Stream<Finder> ownEnding = steps.stream()
                .filter(step -> step.placement() != null && step.strikes().isEmpty())
                .flatMap(step -> Stream.ofNullable(step.finder()));
        for (Finder single : Stream.concat(singles.stream(), ownEnding).toList()) {
            Deduction placing = stepper.apply(single);
            if (placing != null) {
                held.add(placing);
                return held;
            }
        }
        return null;
    }
}
