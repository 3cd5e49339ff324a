package dev.ninesix.solve;

import dev.ninesix.model.Digits;
import dev.ninesix.network.Matching;

/** Finds the dead ends that singles miss, such as nine cells of a row with eight digits among them. */
final class PigeonholeCheck {
    private final Domains domains;
    private final WorkMeter meter;
    private final Matching matching;
    private final int[] options;

    PigeonholeCheck(Domains domains, WorkMeter meter) {
        this.domains = domains;
        this.meter = meter;
        matching = new Matching(domains.size);
        options = new int[domains.size];
    }

    /** A house also loses the candidates that no filling of it uses. */
    boolean propagate(int[] distinctCells) {
        int open = 0;
        for (int i = 0; i < distinctCells.length; i++) {
            options[i] = domains.digits(distinctCells[i]);
            open += MaskMath.isSingle(options[i]) ? 0 : 1;
        }
        matching.openAll(options, distinctCells.length);
        matching.addSupport(Digits.all(domains.size));
        if (!matching.isSupported()) {
            return false;
        }
        meter.add(10L * distinctCells.length);
        if (distinctCells.length == domains.size) {
            meter.add(12L * domains.size + 3L * open * open);
            matching.keepSupported(options);
            for (int digit = 1; digit <= domains.size; digit++) {
                domains.keep(distinctCells[matching.holder(digit)], options[matching.holder(digit)]);
            }
        }
        return true;
    }
}
