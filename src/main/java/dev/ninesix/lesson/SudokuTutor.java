package dev.ninesix.lesson;

import dev.ninesix.lesson.explain.NudgeWriter;
import dev.ninesix.lesson.explain.StepExplainer;
import dev.ninesix.logic.FinderCatalog;
import dev.ninesix.logic.StepSolver;
import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.technique.Deduction;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Difficulty;
import dev.ninesix.network.Network;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Teaches the sudokus of one network: explained steps, for a board that can be finished. It belongs to one thread, and
 * each method throws {@link SearchLimitException} when the budget runs out. A solution that the board leads to is read
 * only for a trial, where every technique stalls. A player's pencil marks are a digit mask for each cell.
 */
public final class SudokuTutor {
    /** About three steps. */
    private static final int LONG = 16;

    private static final int MOST_SINGLES_TRACED = 40;
    private static final int MOST_DERIVATIONS_EXPLAINED = 4;
    /** Past this, a hint that is somewhat long is better than a wait. */
    private static final long MOST_STEPS_TO_CHOOSE = 2_000_000;

    private final FinderCatalog catalog;
    private final Notes notes;
    private final StepSolver solver;

    public SudokuTutor(Network network) {
        catalog = new FinderCatalog(network);
        notes = catalog.notes;
        solver = new StepSolver(catalog);
    }

    /** The solve that always takes the easiest step, from the board to a full grid. */
    public List<Step> walkthrough(int[] board, int[] pencilled, int[] solution, Budget budget) {
        start(board, pencilled, budget);
        List<Deduction> steps = solver.finish(solution);
        StepExplainer explainer = explainer(board, pencilled, budget);
        List<Step> told = new ArrayList<>();
        for (Deduction step : steps) {
            Deduction rest = step;
            for (Deduction part = explainer.firstPart(rest); !part.equals(rest); part = explainer.firstPart(rest)) {
                told.addAll(tell(explainer, List.of(part)));
                rest = rest.after(part);
            }
            told.addAll(tell(explainer, List.of(rest)));
        }
        return told;
    }

    /** The easiest step that the pencil marks do not show yet, on a board that is not full. */
    public Move nextStep(int[] board, int[] pencilled, int[] solution, Budget budget) {
        start(board, pencilled, budget);
        Deduction step = solver.next(solution);
        StepExplainer explainer = explainer(board, pencilled, budget);
        return move(explainer, List.of(List.of(explainer.firstPart(step))));
    }

    /** The placement with the shortest proof that is found, after the steps that it rests on. The board is not full. */
    public Move nextPlacement(int[] board, int[] solution, Budget budget) {
        int[] unmarked = new int[board.length];
        Arrays.fill(unmarked, notes.topology.allDigits);
        start(board, unmarked, budget);
        EliminationRounds explored = new EliminationRounds(catalog, solver, Difficulty.EASY);
        List<Derivation> derivations = derivations(explored);
        boolean isLong = explored.ceiling.isAbove(Difficulty.MEDIUM)
                || (explored.ceiling == Difficulty.MEDIUM
                        && derivations.stream().allMatch(each -> each.length() > LONG));
        if (isLong && !derivations.isEmpty() && explored.ceiling != Difficulty.EXTREME) {
            // One hard step taken early may save many easier ones.
            start(board, unmarked, budget);
            derivations.addAll(derivations(new EliminationRounds(catalog, solver, Difficulty.HARD)));
        }
        if (derivations.isEmpty()) {
            start(board, unmarked, budget);
            derivations.add(new Derivation(List.of(List.of(solver.guess(solution)))));
        }
        return derivations.stream()
                .sorted(Comparator.comparingDouble(Derivation::length))
                .limit(MOST_DERIVATIONS_EXPLAINED)
                .map(derivation -> move(explainer(board, unmarked, budget), derivation.rounds()))
                .min(Comparator.comparingInt(move -> StepExplainer.size(move.steps())))
                .orElseThrow();
    }

    /** For each cell, the digit mask that the easy tier's eliminations leave, with nothing placed. */
    public int[] atSight(int[] board, Budget budget) {
        notes.load(board, null, budget);
        catalog.atSight().forEach(finder -> finder.get().scan(-1L, 0));
        return notes.marks.clone();
    }

    private List<Derivation> derivations(EliminationRounds explored) {
        long limit = notes.budget().spent() + MOST_STEPS_TO_CHOOSE;
        List<Derivation> derivations = new ArrayList<>();
        explored.singles.forEach((single, depth) -> {
            if (derivations.size() < MOST_SINGLES_TRACED && notes.budget().spent() <= limit) {
                derivations.add(Derivation.of(single, depth, explored, notes));
            }
        });
        return derivations;
    }

    private void start(int[] board, int[] pencilled, Budget budget) {
        solver.start(board, budget);
        notes.keep(pencilled);
    }

    private StepExplainer explainer(int[] board, int[] pencilled, Budget budget) {
        notes.load(board, null, budget);
        notes.keep(pencilled);
        return new StepExplainer(notes);
    }

    private Move move(StepExplainer explainer, List<List<Deduction>> rounds) {
        List<Step> told = new ArrayList<>();
        rounds.forEach(round -> told.addAll(tell(explainer, round)));
        return new Move(
                told, new NudgeWriter(notes.topology).before(rounds.getFirst().getFirst()));
    }

    /** The steps of one round are all told from the notes before it. */
    private static List<Step> tell(StepExplainer explainer, List<Deduction> round) {
        List<Step> told = explainer.explain(round);
        round.forEach(explainer::apply);
        return told;
    }
}
