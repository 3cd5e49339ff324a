package dev.ninesix.shestoku;

import dev.ninesix.model.Budget;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Hex;
import dev.ninesix.model.Pair;
import dev.ninesix.model.SeededRandom;
import dev.ninesix.model.Symmetry;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds connectors that are easy to read: short, clear of other hexagons, and never crossing.
 * The geometry is exact, in half widths across and rows down, where a length squared is x² + 3y² and touching hexagons
 * are 2 apart.
 */
final class ConnectorFinder {
    private static final int LONGEST = 3;

    /** Squared, and just past the 4/3 of a hexagon's corner. */
    private static final double CLEARANCE = 1.4;

    /** Each possible connector with its images under the outline's symmetry, in random order. */
    static List<List<Pair>> orbits(Outline outline, SeededRandom random, Budget budget) {
        List<Hex> hexes = outline.hexes();
        budget.charge((long) hexes.size() * hexes.size() / 4);
        List<List<Pair>> orbits = new ArrayList<>();
        List<Pair> seen = new ArrayList<>();
        for (int a = 0; a < hexes.size(); a++) {
            for (int b = a + 1; b < hexes.size(); b++) {
                Pair pair = new Pair(new Cell(a), new Cell(b));
                int distance = hexes.get(a).distance(hexes.get(b));
                if (distance > 1
                        && distance <= LONGEST
                        && isClear(hexes, hexes.get(a), hexes.get(b))
                        && !seen.contains(pair)) {
                    orbits.add(Symmetry.orbit(
                            pair,
                            each -> new Pair(image(each.first(), outline), image(each.second(), outline)).sorted()));
                    seen.addAll(orbits.getLast());
                }
            }
        }
        return random.shuffled(orbits);
    }

    /** Whether these can be drawn beside each other and beside those already drawn. */
    static boolean fit(List<Pair> added, List<Pair> drawn, List<Hex> hexes) {
        List<Pair> others = new ArrayList<>(drawn);
        for (Pair pair : added) {
            if (others.stream().anyMatch(other -> collide(hexes, pair, other))) {
                return false;
            }
            others.add(pair);
        }
        return true;
    }

    private static Cell image(Cell cell, Outline outline) {
        List<Hex> hexes = outline.hexes();
        return new Cell(hexes.indexOf(outline.symmetry().image(hexes.get(cell.index()))));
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

    /** Whether they cross, or have their middles less than a hexagon apart. */
    private static boolean collide(List<Hex> hexes, Pair one, Pair other) {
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
