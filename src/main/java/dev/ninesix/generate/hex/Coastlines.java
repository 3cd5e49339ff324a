package dev.ninesix.generate.hex;

import dev.ninesix.model.Chance;
import dev.ninesix.model.Hex;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Where the hexagons of a generated board stand. */
final class Coastlines {
    static final int ISLAND_SIZE = 7;

    private static final List<Hex> ISLAND = List.of(
            new Hex(-1, 0),
            new Hex(1, 0),
            new Hex(-2, 1),
            new Hex(0, 0),
            new Hex(2, -1),
            new Hex(-1, 1),
            new Hex(1, -1));
    private static final Hex CENTRE = new Hex(0, 0);
    private static final double ROW_HEIGHT = StrictMath.sqrt(3) / 2;

    private Coastlines() {}

    /**
     * One piece with no holes, from the top left: a rough oval at any angle, grown around a few narrow bays.
     *
     * @param crossings how many connectors the bays should leave room for
     * @param fraying how many hexagons deep the shore is broken up, beyond the usual
     */
    static List<Hex> cluster(int size, int crossings, double fraying, Chance chance) {
        Set<Hex> seen = bays(size, crossings, chance);
        double angle = chance.fraction() * Math.PI;
        double cos = StrictMath.cos(angle);
        double sin = StrictMath.sin(angle);
        double squeeze = 1 + 0.7 * chance.fraction();
        double roughness = fraying + 0.4 + 0.8 * chance.fraction();
        Set<Hex> land = new HashSet<>();
        List<Site> shore = new ArrayList<>(List.of(new Site(CENTRE, 0)));
        seen.add(CENTRE);
        while (land.size() < size) {
            Site nearest = shore.stream()
                    .filter(site -> !enclosesWater(site.hex(), land))
                    .min(Comparator.comparingDouble(Site::remoteness))
                    .orElse(null);
            if (nearest == null) {
                return cluster(size, crossings, fraying, chance);
            }
            shore.remove(nearest);
            land.add(nearest.hex());
            for (Hex step : Hex.DIRECTIONS) {
                Hex hex = nearest.hex().plus(step);
                if (seen.add(hex)) {
                    double x = hex.q() + hex.r() / 2.0;
                    double y = hex.r() * ROW_HEIGHT;
                    double distance = StrictMath.hypot(x * cos + y * sin, (y * cos - x * sin) * squeeze);
                    shore.add(new Site(hex, distance + roughness * chance.fraction()));
                }
            }
        }
        return land.stream()
                .sorted(Comparator.comparingInt(Hex::r).thenComparingInt(Hex::q))
                .toList();
    }

    /** Land on two separate sides means that this hexagon would close a ring, and a hole looks like an empty cell. */
    private static boolean enclosesWater(Hex hex, Set<Hex> land) {
        int shores = 0;
        boolean before = land.contains(hex.plus(Hex.DIRECTIONS.getLast()));
        for (Hex step : Hex.DIRECTIONS) {
            boolean here = land.contains(hex.plus(step));
            shores += here && !before ? 1 : 0;
            before = here;
        }
        return shores > 1;
    }

    /** Islands in loose rows, listed one after another. */
    static List<Hex> islands(int count, Chance chance) {
        int columns = (int) Math.ceil(StrictMath.sqrt(0.8 * count));
        List<Hex> hexes = new ArrayList<>();
        for (int island = 0, q = 0; island < count; island++) {
            int row = island / columns;
            q = island % columns == 0 ? chance.below(3) - 2 * row : q + chance.between(4, 5);
            for (Hex hex : ISLAND) {
                hexes.add(hex.plus(new Hex(q, 4 * row)));
            }
        }
        return hexes;
    }

    /** Channels one hexagon wide that run out to sea from near the centre, each to a side of its own. */
    private static Set<Hex> bays(int size, int crossings, Chance chance) {
        Set<Hex> water = new HashSet<>();
        int radius = (int) StrictMath.sqrt(size / 3.0);
        int[] sides = chance.permutation(Hex.DIRECTIONS.size());
        for (int bay = Math.min(sides.length, Math.ceilDiv(crossings, radius) + chance.below(2)); bay > 0; bay--) {
            Hex step = Hex.DIRECTIONS.get(sides[bay]);
            Hex aside = Hex.DIRECTIONS.get((sides[bay] + (chance.below(2) == 0 ? 1 : 5)) % 6);
            Hex hex = CENTRE;
            int start = chance.between(1, Math.max(1, radius - 1));
            for (int distance = 1; distance <= 3 * radius + 2; distance++) {
                hex = hex.plus(chance.below(5) == 0 ? aside : step);
                if (distance >= start) {
                    water.add(hex);
                }
            }
        }
        return water;
    }

    private record Site(Hex hex, double remoteness) {}
}
