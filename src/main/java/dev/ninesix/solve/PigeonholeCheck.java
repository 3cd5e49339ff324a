package dev.ninesix.solve;

import dev.ninesix.model.Digits;
import dev.ninesix.network.Matching;

/** Finds the dead ends that singles miss, such as nine cells of a row with eight digits among them. */
final class PigeonholeCheck {
    private final Domains domains;
    private final Matching matching;
    private final int[] options;
    private final int[] everyDigit;

    PigeonholeCheck(Domains domains) {
        this.domains = domains;
        matching = new Matching(domains.size);
        options = new int[domains.size];
        everyDigit = new int[] {Digits.all(domains.size)};
    }

    /** The cells also lose the candidates that no filling of them uses. */
    boolean propagate(int[] distinctCells) {
        for (int i = 0; i < distinctCells.length; i++) {
            options[i] = domains.digits(distinctCells[i]);
        }
        matching.narrow(options, distinctCells.length, everyDigit);
        domains.meter.add(30L * distinctCells.length);
        for (int i = 0; i < distinctCells.length; i++) {
            domains.keep(distinctCells[i], options[i]);
        }
        return options[0] != 0;
    }
}
