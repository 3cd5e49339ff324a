package dev.ninesix.model.constraint;

import dev.ninesix.model.Cell;
import dev.ninesix.model.PairTest;
import dev.ninesix.model.kind.Footprint;
import dev.ninesix.model.kind.Kind;
import dev.ninesix.model.kind.Notation;
import java.util.List;

public record Whisper(List<Cell> cells) implements PairRule {
    public static final Kind KIND = Kind.of("whisper", Footprint.WANDERING_LINE, Whisper.class)
            .numbered(Whisper::gap)
            .coloured("#6fd487")
            .inFpuzzles(Notation.listing("whispers", Notation.Form.LINES)
                    .valued(size -> String.valueOf(gap(size)))
                    .twinned("German Whispers", "#67F067"));

    public static int gap(int size) {
        return (size + 1) / 2;
    }

    @Override
    public PairTest test(int size) {
        return (a, b) -> Math.abs(a - b) >= gap(size);
    }
}
