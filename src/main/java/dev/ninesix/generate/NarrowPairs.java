package dev.ninesix.generate;

import dev.ninesix.logic.notes.Topology;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Digits;
import dev.ninesix.model.SeededRandom;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.Symmetry;
import dev.ninesix.network.Network;
import dev.ninesix.solve.GridSolver;
import java.util.Arrays;
import java.util.List;

/**
 * Draws a grid for an easy killer. That needs many neighbours whose sum tells their digits, as 3 and 17 do, and by chance
 * few of those have an image that is such a pair too.
 */
record NarrowPairs(Symmetry symmetry, SeededRandom random, Budget budget) {
    private static final long STEPS_TO_FILL = 500;

    /** It stays as it is where its rules resist. */
    Draft plant(Draft draft) {
        SquareGrid grid = draft.grid();
        Network network = draft.network();
        GridSolver solver = GridSolver.of(network);
        int[][] peers = new Topology(network).frame.peers;
        int[] candidates = network.candidates(Board.empty(grid.cellCount()));
        int[] solution = draft.solution().toArray();
        for (int tries = 0, planted = 0; tries < 3 * grid.cellCount() / 2; tries++) {
            budget.charge(3);
            int[] trial = candidates.clone();
            List<List<Cell>> pairs = symmetry.orbit(random.pick(grid.edges()).cells(), grid);
            if (pairs.stream().allMatch(pair -> put(pair, trial, peers, grid.size()))) {
                // The first few nearly always leave a grid, so they are not checked.
                int[] filled =
                        planted < grid.size() - 1 ? solution : solver.fill(trial, random, budget.slice(STEPS_TO_FILL));
                candidates = filled == null ? candidates : trial;
                solution = filled == null ? solution : filled;
                planted += pairs.size();
            }
        }
        return draft.solvedBy(Board.of(solution));
    }

    /** The lowest or the highest digit, and one of the two next to it. */
    private boolean put(List<Cell> pair, int[] candidates, int[][] peers, int size) {
        for (int first = random.below(8), way = first; way < first + 8; way++) {
            int outer = (way & 1) == 0 ? 1 : Digits.mask(size);
            int inner = (way & 1) == 0 ? 2 << (way >> 1 & 1) : outer >> (1 + (way >> 1 & 1));
            int one = pair.get(way >> 2 & 1).index();
            int other = pair.get(~way >> 2 & 1).index();
            if ((candidates[one] & outer) != 0
                    && (candidates[other] & inner) != 0
                    && !Digits.isSingle(candidates[one])
                    && !Digits.isSingle(candidates[other])) {
                Arrays.stream(peers[one]).forEach(peer -> candidates[peer] &= ~outer);
                Arrays.stream(peers[other]).forEach(peer -> candidates[peer] &= ~inner);
                candidates[one] = outer;
                candidates[other] = inner;
                return true;
            }
        }
        return false;
    }
}
