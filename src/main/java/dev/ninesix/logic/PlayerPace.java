package dev.ninesix.logic;

import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Technique;

/**
 * How fast a casual player works: the part of the time model that is fitted to people's times on classics.
 *
 * @param inLine the rate of spotting a hidden single in a line, where that of one in a box is 1
 * @param naked the same for a naked single
 * @param perPlacement the seconds to make sure of a digit and write it in
 * @param perScan the scale, in seconds, of the search for a single
 * @param perDigit the scale of the look at one digit all over the grid
 * @param perMark the seconds to pencil in one candidate
 * @param perStep the seconds to find a step that rates as pointing does
 */
record PlayerPace(
        double inLine,
        double naked,
        double perPlacement,
        double perScan,
        double perDigit,
        double perMark,
        double perStep) {
    static final PlayerPace CASUAL = new PlayerPace(0.2, 0.04, 3.2, 12, 4.3, 0.5, 10);

    private static final double USUAL_OPEN_CELLS = 40;
    /** Bounds the search for a lone, well hidden single: in the end a player has looked everywhere. */
    private static final double THOROUGHNESS = 0.4;
    /** A drawn clue says where to look. */
    private static final double SHARE_WITH_A_CLUE = 0.4;

    /** The seconds to spot one of the singles, whose rates add up to this, among so many empty cells. */
    double toSpot(double rate, int openCells) {
        double ease = rate + THOROUGHNESS;
        return perScan * openCells / USUAL_OPEN_CELLS / (ease * Math.sqrt(ease));
    }

    /** The seconds to look for one digit's places, among so many empty cells. */
    double toHatch(int openCells) {
        return perDigit * openCells / USUAL_OPEN_CELLS;
    }

    /** The seconds to find a step beyond the singles, and carry it out. */
    double toTake(Technique technique, double rating) {
        if (technique == Technique.POINTING) {
            // Hatching has found it already.
            return 0;
        }
        double height = rating / Technique.POINTING.rating();
        double seconds = perStep * height * height;
        if (technique.tier().isAbove(Difficulty.HARD)) {
            // These patterns span several houses, so there are far more places to look.
            return 3 * seconds;
        }
        return technique.needsClue() ? SHARE_WITH_A_CLUE * seconds : seconds;
    }
}
