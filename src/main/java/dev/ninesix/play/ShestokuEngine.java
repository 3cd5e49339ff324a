package dev.ninesix.play;

import dev.ninesix.lesson.Move;
import dev.ninesix.lesson.Step;
import dev.ninesix.logic.Grade;
import dev.ninesix.logic.hex.HexGrader;
import dev.ninesix.logic.hex.HexLessons;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Entry;
import dev.ninesix.model.PencilMarks;
import dev.ninesix.model.Puzzle;
import dev.ninesix.network.hex.HexNetwork;
import dev.ninesix.solve.Solutions;
import dev.ninesix.solve.hex.HexSolver;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

record ShestokuEngine(Puzzle puzzle) implements Engine {

    @Override
    public Solutions count(Board givens, int limit, Budget budget) {
        return HexSolver.solve(puzzle.withGivens(givens), limit, budget);
    }

    @Override
    public Engine enforcing(IntPredicate kept) {
        return new ShestokuEngine(puzzle.keeping(kept));
    }

    @Override
    public boolean needsUniqueness() {
        return false;
    }

    @Override
    public Grade grade(Board solution, Budget budget) {
        return HexGrader.grade(puzzle, budget);
    }

    @Override
    public @Nullable Board complete(Board board, PencilMarks notes, Budget budget) {
        Board any = Completions.of(puzzle, board, budget);
        if (any == null || notes.against(any, board).isEmpty()) {
            return any;
        }
        Board solution = solver().within(board.toArray(), notes, budget);
        budget.charge(0);
        return solution;
    }

    @Override
    public List<List<Integer>> atSight(Board board, Budget budget) {
        return puzzle.conflicts(board).isEmpty()
                ? new HexLessons(puzzle, board, PencilMarks.none(puzzle.size()), budget).atSight()
                : Candidates.of(puzzle, board, budget);
    }

    @Override
    public Move nextPlacement(Board board, Board solution, Budget budget) {
        PencilMarks none = PencilMarks.none(puzzle.size());
        HexLessons lessons = new HexLessons(puzzle, board, none, budget);
        List<Step> forced = lessons.forced();
        return move(
                forced.isEmpty()
                        ? List.of(new ShestokuChoices(solver(), none, solution, budget).make(lessons.choice(), board))
                        : forced);
    }

    @Override
    public Move nextStep(Board board, PencilMarks notes, Board solution, Budget budget) {
        HexLessons lessons = new HexLessons(puzzle, board, notes, budget);
        return move(List.of(lessons.easiest()
                .orElseGet(
                        () -> new ShestokuChoices(solver(), notes, solution, budget).make(lessons.choice(), board))));
    }

    @Override
    public List<Step> walkthrough(Board board, PencilMarks notes, Board solution, Budget budget) {
        HexLessons lessons = new HexLessons(puzzle, board, notes, budget);
        ShestokuChoices choices = new ShestokuChoices(solver(), notes, solution, budget);
        List<Step> steps = new ArrayList<>();
        for (Board now = board; !lessons.isFinished(); ) {
            List<Step> forced = lessons.forced();
            steps.addAll(forced);
            if (forced.isEmpty()) {
                steps.addAll(lessons.survey());
                steps.add(choices.make(lessons.choice(), now));
            }
            Entry placed = steps.getLast().placements().getFirst();
            now = now.with(placed.cell(), placed.value());
        }
        return List.copyOf(steps);
    }

    private HexSolver solver() {
        return new HexSolver(HexNetwork.of(puzzle), 0);
    }

    private static Move move(List<Step> steps) {
        return Move.verbatim(steps, HexLessons.nudges(steps.getFirst()));
    }
}
