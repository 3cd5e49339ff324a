package dev.ninesix.book;

/** How large a book's text and grids are set. */
public enum PrintSize {
    /** Amazon KDP takes no text under 7 pt. Past a cell of 18 mm a small grid only looks blown up. */
    REGULAR(7, 1, 0.85),
    LARGE(16, 1.35, 1.2);

    /** In points. */
    final int smallestText;

    final double largestScale;
    private final double factor;

    PrintSize(int smallestText, double factor, double largestScale) {
        this.smallestText = smallestText;
        this.factor = factor;
        this.largestScale = largestScale;
    }

    /** The size for a text that has this one in regular print. */
    double text(double regular) {
        return Math.max(smallestText, regular * factor);
    }
}
