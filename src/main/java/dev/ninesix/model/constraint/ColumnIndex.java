package dev.ninesix.model.constraint;

import dev.ninesix.model.Cell;
import dev.ninesix.model.kind.Footprint;
import dev.ninesix.model.kind.Kind;
import dev.ninesix.model.kind.Notation;
import java.util.List;

public record ColumnIndex(List<Cell> cells) implements Indexer {
    public static final Kind KIND = Kind.of("column-index", Footprint.GROUP, ColumnIndex.class)
            .coloured("#fadada")
            .drawnInFpuzzles("columnindexer", Notation.Form.CELLS);
}
