package dev.ninesix.generate.hex;

import dev.ninesix.model.Hex;
import java.util.ArrayList;
import java.util.List;

/** A mirroring or a turn that a generated board looks the same after, connectors included. */
enum OutlineSymmetry {
    NONE,
    MIRROR,
    HALF_TURN,
    HALF_TURN_ABOUT_BORDER,
    THIRD_TURN,
    THIRD_TURN_ABOUT_CORNER;

    /** Those that so many hexagons can have. The mirror, which the eye sees first, is listed twice. */
    static List<OutlineSymmetry> forSize(int size) {
        List<OutlineSymmetry> possible = new ArrayList<>(List.of(MIRROR, MIRROR));
        possible.add(size % 2 == 1 ? HALF_TURN : HALF_TURN_ABOUT_BORDER);
        if (size % 3 != 2) {
            possible.add(size % 3 == 1 ? THIRD_TURN : THIRD_TURN_ABOUT_CORNER);
        }
        return possible;
    }

    Hex image(Hex hex) {
        int q = hex.q();
        int r = hex.r();
        return switch (this) {
            case NONE -> hex;
            case MIRROR -> new Hex(-q - r, r);
            case HALF_TURN -> new Hex(-q, -r);
            case HALF_TURN_ABOUT_BORDER -> new Hex(1 - q, -r);
            case THIRD_TURN -> new Hex(-q - r, q);
            case THIRD_TURN_ABOUT_CORNER -> new Hex(1 - q - r, q);
        };
    }

    /** The hexagon and its images. */
    List<Hex> orbit(Hex hex) {
        List<Hex> orbit = new ArrayList<>(List.of(hex));
        for (Hex next = image(hex); !next.equals(hex); next = image(next)) {
            orbit.add(next);
        }
        return orbit;
    }
}
