package dev.ninesix.logic;

/**
 * How a solve goes for a casual player.
 *
 * @param writing the seconds spent on writing digits in, which any puzzle with as many empty cells takes
 * @param thinking the seconds spent on all the rest
 */
public record Timing(double writing, double thinking) {
    /** Makes a gentle classic come to about 10. */
    private static final double EFFORT_PER_SECOND = 0.2;

    /** To one decimal place. */
    public double minutes() {
        return Math.round((writing + thinking) / 6) / 10.0;
    }

    /** To one decimal place. */
    public double effort() {
        return Math.round(10 * EFFORT_PER_SECOND * thinking) / 10.0;
    }
}
