package dev.ninesix.logic.notes;

import dev.ninesix.model.NamedRules;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.network.CellSet;
import dev.ninesix.network.Demand.Group;
import dev.ninesix.network.Network;
import dev.ninesix.network.Origin;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The rows, the columns, and the boxes or the jigsaw regions: the houses that a player clears of a placed digit without
 * being told. Every puzzle with boxes shares the one frame of its size.
 */
public final class BasicHouses {
    private static final Map<Integer, BasicHouses> BOXED = new ConcurrentHashMap<>();

    final int size;
    /** The rows, then the columns, then the regions. */
    final Unit[] houses;

    public final int[] regionOf;
    public final Sight sight;
    public final int[][] peers;

    private BasicHouses(int size, List<Unit> houses) {
        this.size = size;
        this.houses = houses.toArray(Unit[]::new);
        regionOf = new int[size * size];
        for (int region = 0; region < size; region++) {
            for (int cell : this.houses[2 * size + region].cells) {
                regionOf[cell] = region;
            }
        }
        sight = Sight.blind(size * size).with(houses, List.of());
        peers = new int[size * size][];
        Arrays.setAll(peers, cell -> sight.from(cell).toArray());
    }

    static BasicHouses of(Network network) {
        if (!(network.groups().get(2 * network.size()).origin() instanceof Origin.Grid)) {
            return build(network);
        }
        return BOXED.computeIfAbsent(network.size(), BasicHouses::boxed);
    }

    private static BasicHouses boxed(int size) {
        return build(Network.of(new Puzzle(NamedRules.UNNAMED, SquareGrid.of(size), List.of())));
    }

    private static BasicHouses build(Network network) {
        List<Unit> houses = new ArrayList<>();
        CellSet inRegions = new CellSet();
        for (Group group : network.groups()) {
            if (houses.size() < 2 * network.size()) {
                houses.add(new Unit(group));
            } else if (group.origin().isFrame() && !inRegions.contains(group.cells()[0])) {
                houses.add(new Unit(group));
                inRegions.addAll(houses.getLast().members);
            }
        }
        return new BasicHouses(network.size(), houses);
    }

    /** The row, or else the column, or else the region, of two cells that see each other. */
    public Unit houseOf(int a, int b) {
        return houses[
                a / size == b / size ? a / size : a % size == b % size ? size + a % size : 2 * size + regionOf[a]];
    }

    public int indexOf(Unit house) {
        return Arrays.asList(houses).indexOf(house);
    }
}
