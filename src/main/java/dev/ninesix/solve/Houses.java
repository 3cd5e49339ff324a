package dev.ninesix.solve;

import dev.ninesix.model.Digits;
import java.util.List;

/** Every digit must stand in every house. */
final class Houses extends Propagator {
    private final Claims claims;

    private final int first;

    /** Those before the first are left to {@link BandHouses}. */
    Houses(List<int[]> houses, int first, Claims claims, Domains domains, Meter meter) {
        super(Domains.HOUSES, domains, meter);
        this.claims = claims;
        this.first = first;
        watch(houses.subList(first, houses.size()).toArray(int[][]::new));
    }

    @Override
    boolean propagate(int house) {
        meter.add(4L * domains.size);
        return claims.require(first + house, Digits.all(domains.size), 0);
    }
}
