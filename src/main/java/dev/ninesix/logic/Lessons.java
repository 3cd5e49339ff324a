package dev.ninesix.logic;

import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.technique.Deduction;
import dev.ninesix.logic.words.Telling;
import dev.ninesix.logic.words.Words;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Entry;
import dev.ninesix.model.SearchLimitException;
import dev.ninesix.network.Network;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Teaches the sudokus of one network: steps in words, for a board that can be finished. It belongs to one thread, and
 * each method throws {@link SearchLimitException} when the budget runs out.
 */
public final class Lessons {
    private final Notes notes;
    private final Stepper stepper;
    private final Pruning pruning;

    public Lessons(Network network) {
        Repertoire repertoire = new Repertoire(network);
        notes = repertoire.notes;
        stepper = new Stepper(repertoire);
        pruning = new Pruning(stepper, repertoire.singles());
    }

    /**
     * The solve that always takes the easiest step, from the board to a full grid.
     *
     * @param solution one that the board leads to; it is read only for a trial, where every technique stalls
     */
    public List<Step> walkthrough(int[] board, int[] solution, Budget budget) {
        return tell(board, stepper.solve(board, solution, budget), budget);
    }

    /** The steps that the next placement depends on, ending with it; none for a full board. */
    public List<Step> nextSteps(int[] board, int[] solution, Budget budget) {
        stepper.start(board, budget);
        List<Deduction> steps = new ArrayList<>();
        while (notes.openCells() > 0) {
            Deduction step = stepper.next();
            if (step == null) {
                return tell(board, List.of(stepper.guess(solution)), budget);
            }
            steps.add(step);
            if (step.placement() != null) {
                return tell(board, pruning.prune(board, steps, budget), budget);
            }
        }
        return List.of();
    }

    private List<Step> tell(int[] board, List<Deduction> steps, Budget budget) {
        notes.load(board, null, budget);
        Words words = new Words(notes);
        List<Step> told = new ArrayList<>();
        for (Deduction step : steps) {
            budget.charge(100);
            Telling telling = Telling.of(step, words);
            List<Entry> placements = Stream.ofNullable(step.placement()).toList();
            told.add(new Step(
                    step.reason().technique(),
                    telling.explanation(),
                    telling.cells(),
                    placements,
                    step.eliminations()));
            step.applyTo(notes);
        }
        return List.copyOf(told);
    }
}
