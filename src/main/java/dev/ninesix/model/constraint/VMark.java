package dev.ninesix.model.constraint;

import dev.ninesix.model.Cell;
import dev.ninesix.model.kind.Figure;
import dev.ninesix.model.kind.Footprint;
import dev.ninesix.model.kind.Kind;
import dev.ninesix.model.kind.Notation;
import java.util.List;

public record VMark(List<Cell> cells) implements PairRule {
    public static final Kind KIND = Kind.of("v-mark", Footprint.EDGE, VMark.class)
            .knownOnSight()
            .pairing(VMark::fits)
            .marked(Figure.Sign.LETTER, "V")
            .inFpuzzles(Notation.listing("xv", Notation.Form.LETTERED).valued(size -> "V"));

    public static boolean fits(int a, int b) {
        return a + b == 5;
    }
}
