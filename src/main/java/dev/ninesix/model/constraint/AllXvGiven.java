package dev.ninesix.model.constraint;

/** Edge neighbours with no X or V add up to neither 10 nor 5. */
public record AllXvGiven() implements NegativeRule {
    @Override
    public ConstraintKind kind() {
        return ConstraintKind.ALL_XV_GIVEN;
    }

    @Override
    public boolean isLiftedBy(EdgeMark mark) {
        return mark instanceof XMark || mark instanceof VMark;
    }

    @Override
    public boolean holds(int a, int b, int size) {
        return !XMark.fits(a, b) && !VMark.fits(a, b);
    }

    @Override
    public String demand(int size) {
        return "neighbours with no X or V between them add up to neither 10 nor 5";
    }
}
