package dev.ninesix.solve;

import dev.ninesix.network.Demand;
import dev.ninesix.network.Demand.DigitSets;
import dev.ninesix.network.Network;
import java.util.Set;

/**
 * Renamings of the digits that keep every rule and the present candidates. Such a renaming turns solutions into
 * solutions, so when one digit in a cell leads to none, its image there leads to none either.
 */
final class Symmetries {
    /** Under any other demand, no renaming is taken to be safe. */
    private static final Set<Class<? extends Demand>> UNDERSTOOD =
            Set.of(Demand.Group.class, Demand.Restriction.class, Demand.Link.class, DigitSets.class);

    private final Domains domains;

    /** No rule tells one digit from another. */
    private final boolean anySwap;

    /** Every rule reads the same with the order of the digits reversed. */
    private final boolean reversal;

    Symmetries(Network network, LinkPropagator links, Domains domains) {
        this.domains = domains;
        boolean understood = network.hasOnly(UNDERSTOOD);
        anySwap = understood && network.all(DigitSets.class).isEmpty() && links.tables.ignoreDigits();
        reversal = understood
                && links.tables.ignoreReversal()
                && network.all(DigitSets.class).stream()
                        .allMatch(cage -> cage.total() == 0 && closedUnderReversal(cage.sets()));
    }

    private boolean closedUnderReversal(int[] sets) {
        for (int i = 0; i < sets.length; i++) {
            if (MaskMath.reverse(sets[i], domains.size) != sets[sets.length - 1 - i]) {
                return false;
            }
        }
        return true;
    }

    /** The digit, as a mask, with all its images. */
    int images(int digit) {
        if (anySwap) {
            return twins(digit);
        }
        return reversal && candidatesIgnoreReversal() ? digit | MaskMath.reverse(digit, domains.size) : digit;
    }

    /** The digits that have exactly the places that this one has. */
    private int twins(int digit) {
        int twins = (1 << domains.size) - 1;
        for (int cell = 0; cell < domains.cellCount && twins != digit; cell++) {
            int mask = domains.digits(cell);
            twins &= (mask & digit) != 0 ? mask : ~mask;
        }
        return twins;
    }

    private boolean candidatesIgnoreReversal() {
        for (int cell = 0; cell < domains.cellCount; cell++) {
            if (MaskMath.reverse(domains.digits(cell), domains.size) != domains.digits(cell)) {
                return false;
            }
        }
        return true;
    }
}
