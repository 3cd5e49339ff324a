package dev.ninesix.logic;

import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.network.CellSet;
import dev.ninesix.network.Sight;
import java.util.Arrays;

/** What a player sees of one digit with no pencil marks: its places, less the lines that a box points along. */
final class CrossHatcher {
    private final Notes notes;
    private final Unit[] houses;
    private final Sight sight;
    private final Unit[] boxes;
    private final CellSet places = new CellSet();
    private final CellSet inHouse = new CellSet();
    private final CellSet pointedAt = new CellSet();

    CrossHatcher(Notes notes) {
        this.notes = notes;
        houses = notes.topology.houses;
        sight = notes.topology.frame.sight;
        boxes = Arrays.copyOfRange(houses, notes.topology.frame.lineCount, notes.topology.frame.houses.length);
    }

    /**
     * The cells that are then its only place in a house, and those that a clue leaves no other digit.
     *
     * @param plain the notes as they would be with no clues
     */
    CellSet lonePlaces(int bit, Notes plain) {
        CellSet lone = new CellSet();
        places.set(CellSet.having(notes.marks, bit));
        notes.budget().charge(notes.topology.drawnHouses / 8);
        if (places.isEmpty()) {
            return lone;
        }
        if (plain != notes) {
            lone.set(places.without(CellSet.having(notes.marks, ~bit)).and(CellSet.having(plain.marks, ~bit)));
        }
        for (int box = 0, quiet = 0; quiet < boxes.length; box = (box + 1) % boxes.length) {
            quiet = pointsFrom(boxes[box]) ? 0 : quiet + 1;
        }
        for (int house = 0; house < notes.topology.drawnHouses; house++) {
            lookIn(houses[house]);
            if (inHouse.count() == 1) {
                lone.addAll(inHouse);
            }
        }
        return lone;
    }

    private boolean pointsFrom(Unit box) {
        lookIn(box);
        if (inHouse.isEmpty()) {
            return false;
        }
        places.removeAll(sight.keepSeeingAll(pointedAt.set(places), inHouse));
        return !pointedAt.isEmpty();
    }

    private void lookIn(Unit house) {
        inHouse.set(places);
        inHouse.retainAll(house.members);
    }
}
