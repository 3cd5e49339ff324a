package dev.ninesix.shestoku;

import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Layout;
import dev.ninesix.model.PoolStyle;
import dev.ninesix.model.Timespan;
import java.util.List;
import java.util.stream.IntStream;

/** The Shestokus that {@link HexGenerator} makes for any seed. */
public final class HexOffers {
    private static final int LARGEST_CLUSTER = 61;
    private static final int MOST_ISLANDS = 20;
    /** A unique puzzle's time is estimated, and can be asked for within this factor of the estimate. */
    private static final double SPREAD = 1.15;

    private HexOffers() {}

    /** Ascending. Three, four and five islands have no solution. */
    public static List<Integer> sizes(Layout layout) {
        IntStream sizes = switch (layout) {
            case CLUSTER -> IntStream.rangeClosed(Outline.ISLAND_SIZE, LARGEST_CLUSTER);
            case ISLANDS ->
                IntStream.concat(IntStream.of(1, 2), IntStream.rangeClosed(6, MOST_ISLANDS))
                        .map(islands -> islands * Outline.ISLAND_SIZE);
        };
        return sizes.boxed().toList();
    }

    /** Easiest first; empty when there is no such puzzle. */
    public static List<Difficulty> difficulties(Layout layout, int size, PoolStyle style, boolean unique) {
        return Difficulty.GENERATED.stream()
                .filter(difficulty ->
                        sizes(layout).contains(size) && isOffered(new HexSpec(layout, size, style, difficulty, unique)))
                .toList();
    }

    /** A size that offers the difficulty with a counting pool. Givens fill over half of a unique board, so it is larger. */
    public static int defaultSize(Layout layout, Difficulty difficulty, boolean unique) {
        if (layout == Layout.ISLANDS) {
            return difficulty == Difficulty.EASY ? 14 : unique && difficulty == Difficulty.EXPERT ? 49 : 42;
        }
        return switch (difficulty) {
            case EASY -> unique ? 14 : 12;
            case MEDIUM -> unique ? 26 : 15;
            case HARD -> unique ? 30 : 26;
            case EXPERT, EXTREME -> unique ? 37 : 28;
        };
    }

    public static Timespan timespan(HexSpec spec) {
        if (!spec.unique()) {
            WinRange wins = WinRange.of(spec.difficulty());
            return new Timespan(
                    HexGrader.minutesToTry(spec.size(), wins.most()),
                    HexGrader.minutesToTry(spec.size(), wins.usual()),
                    HexGrader.minutesToTry(spec.size(), wins.fewest()));
        }
        int level = spec.level();
        boolean counting = spec.poolStyle() == PoolStyle.COUNTING;
        // These counts of arguments and chains are the means of generated puzzles.
        double usual =
                HexGrader.minutesToReason(emptyHexagons(spec), level * (counting ? 2 : 5), Math.max(0, 2 * level - 3));
        return new Timespan(Math.floor(10 * usual / SPREAD) / 10, usual, Math.ceil(10 * usual * SPREAD) / 10);
    }

    /** How many a unique puzzle usually leaves to fill. */
    public static int emptyHexagons(HexSpec spec) {
        double inCluster = spec.poolStyle() == PoolStyle.COUNTING ? 2 + 0.36 * spec.size() : 5 + 0.42 * spec.size();
        double most = spec.layout() == Layout.ISLANDS ? 8 + 0.16 * spec.size() : 0.75 * spec.size();
        return (int) Math.round(Math.min(inCluster, most));
    }

    private static boolean isOffered(HexSpec spec) {
        if (spec.layout() == Layout.ISLANDS) {
            return spec.poolStyle() == PoolStyle.COUNTING
                    && islandsReach(spec.difficulty(), spec.size() / Outline.ISLAND_SIZE, spec.unique());
        }
        return spec.poolStyle() == PoolStyle.COUNTING
                ? countingReaches(spec.difficulty(), spec.size(), spec.unique())
                : scatteredReaches(spec.difficulty(), spec.size(), spec.unique());
    }

    /** Only six and seven islands are short of room for their 1s, 2s and 3s. */
    private static boolean islandsReach(Difficulty difficulty, int islands, boolean unique) {
        return switch (difficulty) {
            case EASY -> unique || islands < 6 || islands > 7;
            case MEDIUM -> unique ? islands > 1 : islands == 6 || islands == 7;
            case HARD, EXPERT, EXTREME -> unique ? islands >= 6 : islands == 6 || islands == 7;
        };
    }

    /**
     * Under 14 hexagons and over 50 a counting pool has room to spare. Near 20, over half of it has a 1, and the few
     * outlines with room for those are plain to fill.
     */
    private static boolean countingReaches(Difficulty difficulty, int size, boolean unique) {
        return switch (difficulty) {
            case EASY -> true;
            case MEDIUM -> unique || (size >= 14 && size <= 18) || size >= 23;
            case HARD -> unique ? size <= 17 || size >= 24 : (size >= 14 && size <= 17) || (size >= 24 && size <= 50);
            case EXPERT, EXTREME -> unique ? size >= 36 : size == 14 || size == 15 || (size >= 26 && size <= 45);
        };
    }

    /** A small board has too few wrong turns to be hard. */
    private static boolean scatteredReaches(Difficulty difficulty, int size, boolean unique) {
        return switch (difficulty) {
            case EASY, MEDIUM -> true;
            case HARD -> size >= 9;
            case EXPERT, EXTREME -> size >= (unique ? 12 : 10);
        };
    }
}
