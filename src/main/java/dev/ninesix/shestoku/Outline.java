package dev.ninesix.shestoku;

import dev.ninesix.model.Budget;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Hex;
import dev.ninesix.model.SeededRandom;
import dev.ninesix.model.Symmetry;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Where the hexagons of a generated board stand. */
record Outline(List<Hex> hexes, OutlineSymmetry symmetry) {
    static final int ISLAND_SIZE = 7;

    private static final List<Hex> ISLAND = List.of(
            new Hex(1, -1),
            new Hex(2, -1),
            new Hex(-1, 0),
            new Hex(0, 0),
            new Hex(1, 0),
            new Hex(-2, 1),
            new Hex(-1, 1));
    private static final Hex CENTRE = new Hex(0, 0);

    /** A place beside the cluster. The lower its rank, the sooner it is filled. */
    private record Site(Hex hex, double rank) {}

    /**
     * One symmetric piece with no holes, in reading order.
     *
     * @param openness 0 gives a round cluster; the higher, the more it grows in branches, which leave room for many
     *     numbers that share a digit
     */
    static Outline cluster(int size, double openness, SeededRandom random, Budget budget) {
        OutlineSymmetry symmetry = random.pick(OutlineSymmetry.forSize(size));
        Set<Hex> cluster = null;
        while (cluster == null) {
            budget.charge(5L * size + size * size / 2);
            cluster = grow(size, symmetry, openness, random);
        }
        return new Outline(cluster.stream().sorted().toList(), symmetry);
    }

    /** Islands in so few columns that the board stands upright, listed one after another. */
    static Outline islands(int count, SeededRandom random) {
        int columns = count <= 2 ? 1 : count <= 12 ? 2 : 3;
        List<Hex> hexes = new ArrayList<>();
        for (int island = 0, stagger = 0; island < count; island++) {
            stagger = island % columns == 0 ? random.between(-1, 1) : stagger;
            int row = island / columns;
            int missing = Math.max(0, (row + 1) * columns - count);
            Hex centre = new Hex(4 * (island % columns) + 2 * missing - 2 * row + stagger, 4 * row);
            ISLAND.forEach(hex -> hexes.add(hex.plus(centre)));
        }
        return new Outline(hexes, OutlineSymmetry.NONE);
    }

    /** Whether it is one of the only three hexagons of its island of which no two touch: the two tips and the centre. */
    static boolean isTipOrCentre(Cell cell) {
        return cell.index() % ISLAND_SIZE % 2 == 1;
    }

    /** Null when no place that is left keeps the size, the symmetry and the lack of holes. */
    private static @Nullable Set<Hex> grow(int size, OutlineSymmetry symmetry, double openness, SeededRandom random) {
        Set<Hex> cluster = new HashSet<>();
        Set<Hex> seen = new HashSet<>(symmetry.orbit(CENTRE));
        List<Site> sites = new ArrayList<>(List.of(new Site(CENTRE, 0)));
        while (cluster.size() < size) {
            Site best = sites.stream()
                    .min(Comparator.comparingDouble(site -> site.rank() + openness * touching(site.hex(), cluster)))
                    .orElse(null);
            if (best == null) {
                return null;
            }
            sites.remove(best);
            if (add(symmetry.orbit(best.hex()), cluster, size)) {
                for (Hex step : Hex.DIRECTIONS) {
                    List<Hex> orbit = symmetry.orbit(best.hex().plus(step));
                    if (seen.addAll(orbit)) {
                        sites.add(new Site(orbit.getFirst(), remoteness(orbit) + (1.5 + openness) * random.fraction()));
                    }
                }
            }
        }
        return cluster;
    }

    private static boolean add(List<Hex> orbit, Set<Hex> cluster, int size) {
        for (Hex hex : orbit) {
            if (cluster.size() == size || closesARing(hex, cluster)) {
                orbit.forEach(cluster::remove);
                return false;
            }
            cluster.add(hex);
        }
        return true;
    }

    /** The mean distance from the centre, in widths of a hexagon. */
    private static double remoteness(List<Hex> orbit) {
        double total = 0;
        for (Hex hex : orbit) {
            total += Math.sqrt(hex.q() * hex.q() + hex.q() * hex.r() + hex.r() * hex.r());
        }
        return total / orbit.size();
    }

    private static int touching(Hex hex, Set<Hex> cluster) {
        int count = 0;
        for (Hex step : Hex.DIRECTIONS) {
            count += cluster.contains(hex.plus(step)) ? 1 : 0;
        }
        return count;
    }

    /** It does if it touches the cluster on two separate sides. The hole would look like an empty hexagon. */
    private static boolean closesARing(Hex hex, Set<Hex> cluster) {
        int sides = 0;
        boolean before = cluster.contains(hex.plus(Hex.DIRECTIONS.getLast()));
        for (Hex step : Hex.DIRECTIONS) {
            boolean here = cluster.contains(hex.plus(step));
            sides += here && !before ? 1 : 0;
            before = here;
        }
        return sides > 1;
    }

    /** A mirroring or a turn that a generated board looks the same after, connectors included. */
    enum OutlineSymmetry {
        NONE,
        MIRROR,
        HALF_TURN,
        HALF_TURN_ABOUT_BORDER,
        THIRD_TURN,
        THIRD_TURN_ABOUT_CORNER;

        /** Those that so many hexagons can have. The mirror, which the eye sees first, is listed twice. */
        static List<OutlineSymmetry> forSize(int size) {
            List<OutlineSymmetry> possible = new ArrayList<>(List.of(MIRROR, MIRROR));
            possible.add(size % 2 == 1 ? HALF_TURN : HALF_TURN_ABOUT_BORDER);
            if (size % 3 != 2) {
                possible.add(size % 3 == 1 ? THIRD_TURN : THIRD_TURN_ABOUT_CORNER);
            }
            return possible;
        }

        Hex image(Hex hex) {
            int q = hex.q();
            int r = hex.r();
            return switch (this) {
                case NONE -> hex;
                case MIRROR -> new Hex(-q - r, r);
                case HALF_TURN -> new Hex(-q, -r);
                case HALF_TURN_ABOUT_BORDER -> new Hex(1 - q, -r);
                case THIRD_TURN -> new Hex(-q - r, q);
                case THIRD_TURN_ABOUT_CORNER -> new Hex(1 - q - r, q);
            };
        }

        /** The hexagon and its images. */
        List<Hex> orbit(Hex hex) {
            return Symmetry.orbit(hex, this::image);
        }
    }
}
