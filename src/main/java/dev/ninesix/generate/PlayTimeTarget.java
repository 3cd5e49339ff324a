package dev.ninesix.generate;

import dev.ninesix.logic.Grader;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Difficulty;

/**
 * How a puzzle should feel to play, beside the tier that it needs.
 *
 * @param openings the fewest cells that are open at sight over the first placements
 */
record PlayTimeTarget(Minutes minutes, double openings) {
    static final PlayTimeTarget ANY = new PlayTimeTarget(Minutes.ANY, 0);

    /** An easy classic keeps so many givens that it is quick without being timed. */
    static final PlayTimeTarget OPEN_AT_SIGHT = new PlayTimeTarget(Minutes.ANY, 10);

    private static final double OPEN = Double.POSITIVE_INFINITY;
    private static final double BEYOND_ANY_MINUTES = 10_000;

    /** A puzzle whose first plays miss by more than these shares is not worth the others. */
    private static final double DOUBT_OF_OPENINGS = 0.1;

    private static final double DOUBT_OF_MINUTES = 0.05;

    /** The ladders at size 9. Their rungs leave gaps, so that a step up is felt whatever the seed. */
    static PlayTimeTarget ofClassic(Difficulty difficulty) {
        return switch (difficulty) {
            case EASY -> of(0, 4.5, 8.5);
            case MEDIUM -> of(5.9, 7.5, 4.3);
            case HARD -> of(9.8, 13, 0);
            case EXPERT -> of(17, 30, 0);
            case EXTREME -> of(30, OPEN, 0);
        };
    }

    /** Clues take working out, and leave more cells to fill. */
    static PlayTimeTarget ofVariant(Difficulty difficulty) {
        return switch (difficulty) {
            case EASY -> of(0, 7.5, 8.5);
            case MEDIUM -> of(9.8, 12.5, 4.3);
            case HARD -> of(16.3, 22, 0);
            case EXPERT, EXTREME -> of(28.6, 60, 0);
        };
    }

    /** With cages in place of givens, every cell is to fill. */
    static PlayTimeTarget ofCages(Difficulty difficulty) {
        return switch (difficulty) {
            case EASY -> of(0, 15, 5.25);
            case MEDIUM -> of(19.5, 30, 3);
            case HARD -> of(39, 57, 0);
            case EXPERT -> of(74.1, 120, 0);
            case EXTREME -> of(90, OPEN, 0);
        };
    }

    private static PlayTimeTarget of(double least, double most, double openings) {
        return new PlayTimeTarget(new Minutes(least, most), openings);
    }

    /**
     * 0 for a puzzle on the time target. It is negative for one that is too quick and positive for one that is too steep, the
     * more so the further off. Openings are the cheaper to measure, so they come first.
     */
    double miss(Grader grader, int[] givens, Board solution, Budget budget) {
        if (openings > 0) {
            double open = grader.openings(givens, solution.toArray(), this::isNearlyOpen, budget);
            if (open < openings) {
                return BEYOND_ANY_MINUTES + (openings - open);
            }
        }
        return minutes.isAny() ? 0 : beyond(grader.minutes(givens, solution.toArray(), this::isNearInTime, budget));
    }

    private boolean isNearlyOpen(double open) {
        return open > (1 - DOUBT_OF_OPENINGS) * openings;
    }

    private boolean isNearInTime(double taken) {
        return Math.abs(beyond(taken)) <= DOUBT_OF_MINUTES * taken;
    }

    private double beyond(double taken) {
        return taken - Math.clamp(taken, minutes.least(), minutes.most());
    }
}
