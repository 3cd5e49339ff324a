package dev.ninesix.model.constraint;

import dev.ninesix.model.Cell;
import dev.ninesix.model.ConflictCollector;
import dev.ninesix.model.DemandChecker;
import dev.ninesix.model.DemandReceiver;
import dev.ninesix.model.Pair;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.kind.Footprint;
import dev.ninesix.model.kind.Kind;
import dev.ninesix.model.kind.Notation;
import java.util.List;
import java.util.stream.IntStream;

public record Nabner(List<Cell> cells) implements PairRule {
    public static final Kind KIND = Kind.of("nabner", Footprint.line(2), Nabner.class)
            .pairing((a, b) -> Math.abs(a - b) > 1)
            .coloured("#ecd45c")
            .drawnInFpuzzles("nabner", Notation.Form.LINES);

    @Override
    public List<Pair> pairs(Puzzle puzzle) {
        return IntStream.range(1, cells.size())
                .boxed()
                .flatMap(apart -> Pair.apart(cells, apart).stream())
                .toList();
    }

    /** A line with no room to spare holds the odd digits, and a longer one holds nothing. */
    @Override
    public void state(DemandReceiver demands) {
        int spare = demands.puzzle().size() - (2 * cells.size() - 1);
        if (spare >= 0) {
            PairRule.super.state(demands);
        }
        if (spare <= 0) {
            demands.allow(cells, digit -> spare == 0 && digit % 2 == 1);
        }
    }

    @Override
    public void blame(ConflictCollector blame) {
        PairRule.super.state(new DemandChecker(this, blame));
    }
}
