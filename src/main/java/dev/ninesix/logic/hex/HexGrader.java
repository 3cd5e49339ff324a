package dev.ninesix.logic.hex;

import dev.ninesix.logic.Grade;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SearchLimitException;
import dev.ninesix.network.hex.HexNetwork;
import java.util.Arrays;

/**
 * Grades a Shestoku by the numbers that a {@link StandIn} takes back, as the median of a fixed set of solves. Luck moves one
 * solve a long way, so each difficulty begins at over ten times the effort of the one before.
 */
public final class HexGrader {
    /** The solves use the seeds from 0 to one less than this. */
    public static final int SOLVES = 45;

    /** A player who has taken back this many numbers stops, so no effort is higher. */
    public static final int HIGHEST_EFFORT = 5000;

    private static final int MEDIUM_FROM = 3;
    private static final int HARD_FROM = 40;
    private static final int EXPERT_FROM = 500;
    private static final double SECONDS_PER_HEXAGON = 15;
    private static final double SECONDS_PER_DEAD_END = 20;

    private HexGrader() {}

    /**
     * Grades a puzzle that is known to have a solution.
     *
     * @throws SearchLimitException when the budget runs out
     */
    public static Grade grade(Puzzle puzzle, Budget budget) {
        HexNetwork network = HexNetwork.of(puzzle);
        int[] givens = puzzle.givens().toArray();
        int effort = effort(new StandIn(network, givens), budget);
        double minutes = minutes(givens.length - puzzle.givens().filledCount(), effort);
        return new Grade(difficulty(effort), null, effort, minutes, new Reasoner(network, givens, budget).techniques());
    }

    /**
     * Reasoned, not measured. A person learns from a dead end where the stand-in only tries the next number, so their time
     * grows far more slowly than the effort.
     */
    public static double minutes(int emptyHexagons, int effort) {
        return Math.round((SECONDS_PER_HEXAGON * emptyHexagons + SECONDS_PER_DEAD_END * Math.sqrt(effort)) / 6) / 10.0;
    }

    public static Difficulty difficulty(int effort) {
        if (effort < HARD_FROM) {
            return effort < MEDIUM_FROM ? Difficulty.EASY : Difficulty.MEDIUM;
        }
        return effort < EXPERT_FROM ? Difficulty.HARD : Difficulty.EXPERT;
    }

    /** Once half the solves are in, the median can be no more than the middle rank so far, so later ones stop there. */
    public static int effort(StandIn player, Budget budget) {
        int middle = SOLVES / 2;
        int[] takeBacks = new int[SOLVES];
        int cap = HIGHEST_EFFORT;
        for (int solve = 0; solve < SOLVES && cap > 0; solve++) {
            takeBacks[solve] = player.takeBacks(solve, cap, budget);
            if (solve >= middle) {
                Arrays.sort(takeBacks, 0, solve + 1);
                cap = takeBacks[middle];
                if (takeBacks[solve - middle] == cap) {
                    break;
                }
            }
        }
        return cap;
    }
}
