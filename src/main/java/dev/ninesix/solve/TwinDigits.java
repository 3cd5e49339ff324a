package dev.ninesix.solve;

import dev.ninesix.network.Demand;
import dev.ninesix.network.Network;
import java.util.Set;

/**
 * Where no rule tells one digit from another, two digits with the same places can be swapped in any solution. So when one
 * of them in a cell leads to none, the other there leads to none either.
 */
final class TwinDigits {
    /** Under any other demand, no swap is taken to be safe. */
    private static final Set<Class<? extends Demand>> UNDERSTOOD =
            Set.of(Demand.Group.class, Demand.Restriction.class, Demand.Link.class);

    private final Domains domains;
    private final boolean swappable;

    TwinDigits(Network network, LinkPropagator links, Domains domains) {
        this.domains = domains;
        swappable = network.hasOnly(UNDERSTOOD) && links.tables.ignoreDigits();
    }

    /** The digit, as a mask, with all its twins. */
    int of(int digit) {
        int twins = swappable ? (1 << domains.size) - 1 : digit;
        for (int cell = 0; cell < domains.cellCount && twins != digit; cell++) {
            int mask = domains.digits(cell);
            twins &= (mask & digit) != 0 ? mask : ~mask;
        }
        return twins;
    }
}
