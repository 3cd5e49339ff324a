package dev.ninesix.generate;

import dev.ninesix.logic.Timing;
import dev.ninesix.model.Difficulty;

/**
 * How a puzzle should feel to play, beside the tier that it needs.
 *
 * @param openings the fewest cells that are open at sight over the first placements
 */
record Rung(Minutes minutes, double openings) {
    static final Rung ANY = new Rung(Minutes.ANY, 0);

    private static final double OPEN = Double.POSITIVE_INFINITY;
    private static final double ROUGHNESS = 1.08;

    /** The ladders at size 9. Their rungs leave gaps, so that a step up is felt whatever the seed. */
    static Rung ofClassic(Difficulty difficulty) {
        return switch (difficulty) {
            case EASY -> of(0, 4.5, 8.5);
            case MEDIUM -> of(5.9, 7.3, 4.3);
            case HARD -> of(9.5, 11.5, 0);
            case EXPERT -> of(15, 24, 0);
            case EXTREME -> of(25, OPEN, 0);
        };
    }

    /** Clues take working out, and leave more cells to fill. */
    static Rung ofVariant(Difficulty difficulty) {
        return switch (difficulty) {
            case EASY -> of(0, 7.5, 8.5);
            case MEDIUM -> of(9.8, 11.5, 4.3);
            case HARD -> of(15, 18, 0);
            case EXPERT, EXTREME -> of(23.5, 45, 0);
        };
    }

    /** With cages in place of givens, every cell is to fill. */
    static Rung ofCages(Difficulty difficulty) {
        return switch (difficulty) {
            case EASY -> of(0, 15, 5.5);
            case MEDIUM -> of(19.5, 23, 3);
            case HARD -> of(29, 33, 0);
            case EXPERT -> of(40, 70, 0);
            case EXTREME -> of(55, OPEN, 0);
        };
    }

    private static Rung of(double least, double most, double openings) {
        return new Rung(new Minutes(least, most), openings);
    }

    /** Whether even a rough timing shows that the rung is missed. */
    boolean isFarFrom(Timing timing) {
        return timing.minutes() * ROUGHNESS < minutes.least()
                || timing.minutes() > minutes.most() * ROUGHNESS
                || timing.openings() * ROUGHNESS < openings;
    }

    boolean isTooQuick(Timing timing) {
        return timing.minutes() < minutes.least();
    }

    boolean isTooSteep(Timing timing) {
        return timing.minutes() > minutes.most() || timing.openings() < openings;
    }
}
