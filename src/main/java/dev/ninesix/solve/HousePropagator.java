package dev.ninesix.solve;

import dev.ninesix.model.Digits;
import java.util.List;

/** Every digit must stand in every house. */
final class HousePropagator extends Propagator {
    private final RequiredDigitPlacer placer;

    private final int first;

    /** Those before the first are left to {@link BandPropagator}. */
    HousePropagator(List<int[]> houses, int first, RequiredDigitPlacer placer, Domains domains, WorkMeter meter) {
        super(Domains.HOUSES, domains, meter);
        this.placer = placer;
        this.first = first;
        watch(houses.subList(first, houses.size()).toArray(int[][]::new));
    }

    @Override
    boolean propagate(int house) {
        meter.add(4L * domains.size);
        return placer.require(first + house, Digits.all(domains.size), 0);
    }
}
