package dev.ninesix.logic.technique;

import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.notes.Topology;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.model.Technique;
import dev.ninesix.network.CellSet;
import dev.ninesix.network.Demand;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Follows one cell's digit without knowing it, as players do with a colour: along a palindrome or a clone, and into each
 * house where every other cell sees it, equals one that does, or shares no candidate with it. The cell keeps the digits that every cell so reached
 * has, and that every house still has a place for. An item is a cell.
 */
public final class EqualCellFinder extends Finder {
    /** The cells found in one wave rest only on those of earlier waves. */
    private static final int MOST_WAVES = 3;

    /** For each cell, those that it sees, and those that equal one of them. */
    private final CellSet[] differing;

    private final List<Demand.Link> equalities;
    private final List<Reason.Hop> hops = new ArrayList<>();
    private final CellSet equal = new CellSet();
    private final CellSet unseen = new CellSet();
    private final CellSet places = new CellSet();

    public EqualCellFinder(Notes notes) {
        super(notes, Trigger.ANY_CHANGE, everywhere(isOfUse(notes.topology) ? notes.marks.length : 0), 0);
        equalities = notes.topology.equalities();
        differing = new CellSet[isIdle() ? 0 : notes.marks.length];
        Arrays.setAll(differing, cell -> notes.topology.fullSight().from(cell).copy());
        for (Demand.Link link : equalities) {
            for (int end : new int[] {link.first(), link.second()}) {
                Arrays.stream(notes.topology.fullSight().from(end).toArray())
                        .forEach(cell -> differing[cell].add(link.otherEnd(end)));
            }
        }
        notes.budget().charge(4L * equalities.size());
    }

    @Override
    public @Nullable Reason examine(int cell) {
        int digits = notes.marks[cell];
        if (Integer.bitCount(digits) < 2) {
            return null;
        }
        hops.clear();
        equal.clear();
        equal.add(cell);
        unseen.set(CellSet.having(notes.marks, digits).or(CellSet.having(notes.placed, digits)));
        unseen.removeAll(differing[cell]);
        for (int wave = 0, known = -1; wave <= MOST_WAVES && known < hops.size(); wave++) {
            known = hops.size();
            followLinks();
            Reason reason = strike(cell, digits);
            if (reason != null) {
                return reason;
            }
            followHouses();
        }
        return null;
    }

    private void followLinks() {
        for (Demand.Link link : equalities) {
            if (equal.contains(link.first()) != equal.contains(link.second())) {
                reach(new Reason.Hop(equal.contains(link.first()) ? link.second() : link.first(), null, link));
            }
        }
    }

    private void followHouses() {
        CellSet before = unseen.copy();
        for (Unit house : notes.topology.houses) {
            places.set(before);
            places.retainAll(house.members);
            if (places.count() == 1 && !house.members.intersects(equal)) {
                reach(new Reason.Hop(places.poll(), house, null));
            }
        }
    }

    private void reach(Reason.Hop hop) {
        hops.add(hop);
        equal.add(hop.cell());
        unseen.removeAll(differing[hop.cell()]);
    }

    private @Nullable Reason strike(int cell, int digits) {
        notes.budget().charge(2 + (notes.topology.houses.length + equalities.size()) / 8);
        for (int i = 0; i < hops.size(); i++) {
            notes.strike(cell, ~notes.options(hops.get(i).cell()));
            if (notes.awaitsReason()) {
                return trace(cell, digits, CellSet.of(hops.get(i).cell()), null);
            }
        }
        for (int index = 0; !hops.isEmpty() && index < notes.topology.houses.length; index++) {
            Unit house = notes.topology.houses[index];
            int housed = 0;
            for (int place : house.cells) {
                housed |= unseen.contains(place) ? notes.options(place) : 0;
            }
            notes.strike(cell, ~housed);
            if (notes.awaitsReason()) {
                return trace(cell, digits, blockers(cell, digits, house, -1), house);
            }
        }
        return null;
    }

    /** Keeps the hops to these cells, and those that they rest on. */
    private Reason trace(int cell, int digits, CellSet needed, @Nullable Unit house) {
        List<Reason.Hop> kept = new ArrayList<>();
        for (Reason.Hop hop : hops.reversed()) {
            if (needed.contains(hop.cell())) {
                kept.addFirst(hop);
                needed.addAll(
                        hop.house() == null
                                ? CellSet.of(Objects.requireNonNull(hop.link()).otherEnd(hop.cell()))
                                : blockers(cell, digits, hop.house(), hop.cell()));
            }
        }
        return new Reason.EqualCells(Technique.EQUAL_CELLS, kept, house);
    }

    /** For each other place of the house, the earliest of the equal cells that keeps their digit out of it. */
    private CellSet blockers(int cell, int digits, Unit house, int place) {
        CellSet blockers = new CellSet();
        for (int other : house.cells) {
            if (other != place && (notes.options(other) & digits) != 0 && !differing[cell].contains(other)) {
                hops.stream()
                        .filter(hop -> differing[hop.cell()].contains(other))
                        .findFirst()
                        .ifPresent(hop -> blockers.add(hop.cell()));
            }
        }
        return blockers;
    }

    /** In a classic, the patterns on one digit cover nearly all of it. */
    private static boolean isOfUse(Topology topology) {
        return !topology.network.links().isEmpty() || topology.drawnHouses > topology.frame.houses.length;
    }
}
