package dev.ninesix.play;

import dev.ninesix.lesson.Move;
import dev.ninesix.lesson.Step;
import dev.ninesix.lesson.SudokuTutor;
import dev.ninesix.logic.Grade;
import dev.ninesix.logic.Grader;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Digits;
import dev.ninesix.model.PencilMarks;
import dev.ninesix.model.Puzzle;
import dev.ninesix.network.Network;
import dev.ninesix.solve.GridSolver;
import dev.ninesix.solve.Solutions;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One compiled network serves all that it is asked, so it belongs to one thread. */
final class SudokuEngine implements Engine {
    private final Puzzle puzzle;
    private final Network network;
    private @Nullable GridSolver solver;

    SudokuEngine(Puzzle puzzle, Network network) {
        this.puzzle = puzzle;
        this.network = network;
    }

    @Override
    public Solutions count(Board givens, int limit, Budget budget) {
        return solver().solve(network.candidates(givens), limit, budget);
    }

    @Override
    public Grade grade(Board solution, Budget budget) {
        return new Grader(network).grade(puzzle.givens().toArray(), solution.toArray(), budget);
    }

    @Override
    public @Nullable Board complete(Board board, PencilMarks notes, Budget budget) {
        int[] candidates = network.candidates(board);
        int[] noted = masks(notes);
        Arrays.setAll(candidates, cell -> candidates[cell] & (board.get(cell) == 0 ? noted[cell] : -1));
        return solver().solve(candidates, 1, budget).settled().solution();
    }

    @Override
    public List<List<Integer>> atSight(Board board, Budget budget) {
        return Arrays.stream(new SudokuTutor(network).atSight(board.toArray(), budget))
                .mapToObj(Digits::list)
                .toList();
    }

    @Override
    public Move nextPlacement(Board board, Board solution, Budget budget) {
        return new SudokuTutor(network).nextPlacement(board.toArray(), solution.toArray(), budget);
    }

    @Override
    public Move nextStep(Board board, PencilMarks notes, Board solution, Budget budget) {
        return new SudokuTutor(network).nextStep(board.toArray(), masks(notes), solution.toArray(), budget);
    }

    @Override
    public List<Step> walkthrough(Board board, PencilMarks notes, Board solution, Budget budget) {
        return new SudokuTutor(network).walkthrough(board.toArray(), masks(notes), solution.toArray(), budget);
    }

    private int[] masks(PencilMarks notes) {
        return IntStream.range(0, puzzle.cellCount())
                .map(cell -> Digits.matching(puzzle.size(), digit -> notes.allows(cell, digit)))
                .toArray();
    }

    private GridSolver solver() {
        if (solver == null) {
            solver = GridSolver.of(network);
        }
        return solver;
    }
}
