package dev.ninesix.generate;

import dev.ninesix.logic.Grader;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Minutes;

/** How a puzzle should play: the fewest cells open at its start, and the minutes that it may run over if no given helps. */
record PlayTimeTarget(Minutes minutes, double openings, double leeway) {
    static final PlayTimeTarget ANY = new PlayTimeTarget(Minutes.ANY, 0, 0);

    /** An easy classic keeps so many givens that it is quick without being timed. */
    static final PlayTimeTarget OPEN_AT_SIGHT = new PlayTimeTarget(Minutes.ANY, 10, 0);

    private static final double BEYOND_ANY_MINUTES = 10_000;

    /** A puzzle whose first plays miss by more than these shares is not worth the others. */
    private static final double DOUBT_OF_OPENINGS = 0.1;

    private static final double DOUBT_OF_MINUTES = 0.05;
    /** Nor is one that is this many times as open as it need be. */
    private static final double SURELY_OPEN = 1.25;

    PlayTimeTarget orLonger(double more) {
        return new PlayTimeTarget(minutes, openings, more);
    }

    boolean tolerates(double miss) {
        return miss <= leeway;
    }

    /** 0 on the target, below 0 if too quick and above if too steep. Openings are cheaper to measure, so they come first. */
    double miss(Grader grader, int[] givens, Board solution, Budget budget) {
        double closed = closedness(grader, givens, solution, budget);
        return closed > 0 ? BEYOND_ANY_MINUTES + closed : missOfMinutes(grader, givens, solution, budget);
    }

    /** By how many cells too few are open. */
    double closedness(Grader grader, int[] givens, Board solution, Budget budget) {
        return openings == 0
                ? 0
                : Math.max(0, openings - grader.openings(givens, solution.toArray(), this::isNearlyOpen, budget));
    }

    double missOfMinutes(Grader grader, int[] givens, Board solution, Budget budget) {
        return minutes.isAny() ? 0 : beyond(grader.minutes(givens, solution.toArray(), this::isNearInTime, budget));
    }

    private boolean isNearlyOpen(double open) {
        return open > (1 - DOUBT_OF_OPENINGS) * openings && open < SURELY_OPEN * openings;
    }

    private boolean isNearInTime(double taken) {
        return Math.abs(beyond(taken)) <= DOUBT_OF_MINUTES * taken;
    }

    private double beyond(double taken) {
        return taken - Math.clamp(taken, minutes.least(), minutes.most());
    }
}
