package dev.ninesix.model.constraint;

import dev.ninesix.model.kind.Footprint;
import dev.ninesix.model.kind.Kind;
import dev.ninesix.model.kind.Notation;

public record AllBlackDotsGiven() implements NegativeRule {
    public static final Kind KIND = Kind.of("all-black-dots-given", Footprint.NONE, AllBlackDotsGiven.class)
            .pairing((a, b) -> !BlackDot.fits(a, b))
            .inFpuzzles(new Notation.Special());
}
