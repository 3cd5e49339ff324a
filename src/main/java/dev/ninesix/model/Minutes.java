package dev.ninesix.model;

import org.jspecify.annotations.Nullable;

/** A range of predicted times, with both ends included. It is open below at 0, and above at infinity. */
public record Minutes(double least, double most) {
    public static final Minutes ANY = new Minutes(0, Double.POSITIVE_INFINITY);

    public static Minutes of(@Nullable Double least, @Nullable Double most) {
        // Adding 0 turns a negative zero into the zero that ANY has.
        return new Minutes(least == null ? ANY.least : least + 0.0, most == null ? ANY.most : most);
    }

    public boolean isAny() {
        return equals(ANY);
    }

    public boolean contains(double minutes) {
        return least <= minutes && minutes <= most;
    }

    /** Whether some time to one decimal place, as a grade has it, lies in both. */
    public boolean meets(Minutes other) {
        return Math.ceil(10 * Math.max(least, other.least) - 1e-9) <= 10 * Math.min(most, other.most) + 1e-9;
    }
}
