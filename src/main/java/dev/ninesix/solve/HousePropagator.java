package dev.ninesix.solve;

import dev.ninesix.model.Digits;
import java.util.List;

/** Every digit must stand in every house. */
final class HousePropagator extends Propagator {
    private final RequiredDigitPlacer placer;

    HousePropagator(List<int[]> houses, RequiredDigitPlacer placer, Domains domains) {
        super(Domains.HOUSES, domains);
        this.placer = placer;

        watch(houses.toArray(int[][]::new));
    }

    @Override
    boolean propagate(int house) {
        domains.meter.add(4L * domains.size);
        return placer.require(house, Digits.all(domains.size), 0);
    }
}
