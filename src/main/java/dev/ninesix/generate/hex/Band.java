package dev.ninesix.generate.hex;

import dev.ninesix.logic.hex.HexGrader;
import dev.ninesix.logic.hex.StandIn;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Chance;
import dev.ninesix.model.Difficulty;
import java.util.Arrays;

/**
 * The efforts that a generated cluster aims for: the middle of its difficulty's range, so that a different run of luck
 * still finds each difficulty well over twice the one below.
 *
 * @param low the lowest median
 * @param high the highest median
 * @param floor at most a third of the solves take back fewer
 * @param ceiling at most a third of the solves take back more
 */
record Band(int low, int high, int floor, int ceiling) {
    private static final int QUICK_SOLVES = 5;
    private static final int OPEN = HexGrader.HIGHEST_EFFORT;

    static Band of(Difficulty difficulty) {
        return switch (difficulty) {
            case EASY -> new Band(0, 1, 0, 1);
            case MEDIUM -> new Band(7, 20, 3, 70);
            case HARD -> new Band(110, 400, 45, 1500);
            case EXPERT -> new Band(2000, OPEN, 1100, OPEN);
            case EXTREME -> throw new IllegalArgumentException("no Shestoku is extreme");
        };
    }

    /** Luck moves the search for a lone solution less, so most of each range will do. */
    static Band ofUnique(Difficulty difficulty) {
        return switch (difficulty) {
            case EASY -> new Band(0, 2, 0, 3);
            case MEDIUM -> new Band(7, 30, 3, 70);
            case HARD -> new Band(70, 350, 35, 700);
            case EXPERT, EXTREME -> new Band(700, OPEN, 350, OPEN);
        };
    }

    /** What a puzzle needs to land in a band. */
    enum Need {
        MORE_EFFORT,
        LESS_EFFORT,
        NOTHING
    }

    /**
     * Takes a quick look, and pays for the grader's own solves only when that is promising. Among many tries some pass by a
     * fluke, so fresh solves must then agree.
     */
    Need need(StandIn player, Chance chance, Budget budget) {
        int[] quick = new int[QUICK_SOLVES];
        Arrays.setAll(quick, solve -> player.takeBacks(chance.nextLong(), cap(), budget));
        Arrays.sort(quick);
        int glimpse = quick[QUICK_SOLVES / 2];
        if (glimpse < floor || glimpse > ceiling) {
            return glimpse < floor ? Need.MORE_EFFORT : Need.LESS_EFFORT;
        }
        Need need = judge(player, 0, budget);
        return need == Need.NOTHING
                ? new Band(floor, ceiling, floor, ceiling).judge(player, chance.nextLong(), budget)
                : need;
    }

    private Need judge(StandIn player, long firstSeed, Budget budget) {
        int belowLow = 0;
        int aboveHigh = 0;
        int belowFloor = 0;
        int aboveCeiling = 0;
        for (int solve = 0; solve < HexGrader.SOLVES; solve++) {
            int takeBacks = player.takeBacks(firstSeed + solve, cap(), budget);
            belowLow += takeBacks < low ? 1 : 0;
            aboveHigh += takeBacks > high ? 1 : 0;
            belowFloor += takeBacks < floor ? 1 : 0;
            aboveCeiling += takeBacks > ceiling ? 1 : 0;
            boolean tooLow = belowLow > HexGrader.SOLVES / 2 || isPastAThird(belowFloor, solve);
            if (tooLow || aboveHigh > HexGrader.SOLVES / 2 || isPastAThird(aboveCeiling, solve)) {
                return tooLow ? Need.MORE_EFFORT : Need.LESS_EFFORT;
            }
        }
        return Need.NOTHING;
    }

    /** Allows for luck early on, and less and less of it up to the last solve. */
    private static boolean isPastAThird(int strays, int solve) {
        return 3 * strays > solve + 1 + (HexGrader.SOLVES - 1 - solve) / 6;
    }

    /** Longer solves need not be told apart. */
    private int cap() {
        return ceiling == OPEN ? low : ceiling + 1;
    }
}
