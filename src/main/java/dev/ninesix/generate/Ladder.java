package dev.ninesix.generate;

import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Minutes;
import java.util.List;
import java.util.OptionalInt;

/** What a type's puzzles aim for at size 9, from easy up. The ranges leave gaps, so that a step up is always felt. */
@SuppressWarnings("ImmutableEnumChecker") // Its lists are unmodifiable.
public enum Ladder {
    /** Rules that leave nothing to work out but the sudoku. */
    CLASSIC(List.of(), List.of(24), time(0, 4.5, 8.5), time(5.9, 7.5, 4.3), time(9.8, 13), time(17, 30), from(30)),
    /** The same on five grids. */
    FIVE_GRIDS(List.of(), List.of(130), time(0, 23), time(30, 42), time(55, 77), from(100)),
    /** With cages in place of givens, every cell is to fill. */
    CAGES(List.of(), List.of(0), time(0, 15, 5.25), time(19.5, 30, 2.5), time(39, 57), time(74.1, 120), from(90)),
    /** Rules that take working out, but need many givens. */
    VARIANT(List.of(), List.of(20, 19), time(0, 7.5, 8.5), time(9.8, 12.5, 3.6), time(16.3, 22), time(28.6, 60)),
    /** Clues that tell digits apart, and so need few givens. */
    STRONG_CLUES(
            List.of(20, 13, 8, 5),
            List.of(13, 9, 6, 5),
            time(0, 9.8, 7.5),
            time(13, 20, 2.3).orLonger(8),
            time(24, 34).orLonger(8),
            from(53)),
    /** Lines that only relate digits, and so need more givens. */
    RELATING_LINES(
            List.of(26, 22, 20, 18),
            List.of(20, 19),
            time(0, 9.8, 7.5),
            time(13, 18, 2.3).orLonger(2),
            time(23, 28).orLonger(4),
            from(38)),
    /** Strong clues, but each says little. */
    WEAK_CLUES(
            List.of(22, 16, 13, 10),
            List.of(13, 9),
            time(0, 9.8, 7.5),
            time(13, 18, 2.3).orLonger(4),
            time(23, 28).orLonger(4),
            from(42)),
    /** Strong clues whose experts seldom take as long as the others'. */
    QUICK_CLUES(STRONG_CLUES, WEAK_CLUES);

    static final int SIZE = 9;

    /** The lowest caps on givens that its types offer, unless a recipe has its own. */
    final List<Integer> lowestCaps;

    private final List<Integer> mostGivens;
    private final List<PlayTimeTarget> playTimes;

    Ladder(List<Integer> mostGivens, List<Integer> lowestCaps, PlayTimeTarget... playTimes) {
        this.mostGivens = mostGivens;
        this.lowestCaps = lowestCaps;
        this.playTimes = List.of(playTimes);
    }

    Ladder(Ladder forGivens, Ladder forTimes) {
        this(forGivens.mostGivens, forGivens.lowestCaps, forTimes.playTimes.toArray(PlayTimeTarget[]::new));
    }

    PlayTimeTarget playTime(Difficulty difficulty) {
        return pick(difficulty, playTimes);
    }

    /** Absent where a puzzle has as many givens as it takes. */
    OptionalInt mostGivens(Difficulty difficulty) {
        return mostGivens.isEmpty() ? OptionalInt.empty() : OptionalInt.of(pick(difficulty, mostGivens));
    }

    @SuppressWarnings("EnumOrdinal") // The tiers are declared in order.
    static <T> T pick(Difficulty difficulty, List<T> fromEasyUp) {
        return fromEasyUp.get(Math.min(difficulty.ordinal(), fromEasyUp.size() - 1));
    }

    private static PlayTimeTarget time(double least, double most, double openings) {
        return new PlayTimeTarget(new Minutes(least, most), openings, 0);
    }

    private static PlayTimeTarget time(double least, double most) {
        return time(least, most, 0);
    }

    private static PlayTimeTarget from(double least) {
        return time(least, Double.POSITIVE_INFINITY);
    }
}
