package dev.ninesix.logic.clue;

import dev.ninesix.logic.notes.Topology;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.model.Entry;
import dev.ninesix.model.Frame;
import dev.ninesix.network.CellSet;
import dev.ninesix.network.Demand;
import dev.ninesix.network.Origin;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Finds the sums that the 45 rule gives. Some houses that do not overlap have a known total, and so have the clues
 * wholly inside them, so the cells that are left have one too. If clues cover the houses, so have the cells that stick
 * out. A long side of an equation may be traded for its shorter one, and a guarded total counts while its guard is on the
 * board. The houses tried are each drawn one, bands of up to four rows or columns, and two boxes side by side.
 */
public final class RemainderFinder {
    private static final int WIDEST_BAND = 4;

    /** Trading a side of this many cells leaves too much of a house to be of use. */
    private static final int SHORT_SIDE = 4;

    /** The most cells, inside and outside together, in a difference. */
    private static final int MOST_IN_A_DIFFERENCE = 4;

    /** More than a grid ringed with x-sums has. */
    private static final int MOST_EXTRAS = 256;

    private final Topology topology;
    private final Function<Demand.Linear, SumClue> asClue;
    private final List<Total> cages = new ArrayList<>();
    private final List<Total> extras = new ArrayList<>();
    private final CellSet caged = new CellSet();
    /** For each cell, the index of its cage, if it has one. */
    private final int[] cageAt;

    private final List<Remainder> remainders = new ArrayList<>();
    private final CellSet area = new CellSet();
    private final CellSet unvisited = new CellSet();
    private final CellSet inner = new CellSet();
    private final CellSet outer = new CellSet();
    private final List<Origin> within = new ArrayList<>();
    private final List<Origin> covering = new ArrayList<>();
    private final List<Total> crossing = new ArrayList<>();

    /**
     * One use of the rule.
     *
     * @param inside whether the cells are left inside the houses, and not sticking out of them
     * @param cagesTotal that of the clues inside the houses, or else of those that cover them
     * @param clues all that it rests on beside the houses, that of {@code extra} last
     * @param extra a traded or a guarded total that it also takes out of the houses
     */
    public record Remainder(
            SumClue sum,
            List<Unit> houses,
            boolean inside,
            int housesTotal,
            int cagesTotal,
            List<Origin> clues,
            @Nullable Total extra) {
        /** Whether it sets cells inside the houses against cells outside. */
        public boolean isDifference() {
            return sum.parts < sum.cells.length;
        }

        public @Nullable Entry guard() {
            return extra == null ? null : extra.guard;
        }
    }

    /** Some cells add up to the total more than those that they may be traded for, which are mostly none. */
    public record Total(
            CellSet cells,
            CellSet traded,
            int total,
            @Nullable Entry guard,
            Origin origin) {
        private static Total of(Demand.Linear sum, @Nullable Entry guard) {
            return new Total(CellSet.of(sum.added()), CellSet.of(sum.subtracted()), sum.total(), guard, sum.origin());
        }
    }

    private RemainderFinder(Topology topology, Function<Demand.Linear, SumClue> asClue) {
        this.topology = topology;
        this.asClue = asClue;
        cageAt = new int[topology.cellCount];
    }

    public static List<Remainder> of(Topology topology, Function<Demand.Linear, SumClue> asClue) {
        return new RemainderFinder(topology, asClue).find();
    }

    private List<Remainder> find() {
        for (Demand.Linear sum : topology.network.sums()) {
            if (sum.subtracted().length == 0) {
                claim(Total.of(sum, null));
            } else if (sum.added().length > Math.max(SHORT_SIDE, sum.subtracted().length)) {
                extras.add(Total.of(sum, null));
            }
        }
        topology.network
                .all(Demand.Guarded.class)
                .forEach(guarded -> extras.add(Total.of(guarded.sum(), guarded.guard())));
        extras.subList(Math.min(extras.size(), MOST_EXTRAS), extras.size()).clear();
        if (cages.isEmpty() && extras.isEmpty()) {
            return remainders;
        }
        List<Unit> houses = Arrays.asList(topology.houses);
        for (int house = 0; house < topology.drawnHouses; house++) {
            tally(houses.subList(house, house + 1));
        }
        for (Frame<Unit> frame : topology.frame.frames) {
            for (int width = 2; width <= WIDEST_BAND && width < topology.size; width++) {
                frame.bands(width).forEach(this::tally);
            }
            if (topology.network.hasBoxes()) {
                tallyBoxPairs(frame.regions());
            }
            tally(frame.rows());
        }
        return remainders;
    }

