package dev.ninesix.logic.clue;

import dev.ninesix.logic.notes.Topology;
import dev.ninesix.model.Budget;
import dev.ninesix.network.Demand;
import java.util.BitSet;
import java.util.stream.IntStream;

/** Some cells add up to a total more than some others, which may be none. Cells of one side that see each other differ. */
public final class SumClue extends Clue {
    /** The cells from this index on are the other side. */
    public final int parts;

    public final int total;
    private final SumSupport left;
    private final SumSupport right;

    SumClue(Demand.Linear sum, SumSupport left, SumSupport right) {
        super(sum.cells(), sum.origin());
        this.parts = sum.added().length;
        this.total = sum.total();
        this.left = left;
        this.right = right;
    }

    /** One with working space of its own, for use outside the hot loops. */
    public static SumClue of(Demand.Linear sum, Topology topology) {
        return new SumClue(
                sum, new SumSupport(topology, sum.added().length), new SumSupport(topology, sum.subtracted().length));
    }

    /** The totals that some cells of one side can make from these options, as far as {@link #narrow} can tell. */
    public BitSet totals(int[] some, int[] options, Budget budget) {
        SumSupport side = some.length > 0 && entryOf(some[0]) >= parts ? right : left;
        BitSet totals = new BitSet();
        if (side.open(some, options, 0, some.length)) {
            IntStream.rangeClosed(side.least(), side.most())
                    .filter(side::reaches)
                    .forEach(totals::set);
        }
        budget.charge(1 + side.takeSteps());
        return totals;
    }

    @Override
    public void narrow(int[] options, Budget budget) {
        boolean anyWay = false;
        if (left.open(cells, options, 0, parts) && right.open(cells, options, parts, cells.length)) {
            for (int other = right.least(); other <= right.most(); other++) {
                if (right.reaches(other)) {
                    anyWay |= left.addSupport(total + other) && right.addSupport(other);
                    budget.charge(1 + left.takeSteps() + (cells.length > parts + 1 ? right.takeSteps() : 0));
                }
            }
        }
        if (anyWay) {
            left.keepSupported(options);
            right.keepSupported(options);
        } else {
            refute(options);
        }
    }

    /** Only what is too high or too low shows at sight, so the gaps between are filled in again. */
    @Override
    public void narrowAtSight(int[] options, Budget budget) {
        narrow(options, budget);
        for (int i = 0; i < cells.length; i++) {
            options[i] = 2 * Integer.highestOneBit(options[i]) - Integer.lowestOneBit(options[i]);
        }
    }

    @Override
    public boolean keepsApart(int first, int second, int digits) {
        return digits != 0 && first < parts == second < parts;
    }

    @Override
    boolean knowsOfSight() {
        return parts == cells.length;
    }
}
