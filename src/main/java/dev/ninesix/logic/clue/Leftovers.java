package dev.ninesix.logic.clue;

import dev.ninesix.logic.notes.Topology;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.network.CellSet;
import dev.ninesix.network.Demand;
import dev.ninesix.network.Demand.DigitSets;
import dev.ninesix.network.Origin;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/**
 * Finds the sums that the 45 rule gives. Some houses that do not overlap have a known total, and so have the cages
 * wholly inside them, so the cells that are left have one too. If cages cover the houses, so have the cells that stick
 * out. The houses tried are each drawn one, bands of up to four rows or columns, and two boxes side by side.
 */
public final class Leftovers {
    private static final int WIDEST_BAND = 4;

    private final Topology topology;
    private final Function<Demand.Linear, SumClue> asClue;
    private final List<CellSet> cages = new ArrayList<>();
    private final List<DigitSets> clues = new ArrayList<>();
    private final CellSet caged = new CellSet();
    /** For each cell, the index of its cage, if it has one. */
    private final int[] cageAt;

    private final List<Remainder> remainders = new ArrayList<>();
    private final CellSet area = new CellSet();
    private final CellSet unvisited = new CellSet();
    private final CellSet inner = new CellSet();
    private final CellSet outer = new CellSet();

    /**
     * One use of the rule.
     *
     * @param inside whether the cells are left inside the houses, and not sticking out of them
     * @param cagesTotal that of the cages inside the houses, or else of those that cover them
     */
    public record Remainder(SumClue sum, List<Unit> houses, boolean inside, int housesTotal, int cagesTotal) {}

    private Leftovers(Topology topology, Function<Demand.Linear, SumClue> asClue) {
        this.topology = topology;
        this.asClue = asClue;
        cageAt = new int[topology.cellCount];
    }

    public static List<Remainder> of(Topology topology, Function<Demand.Linear, SumClue> asClue) {
        return new Leftovers(topology, asClue).find();
    }

    private List<Remainder> find() {
        for (DigitSets clue : topology.network.all(DigitSets.class)) {
            CellSet cells = CellSet.of(clue.cells());
            if (clue.total() > 0 && clue.sets().length > 0 && !cells.intersects(caged)) {
                caged.addAll(cells);
                cages.add(cells);
                clues.add(clue);
                for (int cell : clue.cells()) {
                    cageAt[cell] = cages.size() - 1;
                }
            }
        }
        if (cages.isEmpty()) {
            return remainders;
        }
        List<Unit> houses = Arrays.asList(topology.houses);
        int size = topology.size;
        for (int house = 0; house < topology.drawnHouses; house++) {
            tally(houses.subList(house, house + 1));
        }
        for (int width = 2; width <= WIDEST_BAND && width < size; width++) {
            for (int first = 0; first + width <= size; first++) {
                tally(houses.subList(first, first + width));
                tally(houses.subList(size + first, size + first + width));
            }
        }
        if (houses.get(2 * size).origin instanceof Origin.Grid) {
            tallyBoxPairs(houses.subList(2 * size, 3 * size));
        }
        tally(houses.subList(0, size));
        return remainders;
    }

    private void tallyBoxPairs(List<Unit> boxes) {
        int across = topology.network.grid().boxHeight();
        for (int box = 0; box < boxes.size(); box++) {
            if ((box + 1) % across != 0) {
                tally(boxes.subList(box, box + 2));
            }
            if (box + across < boxes.size()) {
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
        int within = 0;
        int crossing = 0;
        unvisited.set(area);
        unvisited.retainAll(caged);
        for (int cell = unvisited.poll(); cell >= 0; cell = unvisited.poll()) {
            int i = cageAt[cell];
            CellSet cage = cages.get(i);
            unvisited.removeAll(cage);
            if (area.containsAll(cage)) {
                inner.removeAll(cage);
                within += clues.get(i).total();
            } else {
                outer.addAll(cage);
                crossing += clues.get(i).total();
            }
        }
        outer.removeAll(area);
        if (within > 0) {
            add(inner, houses, true, within);
        }
        if (caged.containsAll(area)) {
            add(outer, houses, false, within + crossing);
        }
    }

    private void add(CellSet cells, List<Unit> houses, boolean inside, int cagesTotal) {
        if (!cells.isEmpty() && cells.count() <= topology.size) {
            int housesTotal = houses.size() * topology.size * (topology.size + 1) / 2;
            int total = inside ? housesTotal - cagesTotal : cagesTotal - housesTotal;
            SumClue sum = asClue.apply(new Demand.Linear(cells.toArray(), new int[0], total, houses.getFirst().origin));
            remainders.add(new Remainder(sum, houses, inside, housesTotal, cagesTotal));
        }
    }
}
