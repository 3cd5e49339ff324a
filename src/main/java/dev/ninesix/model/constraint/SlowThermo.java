package dev.ninesix.model.constraint;

import dev.ninesix.model.Cell;
import dev.ninesix.model.kind.Figure;
import dev.ninesix.model.kind.Footprint;
import dev.ninesix.model.kind.Kind;
import dev.ninesix.model.kind.Notation;
import java.util.List;

/** The bulb is the first cell. */
public record SlowThermo(List<Cell> cells) implements PairRule {
    public static final Kind KIND = Kind.of("slow-thermo", Footprint.line(2).directed(), SlowThermo.class)
            .pairing((a, b) -> a <= b)
            .stroked(Figure.Stroke.WIDE, Figure.Cap.HOLLOW_BULB, Figure.Cap.PLAIN)
            .coloured("#bfd8d5")
            .drawnInFpuzzles("slowthermometer", Notation.Form.LINES);
}
