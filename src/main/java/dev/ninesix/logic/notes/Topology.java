package dev.ninesix.logic.notes;

import dev.ninesix.model.Digits;
import dev.ninesix.network.Demand.Group;
import dev.ninesix.network.Demand.Link;
import dev.ninesix.network.Network;
import dev.ninesix.network.Origin;
import dev.ninesix.network.Sight;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A network as the techniques read it. What only the higher tiers need is worked out when one first asks. */
public final class Topology {
    public final Network network;
    public final int size;
    public final int cellCount;
    public final int allDigits;
    public final BasicHouses frame;
    final boolean crowded;
    /** The groups beyond the frame: diagonals, windows, cages and the like. */
    public final List<Unit> extraUnits = new ArrayList<>();

    public final List<Unit> derivedHouses;
    /** Those of the frame, then the other drawn ones, and from {@link #drawnHouses} on the derived ones. */
    public final Unit[] houses;

    public final int drawnHouses;

    private @Nullable Sight drawnSight;
    private @Nullable Sight fullSight;
    private Link @Nullable [][] linksAt;

    public Topology(Network network) {
        this.network = network;
        size = network.size();
        cellCount = network.cellCount();
        allDigits = Digits.all(size);
        frame = BasicHouses.of(network);
        crowded = network.isCrowded();
        List<Unit> all = new ArrayList<>(Arrays.asList(frame.houses));

        for (Group group : network.groups()) {
            if (!group.origin().isFrame()) {
                extraUnits.add(new Unit(group));
                if (group.cells().length == size) {
                    all.add(extraUnits.getLast());
                }
            }
        }
        drawnHouses = all.size();
        derivedHouses = network.derivedHouses().stream().map(Unit::new).toList();
        all.addAll(derivedHouses);
        houses = all.toArray(new Unit[0]);
    }

    /** About what it costs to build the rules and tables of one tier. */
    public int setUpSteps() {
        return 20 + 3 * extraUnits.size() + network.links().size() / 2;
    }

    /** Through every rule that is drawn. */
    public Sight drawnSight() {
        if (drawnSight == null) {
            drawnSight = frame.sight.with(Unit.cellsOf(extraUnits), network.links());
        }
        return drawnSight;
    }

    /** Through the derived houses too. */
    public Sight fullSight() {
        if (fullSight == null) {
            fullSight = drawnSight().with(Unit.cellsOf(derivedHouses), List.of());
        }
        return fullSight;
    }

    /** The links that make two cells hold the same digit, as on a palindrome. */
    public List<Link> equalities() {
        return network.links().stream()
                .filter(link -> link.relation().isEquality())
                .toList();
    }

    /** For each cell, the links that end on it, in the network's order. */
    public Link[][] linksAt() {
        if (linksAt == null) {
            int[] counts = new int[cellCount];
            for (Link link : network.links()) {
                counts[link.first()]++;
                counts[link.second()]++;
            }
            Link[][] links = new Link[cellCount][];
            Arrays.setAll(links, cell -> new Link[counts[cell]]);
            for (Link link : network.links().reversed()) {
                links[link.first()][--counts[link.first()]] = link;
                links[link.second()][--counts[link.second()]] = link;
            }
            linksAt = links;
        }
        return linksAt;
    }

    /** The plainest rule by which two cells see each other. */
    public Origin ruleBetween(int a, int b) {
        if (frame.sight.joins(a, b)) {
            return frame.houseOf(a, b).origin;
        }
        for (Link link : linksAt()[a]) {
            if (link.otherEnd(a) == b && link.relation().forbidsEquals()) {
                return link.origin();
            }
        }
        return Stream.concat(extraUnits.stream(), derivedHouses.stream())
                .filter(unit -> unit.members.contains(a) && unit.members.contains(b))
                .findFirst()
                .orElseThrow()
                .origin;
    }
}
