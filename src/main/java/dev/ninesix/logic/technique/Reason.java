package dev.ninesix.logic.technique;

import dev.ninesix.logic.clue.Clue;
import dev.ninesix.logic.clue.Leftovers;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.model.Technique;
import dev.ninesix.network.Origin;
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
    sealed interface FromClue extends Reason {}

    record OnlyPlace(Technique technique, Unit house, boolean inRegion) implements Pattern {
        private static final double IN_A_LINE = 1.5;

        @Override
        public double rating() {
            return inRegion ? technique.rating() : Math.max(IN_A_LINE, technique.rating());
        }
    }

    record OnlyDigit(Technique technique) implements Pattern {}

    record Guess(Technique technique) implements Pattern {}

    record Locked(Technique technique, Unit house, int bit, int[] places) implements Pattern {}

    record Naked(Technique technique, Unit house, int[] cells, int digits) implements Pattern {}

    record Hidden(Technique technique, Unit house, int[] cells, int digits) implements Pattern {}

    record Net(Technique technique, int bit, List<Unit> bases, List<Unit> covers) implements Pattern {}

    /** The digit has two places in each house; the bases see each other, so one of the tips holds it. */
    record Turbot(Technique technique, int bit, Conjugate first, Conjugate second) implements Pattern {}

    record Conjugate(Unit house, int base, int tip) {}

    record Pivot(Technique technique, int pivot, int first, int second, int bit) implements Pattern {}

    /** Two cells with the same two candidates, each of which sees one end of the bridge. */
    record Bridge(Technique technique, int first, int second, Conjugate bridge, int bridgeBit) implements Pattern {}

    record Colours(Technique technique, int bit, int[] one, int[] other) implements Pattern {}

    /** A candidate that, taken as true, leads through the hops to a cell that rules it out. */
    record Loop(
            Technique technique,
            Node start,
            List<Hop> hops,
            @Nullable Clue closedBy) implements Reason {
        private static final int SHORT = 3;

        @Override
        public double rating() {
            return technique.rating() + 0.1 * Math.max(0, hops.size() - SHORT);
        }
    }

    record Node(int cell, int bit) {}

    /**
     * From one true candidate of a chain to the next.
     *
     * @param off the candidate that is ruled out on the way; null when the clue gives the next one at once
     * @param clue what rules it out, unless the two share a cell or a digit
     * @param house where {@code on} is then the digit's last place; null when it is its cell's last digit
     */
    record Hop(
            @Nullable Node off,
            @Nullable Clue clue,
            @Nullable Unit house,
            Node on) {}

    record Restricted(Technique technique, Origin origin) implements FromClue {}

    record Partnerless(Technique technique, Origin origin) implements FromClue {}

    record Repeat(Technique technique, Unit unit) implements FromClue {}

    record Beside(Technique technique, int cell, Origin origin) implements FromClue {}

    record AtSight(Technique technique, Clue clue) implements FromClue {}

    record Unsupported(Technique technique, Clue clue) implements FromClue {}

    record Required(Technique technique, Clue clue, int digits, int[] places) implements FromClue {}

    record Leftover(Technique technique, Leftovers.Remainder remainder) implements FromClue {}

    record Starving(Technique technique, Clue clue, int cell) implements FromClue {}

    record Cornered(Technique technique, Clue clue, Unit house, int bit, int[] places) implements FromClue {}

    record Crowded(Technique technique, int cell, Unit house, int bit, int[] places) implements FromClue {}
}
