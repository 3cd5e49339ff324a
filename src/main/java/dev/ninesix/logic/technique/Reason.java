package dev.ninesix.logic.technique;

import dev.ninesix.logic.clue.Clue;
import dev.ninesix.logic.clue.RemainderFinder;
import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.logic.tally.Measure;
import dev.ninesix.logic.tally.Tally;
import dev.ninesix.model.Technique;
import dev.ninesix.network.Demand;
import dev.ninesix.network.Demand.Restriction;
import dev.ninesix.network.Origin;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a technique saw, with enough detail to put it into words later. A {@code bit} is the mask of one digit. */
@SuppressWarnings("ArrayRecordComponent") // Nothing compares two reasons.
public sealed interface Reason {
    Technique technique();

    default double rating() {
        return technique().rating();
    }

    /** Reasoning on houses and on cells that see each other. */
    sealed interface Pattern extends Reason {}

    /** Reasoning on what one of a variant's clues demands. */
    sealed interface FromClue extends Reason {
        /** The one rule that a player would say did it; null when it takes several. */
        default @Nullable Origin origin() {
            return null;
        }
    }

    /** The same for a demand that can say which options of its cells it supports. */
    sealed interface OfOneClue extends FromClue {
        Clue clue();

        @Override
        default @Nullable Origin origin() {
            return clue().houses().isEmpty() && clue().origins().size() == 1 ? clue().origin : null;
        }
    }

    record OnlyPlace(Technique technique, Unit house, double rating) implements Pattern {
        private static final double LAST_CELL = 1.0;
        private static final double IN_A_LINE = 1.5;

        /** For the house at this index of the topology, before its digit is placed. */
        public static OnlyPlace in(int index, Technique technique, Notes notes) {
            Unit house = notes.topology.houses[index];
            boolean last = Integer.bitCount(notes.placedIn(house.cells)) == house.cells.length - 1
                    && technique == Technique.HIDDEN_SINGLE;
            boolean inRegion = index >= notes.topology.frame.lineCount && house.origin.isFrame();
            double usual = inRegion ? technique.rating() : Math.max(IN_A_LINE, technique.rating());
            return new OnlyPlace(technique, house, last ? LAST_CELL : usual);
        }
    }

    record OnlyDigit(Technique technique) implements Pattern {}

    record Guess(Technique technique) implements Pattern {}

    record Locked(Technique technique, Unit house, int bit, int[] places) implements Pattern {}

    record Naked(Technique technique, Unit house, int[] cells, int digits) implements Pattern {}

    record Hidden(Technique technique, Unit house, int[] cells, int digits) implements Pattern {}

    /** The corners are all the places in the bases, and the fins those of them that lie outside the covers. */
    record FishLines(Technique technique, int bit, List<Unit> bases, List<Unit> covers, int[] corners, int[] fins)
            implements Pattern {}

    /** The digit has two places in each house; the bases see each other, so one of the tips holds it. */
    record Turbot(Technique technique, int bit, Conjugate first, Conjugate second) implements Pattern {}

    record Conjugate(Unit house, int base, int tip) {
        public Conjugate reversed() {
            return new Conjugate(house, tip, base);
        }
    }

    record Pivot(Technique technique, int pivot, int first, int second, int bit) implements Pattern {}

    /** Two cells with the same two candidates, each of which sees one end of the bridge. */
    record BridgedCells(Technique technique, int first, int second, Conjugate bridge, int bridgeBit)
            implements Pattern {}

    /** The pairs are all those of the digit, each in both directions. */
    record Colours(Technique technique, int bit, int[] one, int[] other, List<Conjugate> pairs) implements Pattern {}

    /** The struck cell equals each cell of the hops. The house has no place for a struck digit, or else the last hop lacks it. */
    record EqualCells(
            Technique technique, List<Hop> hops, @Nullable Unit house) implements Pattern {}

    /** A further cell has the digit: as its last place in a house, or else by a rule that ties it to an earlier cell. */
    record Hop(int cell, @Nullable Unit house, Demand.@Nullable Link link) {}

    /** Two sets with one digit more than they have cells, of which only one can hold this digit. */
    record AlmostLocked(Technique technique, Naked first, Naked second, int bit) implements Pattern {}

    /**
     * Lines that each rule out the struck candidate, or end in a contradiction. A single line supposes that candidate.
     * Several are the cases of a cell or of a house.
     *
     * @param house the one whose places for a digit are the cases
     */
    record Chain(
            Technique technique,
            double rating,
            List<List<Inference>> lines,
            @Nullable Unit house) implements Reason {
        public List<Inference.Holds> cases() {
            return lines.stream().map(line -> (Inference.Holds) line.getFirst()).toList();
        }

        /** A single line serves for each cell that it strikes, by supposing the digit there. */
        public List<List<Inference>> linesAgainst(int cell) {
            if (lines.size() > 1) {
                return lines;
            }
            List<Inference> line = new ArrayList<>(lines.getFirst());
            line.set(0, Inference.Holds.of(cell, cases().getFirst().bit()));
            return List.of(line);
        }
    }

    record Restricted(Technique technique, Restriction restriction) implements FromClue {
        @Override
        public Origin origin() {
            return restriction.origin();
        }
    }

    record Repeat(Technique technique, Unit unit) implements FromClue {
        @Override
        public Origin origin() {
            return unit.origin;
        }
    }

    /** What one constraint's pair rule removes beside placed digits, or beside any digit at all. */
    record Paired(Technique technique, Origin origin) implements FromClue {}

    record AtSight(Technique technique, Clue clue) implements OfOneClue {}

    record Unsupported(Technique technique, Clue clue) implements OfOneClue {}

    record Required(Technique technique, Clue clue, int digits, int[] places) implements OfOneClue {}

    record Leftover(Technique technique, RemainderFinder.Remainder remainder) implements OfOneClue {
        @Override
        public Clue clue() {
            return remainder.sum();
        }

        @Override
        public @Nullable Origin origin() {
            return null;
        }
    }

    /** The clue holds the digit this many times, in cells that cannot see each other. */
    record Repeated(Technique technique, Clue clue, int bit, int times) implements OfOneClue {}

    /** With {@code byLeast} the shares would make too much, and without it too little. */
    record Tallied(Technique technique, Tally tally, Measure measure, boolean byLeast) implements FromClue {}

    record EmptiesCell(Technique technique, Clue clue, int cell) implements OfOneClue {}

    record ConfinedToClue(Technique technique, Clue clue, Unit house, int bit, int[] places) implements OfOneClue {}

    record ConflictsWithPlaces(Technique technique, int cell, Unit house, int bit, int[] places) implements FromClue {}
}
