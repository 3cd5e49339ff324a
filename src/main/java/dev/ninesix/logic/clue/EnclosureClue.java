package dev.ninesix.logic.clue;

import dev.ninesix.model.Budget;
import dev.ninesix.model.Digits;
import dev.ninesix.network.Demand;
import dev.ninesix.network.EnclosureFilter;

/** A sandwich, of which a player sees more at sight than of other sequences, and follows only the crusts in a chain. */
public final class EnclosureClue extends Clue {
    public final EnclosureFilter filter;

    EnclosureClue(Demand.Sequence line, EnclosureFilter filter) {
        super(line.cells(), line.origin());
        this.filter = filter;
    }

    @Override
    public void narrow(int[] options, Budget budget) {
        budget.charge(1 + filter.narrow(options) / 20);
    }

    /** At sight show the places for the crusts, and the digit of a filling's last open cell. */
    @Override
    public void narrowAtSight(int[] options, Budget budget) {
        int crustsSeen = 0;
        int openInside = 0;
        for (int i = 0; i < cells.length; i++) {
            boolean placed = Digits.isSingle(options[i]);
            crustsSeen += placed && (options[i] & filter.crusts) != 0 ? 1 : 0;
            openInside |= crustsSeen == 1 && !placed ? 1 << i : 0;
        }
        int exact = crustsSeen == 2 && Digits.isSingle(openInside) ? openInside : 0;
        narrow(options, budget);
        for (int i = 0; i < cells.length; i++) {
            options[i] |= options[i] == 0 || (exact >>> i & 1) != 0 ? 0 : ~filter.crusts;
        }
    }

    /** The line holds every digit, which the techniques on houses already know. */
    @Override
    public int required(int[] options, Budget budget) {
        return 0;
    }

    @Override
    public int chainDigits(int openCells) {
        return filter.crusts;
    }

    @Override
    boolean knowsOfSight() {
        return true;
    }
}
