package dev.ninesix.model.constraint;

import dev.ninesix.model.PairTest;
import dev.ninesix.model.kind.Footprint;
import dev.ninesix.model.kind.Kind;
import dev.ninesix.model.kind.Notation;

public record AllWhiteDotsGiven() implements NegativeRule {
    public static final Kind KIND = Kind.of("all-white-dots-given", Footprint.NONE, AllWhiteDotsGiven.class)
            .inFpuzzles(new Notation.Special());

    @Override
    public boolean isLiftedBy(Constraint constraint) {
        return constraint instanceof Dot;
    }

    @Override
    public PairTest test(int size) {
        return (a, b) -> !WhiteDot.fits(a, b);
    }
}
