package dev.ninesix.logic.tally;

import dev.ninesix.logic.notes.Topology;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.model.Cell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The sets of houses that players count in. */
final class HouseSets {
    private static final int WIDEST_BAND = 4;

    private final Topology topology;
    private final int size;
    private final List<Unit> rows;
    private final List<Unit> columns;
    private final List<Unit> regions;

    HouseSets(Topology topology) {
        this.topology = topology;
        size = topology.size;
        List<Unit> all = Arrays.asList(topology.houses);
        rows = all.subList(0, size);
        columns = all.subList(size, 2 * size);
        regions = all.subList(2 * size, 3 * size);
    }

    List<Combination> single() {
        return Arrays.stream(topology.houses, 0, topology.drawnHouses)
                .map(house -> of(List.of(house), List.of()))
                .toList();
    }

    /** Any two rows, any two columns and any two regions. */
    List<Combination> pairs() {
        List<Combination> pairs = new ArrayList<>();
        for (List<Unit> houses : List.of(rows, columns, regions)) {
            for (int apart = 1; apart < size; apart++) {
                for (int first = 0; first + apart < size; first++) {
                    pairs.add(of(List.of(houses.get(first), houses.get(first + apart)), List.of()));
                }
            }
        }
        return pairs;
    }

    /** Three or four lines side by side, the boxes around each crossing of their borders, and the whole grid. */
    List<Combination> wide() {
        List<Combination> sets = new ArrayList<>();
        for (int width = 3; width <= WIDEST_BAND; width++) {
            for (int first = 0; first + width <= size; first++) {
                sets.add(of(rows.subList(first, first + width), List.of()));
                sets.add(of(columns.subList(first, first + width), List.of()));
            }
        }
        for (int cell = 0; cell < topology.cellCount; cell++) {
            List<Unit> around = regionsAt(Cell.indexes(topology.network.grid().block(new Cell(cell))));
            if (around.size() > 2) {
                sets.add(of(around, List.of()));
            }
        }
        sets.add(of(rows, List.of()));
        return sets;
    }

    /**
     * Sets that hold the same digits: the four corner regions against two rows and two columns through them, which gives
     * Phistomefel's ring, and a region or a line against a line that crosses it.
     */
    List<Combination> equivalent() {
        List<Combination> sets = new ArrayList<>();
        List<Unit> corners = regionsAt(0, size - 1, topology.cellCount - size, topology.cellCount - 1);
        for (int row = 0; row < size / 3 && corners.size() == 4; row++) {
            for (int column = 0; column < size / 3; column++) {
                sets.add(of(
                        corners,
                        List.of(
                                rows.get(row),
                                rows.get(size - 1 - row),
                                columns.get(column),
                                columns.get(size - 1 - column))));
            }
        }
        for (Unit region : regions) {
            Stream.concat(rows.stream(), columns.stream())
                    .filter(line -> line.members.and(region.members).count() > 1)
                    .forEach(line -> sets.add(of(List.of(region), List.of(line))));
        }
        return sets;
    }

    private List<Unit> regionsAt(int... cells) {
        return Arrays.stream(cells)
                .map(cell -> topology.frame.regionOf[cell])
                .distinct()
                .mapToObj(regions::get)
                .toList();
    }

    private Combination of(List<Unit> added, List<Unit> taken) {
        return Combination.of(added, taken, topology.cellCount);
    }
}
