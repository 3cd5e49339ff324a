package dev.ninesix.play;

import dev.ninesix.lesson.Step;
import dev.ninesix.logic.hex.Choice;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Cell;
import dev.ninesix.model.PencilMarks;
import dev.ninesix.solve.hex.HexSolver;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Makes a Shestoku's free choices safely: it searches for a solution with each promising number, within a ration. */
final class ShestokuChoices {
    private static final long STEPS_FOR_ALL = 5_000_000;
    private static final long STEPS_FOR_ONE_SEARCH = 100_000;

    private final HexSolver solver;
    private final PencilMarks notes;
    private final Budget ration;
    private Board solution;

    ShestokuChoices(HexSolver solver, PencilMarks notes, Board solution, Budget budget) {
        this.solver = solver;
        this.notes = notes;
        this.solution = solution;
        ration = budget.slice(STEPS_FOR_ALL);
    }

    /** @param board as it stands, with only forced steps since the last choice */
    Step make(Choice choice, Board board) {
        Map<Integer, Board> safe = new LinkedHashMap<>();
        List<Integer> unsafe = new ArrayList<>();
        for (int number : choice.numbers()) {
            if (number == solution.get(choice.cell)) {
                safe.put(number, solution);
            } else if (safe.size() < 2 && !ration.isExhausted()) {
                Budget slice = ration.slice(STEPS_FOR_ONE_SEARCH);
                Board other =
                        solver.within(board.with(new Cell(choice.cell), number).toArray(), notes, slice);
                if (other != null) {
                    safe.put(number, other);
                } else if (!slice.isExhausted()) {
                    unsafe.add(number);
                }
            }
        }
        solution = safe.values().iterator().next();
        return choice.make(List.copyOf(safe.keySet()), unsafe);
    }
}
