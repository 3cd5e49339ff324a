package dev.ninesix.logic.clue;

import dev.ninesix.logic.notes.Unit;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Digits;
import dev.ninesix.network.CellSet;
import dev.ninesix.network.Combinations;
import dev.ninesix.network.Demand;
import dev.ninesix.network.Matching;
import dev.ninesix.network.Origin;
import java.util.Arrays;

/** Cells that hold distinct digits from one of some sets: a cage's combinations, or a renban's runs. */
public final class SetClue extends Clue {
    /** Each has a digit for every cell, except that a cage without a sum has the one set of all digits. */
    public final int[] sets;

    public final boolean runs;
    private final Matching matching;

    SetClue(int[] cells, int[] sets, boolean runs, Origin origin, Matching matching) {
        // The order means nothing to the clue, and an explanation reads best in that of the grid.
        super(CellSet.of(cells).toArray(), origin);
        this.sets = sets;
        this.runs = runs;
        this.matching = matching;
    }

    /** A house as a clue. What it strikes is what its naked and hidden subsets do. */
    public static SetClue of(Unit house) {
        return new SetClue(
                house.cells,
                new int[] {Digits.all(house.cells.length)},
                false,
                house.origin,
                new Matching(house.cells.length));
    }

    /** For a sum whose cells all differ. */
    public static SetClue adding(Demand.Linear sum, int size) {
        int[] sets = Combinations.of(size).adding(sum.added().length, sum.total());
        return new SetClue(sum.added(), sets, false, sum.origin(), new Matching(size));
    }

    @Override
    public void narrow(int[] options, Budget budget) {
        budget.charge(1 + sets.length / 64 + matching.narrow(options, cells.length, sets) * cells.length / 12);
    }

    @Override
    public boolean isExact() {
        return true;
    }

    @Override
    public void narrowAtSight(int[] options, Budget budget) {
        int taken = 0;
        for (int i = 0; i < cells.length; i++) {
            taken |= Digits.isSingle(options[i]) ? options[i] : 0;
        }
        int possible = 0;
        for (int set : sets) {
            possible |= (set & taken) == taken ? set : 0;
        }
        for (int i = 0; i < cells.length; i++) {
            options[i] &= possible;
        }
        budget.charge(sets.length / 64);
    }

    @Override
    public int required(int[] options, Budget budget) {
        int taken = matching.open(options, 0, cells.length);
        int required = matching.offered();
        int tried = 0;
        for (int i = 0; i < sets.length && required != 0; i++) {
            if ((sets[i] & taken) == taken
                    && ((required & ~sets[i]) != 0 || Integer.bitCount(sets[i]) > cells.length)) {
                required &= matching.alwaysUsed(sets[i] & ~taken);
                tried++;
            }
        }
        budget.charge(1 + sets.length / 64 + tried * cells.length / 12);
        return required;
    }

    @Override
    boolean knowsOfSight() {
        return true;
    }

    public boolean hasSum() {
        return !runs && sets.length > 0 && Integer.bitCount(sets[0]) == cells.length;
    }

    /** The sets that the options can fill. */
    public int[] feasibleSets(int[] options) {
        int taken = matching.open(options, 0, cells.length);
        return Arrays.stream(sets)
                .filter(set -> (set & taken) == taken && matching.fills(set & ~taken))
                .toArray();
    }
}
