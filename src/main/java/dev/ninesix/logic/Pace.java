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
 * @param perMark the seconds to pencil in one candidate
 * @param perStep the seconds to find a step that rates as pointing does
 */
record Pace(double inLine, double naked, double perPlacement, double perScan, double perMark, double perStep) {
    static final Pace CASUAL = new Pace(0.35, 0.04, 4.2, 36, 0.5, 10);

    private static final double USUAL_OPEN_CELLS = 40;
    /** Keeps the search for a lone, well hidden single to about a minute: by then a player has looked everywhere. */
    private static final double THOROUGHNESS = 0.75;
    /** A drawn clue says where to look. */
    private static final double SHARE_WITH_A_CLUE = 0.4;

    /** The seconds to spot one of the singles, whose rates add up to this, among so many empty cells. */
    double toSpot(double rate, int openCells) {
        double ease = rate + THOROUGHNESS;
        return perScan * openCells / USUAL_OPEN_CELLS / (ease * Math.sqrt(ease));
    }

    /** The seconds to find a step beyond the singles, and carry it out. */
    double toTake(Technique technique, double rating) {
        double height = rating / Technique.POINTING.rating();
        double seconds = perStep * height * height;
        if (technique.tier().isAbove(Difficulty.HARD)) {
            // These patterns span several houses, so there are far more places to look.
            return 3 * seconds;
        }
        return technique.needsClue() ? SHARE_WITH_A_CLUE * seconds : seconds;
    }
}
