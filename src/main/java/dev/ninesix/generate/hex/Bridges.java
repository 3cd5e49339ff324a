package dev.ninesix.generate.hex;

import dev.ninesix.model.Cell;
import dev.ninesix.model.Chance;
import dev.ninesix.model.Hex;
import dev.ninesix.model.Pair;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/**
 * Chooses connectors that are easy to read: short, over open water all the way, never crossing, and at most one to a
 * hexagon. The geometry is exact, in half widths across and rows down, where a length squared is x² + 3y² and touching
 * hexagons are 2 apart.
 */
final class Bridges {
    private static final int LONGEST = 3;

    /** Squared, and just past the 4/3 of a hexagon's corner. */
    private static final double CLEARANCE = 1.4;

    private Bridges() {}

    /** Up to {@code count} of them, among the pairs that are welcome, in the order of their hexagons. */
    static List<Pair> choose(List<Hex> hexes, int count, Predicate<Pair> welcome, Chance chance) {
        List<Pair> chosen = new ArrayList<>();
        boolean[] taken = new boolean[hexes.size()];
        for (Pair pair : chance.shuffled(nearPairs(hexes))) {
            int a = pair.first().index();
            int b = pair.second().index();
            if (chosen.size() < count
                    && !taken[a]
                    && !taken[b]
                    && isClear(hexes, hexes.get(a), hexes.get(b))
                    && chosen.stream().noneMatch(other -> tangle(hexes, pair, other))
                    && welcome.test(pair)) {
                chosen.add(pair);
                taken[a] = true;
                taken[b] = true;
            }
        }
        chosen.sort(Comparator.comparing(Pair::first).thenComparing(Pair::second));
        return chosen;
    }

    private static List<Pair> nearPairs(List<Hex> hexes) {
        List<Pair> pairs = new ArrayList<>();
        for (int a = 0; a < hexes.size(); a++) {
            for (int b = a + 1; b < hexes.size(); b++) {
                int distance = hexes.get(a).distance(hexes.get(b));
                if (distance > 1 && distance <= LONGEST) {
                    pairs.add(new Pair(new Cell(a), new Cell(b)));
                }
            }
        }
        return pairs;
    }

    private static boolean isClear(List<Hex> hexes, Hex from, Hex to) {
        int length = dot(from, to, to);
        for (Hex hex : hexes) {
            int along = dot(from, to, hex);
            int aside = cross(from, to, hex);
            if (along > 0 && along < length && 3.0 * aside * aside < CLEARANCE * length) {
                return false;
            }
        }
        return true;
    }

    /** Whether they cross, or their middles are less than a hexagon apart. */
    private static boolean tangle(List<Hex> hexes, Pair one, Pair other) {
        Hex a = hexes.get(one.first().index());
        Hex b = hexes.get(one.second().index());
        Hex c = hexes.get(other.first().index());
        Hex d = hexes.get(other.second().index());
        return a.plus(b).distance(c.plus(d)) < 2
                || (cross(a, b, c) * cross(a, b, d) < 0 && cross(c, d, a) * cross(c, d, b) < 0);
    }

    private static int dot(Hex origin, Hex a, Hex b) {
        return across(origin, a) * across(origin, b) + 3 * (a.r() - origin.r()) * (b.r() - origin.r());
    }

    private static int cross(Hex origin, Hex a, Hex b) {
        return across(origin, a) * (b.r() - origin.r()) - across(origin, b) * (a.r() - origin.r());
    }

    private static int across(Hex origin, Hex hex) {
        return 2 * (hex.q() - origin.q()) + hex.r() - origin.r();
    }
}
