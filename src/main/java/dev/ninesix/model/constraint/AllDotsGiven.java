package dev.ninesix.model.constraint;

import dev.ninesix.model.kind.Footprint;
import dev.ninesix.model.kind.Kind;
import dev.ninesix.model.kind.Notation;

public record AllDotsGiven() implements NegativeRule {
    public static final Kind KIND = Kind.of("all-dots-given", Footprint.NONE, AllDotsGiven.class)
            .pairing((a, b) -> !WhiteDot.fits(a, b) && !BlackDot.fits(a, b))
            .inFpuzzles(new Notation.Special());
}