    /** A total that overlaps an earlier one is left out. */
    private void claim(Total cage) {
        if (!cage.cells.intersects(caged)) {
            caged.addAll(cage.cells);
            for (int cell : cage.cells.toArray()) {
                cageAt[cell] = cages.size();
            }
            cages.add(cage);
        }
    }

    private void tallyBoxPairs(List<Unit> boxes) {
        int across = topology.network.grid().boxHeight();
        for (int box = 0; box + 1 < boxes.size(); box++) {
            if ((box + 1) % across != 0 && !boxes.get(box).members.intersects(boxes.get(box + 1).members)) {
                tally(boxes.subList(box, box + 2));
            }
            if (box + across < boxes.size() && !boxes.get(box).members.intersects(boxes.get(box + across).members)) {
                tally(List.of(boxes.get(box), boxes.get(box + across)));
            }
        }
    }

    private void tally(List<Unit> houses) {
        area.clear();
        for (int i = 0; i < houses.size(); i++) {
            area.addAll(houses.get(i).members);
        }
        inner.set(area);
        outer.clear();
        within.clear();
        covering.clear();
        crossing.clear();
        int withinTotal = 0;
        int coveringTotal = 0;
        unvisited.set(area);
        unvisited.retainAll(caged);
        for (int cell = unvisited.poll(); cell >= 0; cell = unvisited.poll()) {
            Total cage = cages.get(cageAt[cell]);
            unvisited.removeAll(cage.cells);
            covering.add(cage.origin);
            coveringTotal += cage.total;
            if (area.containsAll(cage.cells)) {
                inner.removeAll(cage.cells);
                within.add(cage.origin);
                withinTotal += cage.total;
            } else {
                outer.addAll(cage.cells);
                crossing.add(cage);
            }
        }
        outer.removeAll(area);
        if (withinTotal > 0) {
            add(inner, houses, true, withinTotal, null);
        }
        if (caged.containsAll(area)) {
            add(outer, houses, false, coveringTotal, null);
        }
        addDifference(houses, withinTotal);
        for (Total extra : extras) {
            if (inner.containsAll(extra.cells) && !inner.intersects(extra.traded)) {
                add(inner.without(extra.cells).or(extra.traded), houses, true, withinTotal + extra.total, extra);
            }
        }
    }

    /** Counts each clue that lies mostly inside the houses, so that a few cells inside are set against a few outside. */
    private void addDifference(List<Unit> houses, int withinTotal) {
        CellSet innies = inner.copy();
        CellSet outies = new CellSet();
        List<Origin> clues = new ArrayList<>(within);
        int cagesTotal = withinTotal;
        for (Total cage : crossing) {
            CellSet outside = cage.cells.without(area);
            if (2 * outside.count() < cage.cells.count()) {
                innies.removeAll(cage.cells);
                outies.addAll(outside);
                clues.add(cage.origin);
                cagesTotal += cage.total;
            }
        }
        if (!innies.isEmpty() && !outies.isEmpty() && innies.count() + outies.count() <= MOST_IN_A_DIFFERENCE) {
            int housesTotal = houses.size() * topology.size * (topology.size + 1) / 2;
            SumClue sum = asClue.apply(new Demand.Linear(
                    innies.toArray(), outies.toArray(), housesTotal - cagesTotal, houses.getFirst().origin));
            remainders.add(new Remainder(sum, houses, true, housesTotal, cagesTotal, clues, null));
        }
    }

    private void add(CellSet cells, List<Unit> houses, boolean inside, int cagesTotal, @Nullable Total extra) {
        if (!cells.isEmpty() && cells.count() <= topology.size) {
            int housesTotal = houses.size() * topology.size * (topology.size + 1) / 2;
            int total = inside ? housesTotal - cagesTotal : cagesTotal - housesTotal;
            SumClue sum = asClue.apply(new Demand.Linear(cells.toArray(), new int[0], total, houses.getFirst().origin));
            List<Origin> clues = new ArrayList<>(inside ? within : covering);
            if (extra != null) {
                clues.add(extra.origin);
            }
            remainders.add(new Remainder(sum, houses, inside, housesTotal, cagesTotal, clues, extra));
        }
    }
}
