package dev.ninesix.logic.tally;

import dev.ninesix.logic.clue.TableClue;
import dev.ninesix.logic.clue.TableIndex;
import dev.ninesix.logic.notes.Topology;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.model.Budget;
import dev.ninesix.network.CellSet;
import dev.ninesix.network.Demand;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tallies of one network. Clues may overlap, so a combination is shared out in up to two ways. */
public final class TallyIndex {
    private static final int MOST_TALLIES = 600;

    private final Topology topology;
    private final TableIndex tables;
    private final HouseSets houses;
    private final Map<ShareKey, Share> known = new HashMap<>();
    private final Map<Scope, List<Tally>> built = new EnumMap<>(Scope.class);

    private record ShareKey(@Nullable TableClue clue, IntBuffer cells, IntBuffer weights) {}

    public TallyIndex(Topology topology, TableIndex tables) {
        this.topology = topology;
        this.tables = tables;
        houses = new HouseSets(topology);
    }

    /** What the tallies add up. */
    public enum Scope {
        ONE_HOUSE,
        TWO_HOUSES,
        MANY_HOUSES,
        EQUIVALENT_SETS,
        SUMS_THROUGH_A_HOUSE,
        HOUSES_LESS_SUMS
    }

    /** Several finders ask for the same ones. */
    public List<Tally> of(Scope scope, Budget budget) {
        return built.computeIfAbsent(scope, unseen -> switch (scope) {
            case ONE_HOUSE -> share(houses::single, false);
            case TWO_HOUSES -> share(houses::pairs, false);
            case MANY_HOUSES -> share(houses::wide, false);
            case EQUIVALENT_SETS -> share(houses::equivalent, false);
            case SUMS_THROUGH_A_HOUSE -> ofSumsThroughAHouse();
            case HOUSES_LESS_SUMS -> share(() -> lessSums(budget), true);
        });
    }

    /**
     * Sums that run through one house, added together: every two, and all at once. Their cells there all differ, so two
     * arrows of two cells in a box make at least 10.
     */
    private List<Tally> ofSumsThroughAHouse() {
        List<Tally> tallies = new ArrayList<>();
        List<Demand.Linear> sums = topology.network.all(Demand.Linear.class);
        for (Unit house : Arrays.copyOf(topology.houses, sums.size() > 1 ? topology.drawnHouses : 0)) {
            List<Demand.Linear> through = through(house, sums);
            List<List<Demand.Linear>> choices = new ArrayList<>(through.size() > 2 ? List.of(through) : List.of());
            for (int second = 1; second < through.size(); second++) {
                for (int first = 0; first < second; first++) {
                    choices.addFirst(List.of(through.get(first), through.get(second)));
                }
            }
            for (List<Demand.Linear> chosen : choices) {
                Combination added = Combination.of(chosen, topology.cellCount);
                if (tallies.size() < MOST_TALLIES && added.cells().count() <= CancellingSearch.MOST_CELLS_LEFT) {
                    int[] inside = Arrays.stream(house.cells)
                            .filter(cell -> added.weights()[cell] == 1)
                            .toArray();
                    List<Share> first = inside.length == 0 ? List.of() : List.of(Share.ofHouse(inside, 1));
                    tallies.add(new Tally(added, shares(added, first, true), topology.size));
                }
            }
        }
        return tallies;
    }

    /** Each house by itself, and what the sums of the clues leave of any set of houses. */
    private List<Combination> lessSums(Budget budget) {
        List<Combination> starts = Stream.of(houses.single(), houses.pairs(), houses.wide(), houses.equivalent())
                .flatMap(List::stream)
                .toList();
        return Stream.concat(houses.single().stream(), new CancellingSearch(topology, budget).from(starts).stream())
                .toList();
    }

