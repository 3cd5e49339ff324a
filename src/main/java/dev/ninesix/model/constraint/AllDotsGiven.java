package dev.ninesix.model.constraint;

/** Edge neighbours with no dot are neither consecutive nor in the ratio 1:2. */
public record AllDotsGiven() implements NegativeRule {
    @Override
    public ConstraintKind kind() {
        return ConstraintKind.ALL_DOTS_GIVEN;
    }

    @Override
    public boolean isLiftedBy(EdgeMark mark) {
        return mark instanceof WhiteDot || mark instanceof BlackDot;
    }

    @Override
    public boolean holds(int a, int b, int size) {
        return !WhiteDot.fits(a, b) && !BlackDot.fits(a, b);
    }

    @Override
    public String demand(int size) {
        return "neighbours with no dot between them are neither consecutive nor in the ratio 1:2";
    }
}
