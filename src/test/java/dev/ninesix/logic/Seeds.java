package dev.ninesix.logic;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** Seeds spread evenly, without the small and repeated ones that jqwik favours. */
public final class Seeds {
    private Seeds() {}

    public static Arbitrary<Long> any() {
        return Arbitraries.randomValue(random -> (long) random.nextInt(Integer.MAX_VALUE));
    }
}
