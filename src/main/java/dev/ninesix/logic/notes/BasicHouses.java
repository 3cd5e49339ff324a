package dev.ninesix.logic.notes;

import dev.ninesix.model.Frame;
import dev.ninesix.network.CellSet;
import dev.ninesix.network.Demand;
import dev.ninesix.network.Network;
import dev.ninesix.network.Sight;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The rows, the columns and the boxes or regions, which a player clears of a placed digit without being told. */
public final class BasicHouses {
    private static final Map<Integer, BasicHouses> BOXED = new ConcurrentHashMap<>();

    /** The lines, and from {@link #lineCount} on the regions. */
    public final Unit[] houses;

    public final int lineCount;

    /** Those of each grid. */
    public final List<Frame<Unit>> frames;

    public final Sight sight;
    public final int[][] peers;
    /** For each cell and each line, the positions there that the cell sees. */
    public final int[][] seenInLines;

    private BasicHouses(Network network) {
        Map<CellSet, Unit> regions = new LinkedHashMap<>();
        List<Unit> units = new ArrayList<>();
        lineCount = network.lineCount();
        for (Demand.Group group : network.groups()) {
            boolean isRegion = units.size() >= lineCount && group.origin().isFrame();
            units.add(
                    isRegion
                            ? regions.computeIfAbsent(CellSet.of(group.cells()), unseen -> new Unit(group))
                            : new Unit(group));
        }
        houses = Stream.concat(units.stream().limit(lineCount), regions.values().stream())
                .toArray(Unit[]::new);
        frames = network.frames().stream().map(frame -> frame.map(units::get)).toList();
        sight = Sight.blind(network.cellCount()).with(Unit.cellsOf(List.of(houses)), List.of());
        peers = new int[network.cellCount()][];
        Arrays.setAll(peers, cell -> sight.from(cell).toArray());
        seenInLines = new int[peers.length][lineCount];
        for (int line = 0; line < lineCount; line++) {
            for (int position = 0; position < network.size(); position++) {
                for (int peer : peers[houses[line].cells[position]]) {
                    seenInLines[peer][line] |= 1 << position;
                }
            }
        }
    }

    static BasicHouses of(Network network) {
        return network.hasBoxes() && network.grid().isOneGrid()
                ? BOXED.computeIfAbsent(network.size(), size -> new BasicHouses(network))
                : new BasicHouses(network);
    }

    /** The row, or else the column, or else the region, of two cells that see each other. */
    public Unit houseOf(int a, int b) {
        int house = 0;
        while (!houses[house].members.contains(a) || !houses[house].members.contains(b)) {
            house++;
        }
        return houses[house];
    }

    /** The cell's box or jigsaw region, or with neither its row. */
    public Unit regionOf(int cell) {
        return Arrays.stream(houses, lineCount, houses.length)
                .filter(region -> region.members.contains(cell))
                .findFirst()
                .orElseGet(() -> houseOf(cell, cell));
    }

    public int indexOf(Unit house) {
        return Arrays.asList(houses).indexOf(house);
    }
}
