package dev.ninesix.generate.hex;

import dev.ninesix.generate.Timespan;
import dev.ninesix.logic.hex.HexGrader;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Layout;
import java.util.List;
import java.util.stream.IntStream;

/** The Shestokus that {@link HexGenerator} makes for any seed. */
public final class HexOffers {
    private static final int SMALLEST_CLUSTER = 7;
    private static final int LARGEST_CLUSTER = 61;
    private static final int FEWEST_OF_MANY_ISLANDS = 6;
    private static final int MOST_ISLANDS = 20;
    /** What is usually left to fill of a unique board whose pool is not tightened. */
    private static final int EMPTY_OF_TEN = 4;

    private HexOffers() {}

    /** Ascending. Three, four and five islands have no solution. */
    public static List<Integer> sizes(Layout layout) {
        IntStream sizes = switch (layout) {
            case CLUSTER -> IntStream.rangeClosed(SMALLEST_CLUSTER, LARGEST_CLUSTER);
            case ISLANDS ->
                IntStream.concat(IntStream.of(1, 2), IntStream.rangeClosed(FEWEST_OF_MANY_ISLANDS, MOST_ISLANDS))
                        .map(islands -> islands * Coastlines.ISLAND_SIZE);
        };
        return sizes.boxed().toList();
    }

    /** Easiest first; empty when there is no such puzzle. An island board has one difficulty, which givens lower. */
    public static List<Difficulty> difficulties(Layout layout, int size, boolean unique) {
        if (!sizes(layout).contains(size)) {
            return List.of();
        }
        return switch (layout) {
            case CLUSTER ->
                Difficulty.GENERATED.stream()
                        .filter(difficulty -> size >= smallestCluster(difficulty, unique))
                        .toList();
            case ISLANDS ->
                List.of(
                        size == Coastlines.ISLAND_SIZE
                                ? Difficulty.EASY
                                : unique ? Difficulty.MEDIUM : Difficulty.EXPERT);
        };
    }

    /** A cluster size that offers the difficulty, with or without givens; for islands, one or six of them. */
    public static int defaultSize(Layout layout, Difficulty difficulty) {
        return switch (layout) {
            case CLUSTER ->
                switch (difficulty) {
                    case EASY -> 10;
                    case MEDIUM -> 13;
                    case HARD -> 16;
                    case EXPERT, EXTREME -> 22;
                };
            case ISLANDS -> (difficulty == Difficulty.EASY ? 1 : FEWEST_OF_MANY_ISLANDS) * Coastlines.ISLAND_SIZE;
        };
    }

    /** From the ends of the band that its effort is steered to, and the middle. */
    public static Timespan timespan(Layout layout, int size, Difficulty difficulty, boolean unique) {
        boolean few = layout == Layout.CLUSTER && mostGivens(size, difficulty) < size;
        int empty = !unique ? size : few ? size - mostGivens(size, difficulty) : size * EMPTY_OF_TEN / 10;
        Band band = unique ? Band.ofUnique(difficulty) : Band.of(difficulty);
        boolean stumps = difficulty == Difficulty.EXPERT && !unique;
        // Islands cannot be steered, and without givens most expert boards stump the stand-in.
        int low = stumps && layout == Layout.ISLANDS ? band.high() : band.low();
        int usual = stumps ? band.high() : (int) Math.sqrt((double) low * band.high());
        return new Timespan(
                HexGrader.minutes(empty, low), HexGrader.minutes(empty, usual), HexGrader.minutes(empty, band.high()));
    }

    /**
     * How many hexagons of a unique cluster may be given: a quarter. Past some size, so few would leave too many wrong turns
     * for the difficulty, and it has those that it needs.
     */
    static int mostGivens(int size, Difficulty difficulty) {
        int largest = switch (difficulty) {
            case EASY -> 14;
            case MEDIUM -> 20;
            case HARD, EXPERT, EXTREME -> 25;
        };
        return size <= largest ? size / 4 : size;
    }

    /** A small board has too few wrong turns to take much effort, and givens leave fewer still. */
    private static int smallestCluster(Difficulty difficulty, boolean unique) {
        return switch (difficulty) {
            case EASY, MEDIUM -> SMALLEST_CLUSTER;
            case HARD -> unique ? 11 : 9;
            case EXPERT, EXTREME -> unique ? 20 : 14;
        };
    }
}
