package dev.ninesix.model.constraint;

import dev.ninesix.model.kind.Footprint;
import dev.ninesix.model.kind.Kind;
import dev.ninesix.model.kind.Notation;

public record AllWhiteDotsGiven() implements NegativeRule {
    public static final Kind KIND = Kind.of("all-white-dots-given", Footprint.NONE, AllWhiteDotsGiven.class)
            .pairing((a, b) -> !WhiteDot.fits(a, b))
            .inFpuzzles(new Notation.Special());
}
