package dev.ninesix.model.constraint;

import dev.ninesix.model.Cell;
import dev.ninesix.model.kind.Footprint;
import dev.ninesix.model.kind.Kind;
import dev.ninesix.model.kind.Notation;
import java.util.List;

public record RowIndex(List<Cell> cells) implements Indexer {
    public static final Kind KIND = Kind.of("row-index", Footprint.GROUP, RowIndex.class)
            .coloured("#d3ecfa")
            .drawnInFpuzzles("rowindexer", Notation.Form.CELLS);
}
