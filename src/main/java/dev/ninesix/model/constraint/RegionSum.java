package dev.ninesix.model.constraint;

import dev.ninesix.model.Cell;
import dev.ninesix.model.DemandReceiver;
import dev.ninesix.model.kind.Footprint;
import dev.ninesix.model.kind.Kind;
import dev.ninesix.model.kind.Notation;
import java.util.ArrayList;
import java.util.List;

public record RegionSum(List<Cell> cells) implements Constraint {
    public static final Kind KIND = Kind.of("region-sum", Footprint.line(2), RegionSum.class)
            .coloured("#7cc8f2")
            .drawnInFpuzzles("regionsumline", Notation.Form.LINES);

    @Override
    public void state(DemandReceiver demands) {
        int[] regions = demands.puzzle().grid().regions(demands.puzzle());
        List<List<Cell>> pieces = new ArrayList<>();
        for (int start = 0, end = 1; end <= cells.size(); end++) {
            if (end == cells.size()
                    || regions[cells.get(end).index()]
                            != regions[cells.get(start).index()]) {
                pieces.add(cells.subList(start, end));
                start = end;
            }
        }
        demands.equate(pieces);
    }
}
