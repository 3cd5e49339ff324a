package dev.ninesix.play;

import dev.ninesix.lesson.Move;
import dev.ninesix.lesson.Step;
import dev.ninesix.logic.Grade;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.PencilMarks;
import dev.ninesix.model.Puzzle;
import dev.ninesix.shestoku.CountingPlayer;
import dev.ninesix.shestoku.FreeChoice;
import dev.ninesix.shestoku.HexGrader;
import dev.ninesix.shestoku.HexNetwork;
import dev.ninesix.shestoku.HexNotes;
import dev.ninesix.shestoku.HexSolver;
import dev.ninesix.shestoku.HexTutor;
import dev.ninesix.solve.Solutions;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

record ShestokuEngine(Puzzle puzzle) implements Engine {
    @Override
    public Solutions count(Board givens, int limit, Budget budget) {
        return HexSolver.solve(puzzle.withGivens(givens), limit, budget);
    }

    @Override
    public Grade grade(Board solution, Budget budget) {
        return HexGrader.grade(puzzle, budget);
    }

    @Override
    public @Nullable Board complete(Board board, PencilMarks notes, Budget budget) {
        Board any = Engine.completion(puzzle, board, budget);
        if (any == null || notes.against(any, board).isEmpty()) {
            return any;
        }
        Board solution = solver().within(HexNotes.of(puzzle, board, notes), null, budget);
        budget.charge(0);
        return solution;
    }

    @Override
    public List<List<Integer>> atSight(Board board, Budget budget) {
        return puzzle.conflicts(board).isEmpty()
                ? new HexTutor(puzzle, board, PencilMarks.none(puzzle.size()), budget).atSight()
                : Candidates.of(puzzle, board, budget);
    }

    @Override
    public Move nextPlacement(Board board, Board solution, Budget budget) {
        PencilMarks none = PencilMarks.none(puzzle.size());
        HexTutor tutor = new HexTutor(puzzle, board, none, budget);
        List<Step> forced = tutor.forced();
        return move(
                forced.isEmpty()
                        ? List.of(new ShestokuChoices(solver(), solution, budget).make(tutor.choice()))
                        : forced);
    }

    @Override
    public Move nextStep(Board board, PencilMarks notes, Board solution, Budget budget) {
        HexTutor tutor = new HexTutor(puzzle, board, notes, budget);
        return move(List.of(
                tutor.easiest().orElseGet(() -> new ShestokuChoices(solver(), solution, budget).make(tutor.choice()))));
    }

    @Override
    public List<Step> walkthrough(Board board, PencilMarks notes, Board solution, Budget budget) {
        HexTutor tutor = new HexTutor(puzzle, board, notes, budget);
        ShestokuChoices choices = new ShestokuChoices(solver(), solution, budget);
        List<Step> steps = new ArrayList<>();
        while (!tutor.isFinished()) {
            List<Step> forced = tutor.forced();
            steps.addAll(forced);
            if (forced.isEmpty()) {
                steps.addAll(tutor.countDigits());
                steps.add(choices.make(tutor.choice()));
            }
        }
        return List.copyOf(steps);
    }

    private HexSolver solver() {
        return new HexSolver(HexNetwork.of(puzzle), 0);
    }

    private static Move move(List<Step> steps) {
        return new Move(steps, HexTutor.nudges(steps.getFirst()));
    }

    /** Makes a Shestoku's free choices safely: it takes the cheapest place with which it finds a solution, within a budget. */
    static final class ShestokuChoices {
        private static final long STEPS_FOR_ALL = 5_000_000;
        private static final long STEPS_FOR_ONE_SEARCH = 100_000;
        private static final int TRIES_BEFORE_SEARCH = 5;

        private final HexSolver solver;

        private final Budget share;
        private final Budget budget;
        private Board solution;

        ShestokuChoices(HexSolver solver, Board solution, Budget budget) {
            this.solver = solver;
            this.solution = solution;
            this.budget = budget;
            share = budget.slice(STEPS_FOR_ALL);
        }

        Step make(FreeChoice choice) {
            List<Integer> refuted = new ArrayList<>();
            for (int cell : choice.places()) {
                if (solution.get(cell) == choice.number()) {
                    return choice.make(cell, refuted);
                }
                Budget slice = share.slice(STEPS_FOR_ONE_SEARCH);
                Board other = share.isExhausted() ? null : finish(choice.after(cell), slice);
                if (other != null) {
                    solution = other;
                    return choice.make(cell, refuted);
                }
                if (!slice.isExhausted()) {
                    refuted.add(cell);
                }
            }
            throw new IllegalStateException("the notes have lost the solution's place for " + choice.number());
        }

        /** On a large board, counting finds a solution sooner than a search does. */
        private @Nullable Board finish(HexNotes start, Budget slice) {
            for (int seed = 0; seed < TRIES_BEFORE_SEARCH; seed++) {
                HexNotes full = CountingPlayer.play(start, seed, budget);
                if (full != null) {
                    return Board.of(full.board());
                }
            }
            return solver.within(start, null, slice);
        }
    }
}
