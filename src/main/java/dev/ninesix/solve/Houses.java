package dev.ninesix.solve;

import dev.ninesix.model.Digits;
import java.util.List;

/** Every digit must stand in every house. */
final class Houses extends Propagator {
    private final Claims claims;

    Houses(List<int[]> houses, Claims claims, Domains domains, Meter meter) {
        super(Domains.HOUSES, domains, meter);
        this.claims = claims;
        watch(houses.toArray(int[][]::new));
    }

    @Override
    boolean propagate(int house) {
        meter.add(4L * domains.size);
        return claims.require(house, Digits.all(domains.size), 0);
    }
}
