package dev.ninesix.shestoku;

import dev.ninesix.model.Budget;
import dev.ninesix.model.Difficulty;

/**
 * How many of the grader's tries must fill a generated board. It is the middle of the difficulty's range, so that a player
 * with other luck finds the same. Even an expert board is won once, which shows that counting can solve it.
 */
record WinRange(int fewest, int most) {
    /** Where a board stands. */
    enum Fit {
        TOO_EASY,
        RIGHT,
        TOO_HARD
    }

    static WinRange of(Difficulty difficulty) {
        return switch (difficulty) {
            case EASY -> new WinRange(130, HexGrader.TRIES);
            case MEDIUM -> new WinRange(36, 64);
            case HARD -> new WinRange(6, 13);
            case EXPERT, EXTREME -> new WinRange(1, 2);
        };
    }

    /** Most easy boards are won nearly every time. */
    int usual() {
        return most == HexGrader.TRIES ? most - 5 : (fewest + most + 1) / 2;
    }

    /** Stops as soon as the wins so far are well outside the range. */
    Fit fit(HexNotes notes, Budget budget) {
        budget.charge(5L * notes.emptyCount());
        if (CrowdedDigit.anyOverflows(notes)) {
            return Fit.TOO_HARD;
        }
        Fit fit = fit(notes, 0, budget);
        // So few wins can be a fluke, and among many boards one will be. Fresh tries must then win no more often.
        return fit == Fit.RIGHT && fewest == 1 ? new WinRange(0, most).fit(notes, HexGrader.TRIES, budget) : fit;
    }

    private Fit fit(HexNotes notes, int firstSeed, Budget budget) {
        int wins = 0;
        for (int tries = 1; tries <= HexGrader.TRIES; tries++) {
            wins += CountingPlayer.play(notes, firstSeed + tries - 1, budget) == null ? 0 : 1;
            double share = (double) tries / HexGrader.TRIES;
            if (wins > most * share + luck(most, share)) {
                return Fit.TOO_EASY;
            }
            if (wins < fewest * share - luck(fewest, share)) {
                return Fit.TOO_HARD;
            }
        }
        return Fit.RIGHT;
    }

    /** Two standard deviations of the wins after this share of the tries, given their total. It is 0 at the end. */
    private static double luck(int total, double share) {
        return 2 * Math.sqrt(total * share * (1 - share));
    }
}
