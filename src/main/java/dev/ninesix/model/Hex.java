package dev.ninesix.model;

import java.util.List;

/** A hexagon's place in axial coordinates, pointy side up, with r growing downward. They sort in reading order. */
public record Hex(int q, int r) implements Comparable<Hex> {
    public static final List<Hex> DIRECTIONS =
            List.of(new Hex(1, 0), new Hex(0, 1), new Hex(-1, 1), new Hex(-1, 0), new Hex(0, -1), new Hex(1, -1));

    public Hex plus(Hex step) {
        return new Hex(q + step.q, r + step.r);
    }

    @Override
    public int compareTo(Hex other) {
        return r == other.r ? Integer.compare(q, other.q) : Integer.compare(r, other.r);
    }

    public int distance(Hex other) {
        int dq = q - other.q;
        int dr = r - other.r;
        return (Math.abs(dq) + Math.abs(dr) + Math.abs(dq + dr)) / 2;
    }
}
