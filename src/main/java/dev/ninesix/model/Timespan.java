package dev.ninesix.model;

/** The minutes that one offer takes at one difficulty: usually, and at either end of what can be asked for. */
public record Timespan(double quickest, double typical, double slowest) {
    public Minutes reach() {
        return new Minutes(quickest, slowest);
    }

    /** By what factor its usual time misses the range; 1 when it lies inside. */
    public double miss(Minutes range) {
        double nearest = Math.clamp(typical, range.least(), range.most());
        return Math.max(nearest / typical, typical / nearest);
    }
}