    /** Those with several cells of their own in the house, each turned so that those are added. */
    private static List<Demand.Linear> through(Unit house, List<Demand.Linear> sums) {
        List<Demand.Linear> through = new ArrayList<>();
        CellSet free = house.members.copy();
        for (Demand.Linear sum : sums) {
            Demand.Linear turned =
                    house.members.countIn(CellSet.of(sum.subtracted())) > house.members.countIn(CellSet.of(sum.added()))
                            ? sum.turned()
                            : sum;
            CellSet inside = CellSet.of(turned.added()).and(house.members);
            if (inside.count() > 1 && free.containsAll(inside)) {
                free.removeAll(inside);
                through.add(turned);
            }
        }
        return through;
    }

    /** With no clue in it, a count says nothing that the techniques for every sudoku do not. */
    private List<Tally> share(Supplier<List<Combination>> combinations, boolean adding) {
        List<Tally> tallies = new ArrayList<>();
        for (Combination combination : tables.all().isEmpty() ? List.<Combination>of() : combinations.get()) {
            CellSet area = combination.cells();
            List<TableClue> clues = new ArrayList<>(tables.linkedWithin(area));
            for (TableClue clue : tables.all()) {
                if (clue.members.countIn(area) > 1) {
                    clues.add(clue);
                }
            }
            CellSet taken = CellSet.having(combination.weights(), Integer.MIN_VALUE);
            clues.removeIf(
                    clue -> clue.members.intersects(taken) && clue.members.countIn(taken) < clue.members.countIn(area));
            clues.sort(Comparator.comparingInt(clue -> -clue.members.countIn(area)));
            List<TableClue> largest = apart(clues, area);
            clues.sort(Comparator.comparing(clue -> largest.contains(clue)));
            List<TableClue> others = apart(clues, area);
            for (List<TableClue> chosen : largest.containsAll(others) ? List.of(largest) : List.of(largest, others)) {
                if (tallies.size() < MOST_TALLIES
                        && (!chosen.isEmpty() || !combination.sums().isEmpty())) {
                    List<Share> clued = chosen.stream()
                            .map(clue -> share(clue.cells, combination.weights(), clue))
                            .toList();
                    tallies.add(new Tally(combination, shares(combination, clued, adding), topology.size));
                }
            }
        }
        return tallies;
    }

    /** Each clue in turn that has none of the area's cells in common with an earlier one. */
    private static List<TableClue> apart(List<TableClue> clues, CellSet area) {
        List<TableClue> chosen = new ArrayList<>();
        CellSet used = new CellSet();
        for (TableClue clue : clues) {
            if (!clue.members.intersects(used)) {
                chosen.add(clue);
                used.addAll(clue.members.and(area));
            }
        }
        return chosen;
    }

    /** These, and then the cells that they leave. */
    private List<Share> shares(Combination combination, List<Share> first, boolean adding) {
        int[] weights = combination.weights();
        List<Share> shares = new ArrayList<>(first);
        CellSet rest = combination.cells();
        first.forEach(share -> rest.removeAll(CellSet.of(share.cells)));
        for (int cell = rest.poll(); cell >= 0; cell = rest.poll()) {
            int[] together = adding ? alike(cell, rest, weights) : new int[] {cell};
            shares.add(share(together, weights, null));
            Arrays.stream(together).forEach(rest::remove);
        }
        return shares;
    }

    /** The cell, and the most others of its weight that lie in one row, column or region with it. */
    private int[] alike(int cell, CellSet others, int[] weights) {
        CellSet same = CellSet.of(cell);
        Arrays.stream(others.toArray())
                .filter(each -> weights[each] == weights[cell])
                .forEach(same::add);
        Unit best = topology.frame.houseOf(cell, cell);
        for (Unit house : topology.frame.houses) {
            best = house.members.contains(cell) && house.members.countIn(same) > best.members.countIn(same)
                    ? house
                    : best;
        }
        return same.retainAll(best.members).toArray();
    }

    private Share share(int[] cells, int[] allWeights, @Nullable TableClue clue) {
        int[] weights = new int[cells.length];
        Arrays.setAll(weights, i -> allWeights[cells[i]]);
        return known.computeIfAbsent(
                new ShareKey(clue, IntBuffer.wrap(cells), IntBuffer.wrap(weights)),
                unseen -> new Share(cells, weights, clue));
    }
}
