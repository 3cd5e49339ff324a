package dev.ninesix.generate;

import dev.ninesix.logic.Grader;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Symmetry;
import dev.ninesix.network.CellSet;
import dev.ninesix.network.Network;
import dev.ninesix.solve.GridSolver;
import dev.ninesix.solve.Solutions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Takes givens away for as long as the techniques of one tier still finish the puzzle. If those techniques put back the
 * cells just emptied, they finish the rest as they did before; and a finish by sound steps proves the puzzle unique.
 */
final class Digger {
    /** A search that takes longer is left to the grader, whose stall costs a classic far less than a variant. */
    private static final long CLASSIC_RIVAL_STEPS = 1_000;

    private static final long VARIANT_RIVAL_STEPS = 20_000;

    private final Network network;
    /** Whether the band engine takes the rules. Its propagation is then the medium tier, and quicker than singles. */
    private final boolean quick;

    final Grader grader;
    /** Most failures are puzzles with a second solution. Null where the techniques find that out as soon. */
    private final @Nullable GridSolver solver;

    /** Sets of cells that stall a solve even with every other cell known. Givens that miss one need not be tried. */
    private final List<CellSet> deadEnds = new ArrayList<>();

    private final Difficulty ceiling;

    /** For each cell, itself and its images. */
    private final int[][] orbits;

    private final int fewestGivens;
    private final int[] solution;
    private final BitSet kept = new BitSet();
    private final Budget budget;

    Digger(Draft draft, Difficulty ceiling, Symmetry symmetry, int fewestGivens, Budget budget) {
        network = draft.network();
        quick = GridSolver.isQuickOn(network);
        grader = new Grader(network);
        solver = ceiling.isAbove(quick ? Difficulty.EASY : Difficulty.MEDIUM) ? GridSolver.of(network) : null;
        this.ceiling = ceiling;
        this.orbits = new int[draft.grid().cellCount()][];
        Arrays.setAll(orbits, cell -> symmetry.orbit(cell, draft.grid()));
        this.fewestGivens = fewestGivens;
        this.solution = draft.solution().toArray();
        this.budget = budget;
    }

    /** Past expert there is no tier to finish a puzzle, and the dig's searches have shown that it has one solution. */
    boolean finishes(int[] givens) {
        return ceiling == Difficulty.EXTREME || grader.remaining(givens, ceiling, budget) == 0;
    }

    /** Whether the cell stands for itself and its images in a list of cells to dig. */
    boolean leads(int cell) {
        int least = cell;
        for (int image : orbits[cell]) {
            least = Math.min(least, image);
        }
        return cell == least && !kept.get(cell);
    }

    /** Puts a cell and its images out of the dig's reach. */
    void keep(Cell cell) {
        Arrays.stream(orbits[cell.index()]).forEach(kept::set);
    }

    /** Gives a cell together with its images. */
    void give(int[] givens, int cell) {
        for (int image : orbits[cell]) {
            givens[image] = solution[image];
        }
    }

    /** Tries each of these leading cells in turn. */
    void dig(int[] givens, int[] order) {
        for (int cell : order) {
            tryEmptying(givens, cell);
        }
    }

    boolean tryEmptying(int[] givens, int... leaders) {
        budget.charge(2);
        int[] cells = withImages(leaders);
        for (int cell : cells) {
            givens[cell] = 0;
        }
        boolean enough = fewestGivens <= 0 || Board.of(givens).filledCount() >= fewestGivens;
        if (enough && !missesADeadEnd(givens) && recovers(givens, cells)) {
            return true;
        }
        for (int cell : cells) {
            givens[cell] = solution[cell];
        }
        return false;
    }

    private int[] withImages(int[] leaders) {
        int[] cells = new int[4 * leaders.length];
        int count = 0;
        for (int leader : leaders) {
            System.arraycopy(orbits[leader], 0, cells, count, orbits[leader].length);
            count += orbits[leader].length;
        }
        return Arrays.copyOf(cells, count);
    }

    /** Whether the tier places these cells from the givens. */
    private boolean recovers(int[] givens, int[] cells) {
        if (solver == null) {
            return orNotesDeadEnd(grader.recovers(givens, cells, ceiling, budget));
        }
        int[] candidates = network.candidates(Board.of(givens));
        if (quick
                ? solver.fillsAtOnce(candidates, budget)
                : grader.recovers(givens, cells, Difficulty.MEDIUM, budget)) {
            return true;
        }
        if (ceiling == Difficulty.MEDIUM) {
            return false;
        }
        Budget slice = budget.slice(quick ? CLASSIC_RIVAL_STEPS : VARIANT_RIVAL_STEPS);
        int[] rival = rival(solver, quick ? candidates : grader.stall(), cells, slice);
        if (rival != null) {
            Arrays.setAll(rival, cell -> rival[cell] - solution[cell]);
            deadEnds.add(CellSet.having(rival, -1));
            return false;
        }
        return ceiling == Difficulty.EXTREME
                ? !slice.isExhausted()
                : orNotesDeadEnd(
                        quick ? grader.recovers(givens, cells, ceiling, budget) : grader.goesOnTo(cells, ceiling));
    }

    /** Passes the answer on, and notes where a failure stalled. */
    private boolean orNotesDeadEnd(boolean recovered) {
        if (!recovered) {
            int[] stall = grader.stall();
            Arrays.setAll(stall, cell -> stall[cell] & (stall[cell] - 1));
            deadEnds.add(CellSet.having(stall, -1));
        }
        return recovered;
    }

    /** Another solution, if a short search meets one. */
    private int @Nullable [] rival(GridSolver search, int[] candidates, int[] cells, Budget slice) {
        if (cells.length == 1) {
            candidates[cells[0]] &= ~Digits.mask(solution[cells[0]]);
        }
        Solutions found = search.solve(candidates, cells.length == 1 ? 1 : 2, slice);
        for (Board board : Arrays.asList(found.solution(), found.alternative())) {
            if (board != null && !Arrays.equals(board.toArray(), solution)) {
                return board.toArray();
            }
        }
        return null;
    }

    private boolean missesADeadEnd(int[] givens) {
        CellSet given = CellSet.having(givens, -1);
        for (CellSet cells : deadEnds) {
            if (!cells.intersects(given)) {
                return true;
            }
        }
        return false;
    }
}
