package dev.ninesix.model.constraint;

import dev.ninesix.model.Cell;
import dev.ninesix.model.House;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.kind.Footprint;
import dev.ninesix.model.kind.Kind;
import dev.ninesix.model.kind.Notation;
import java.util.List;

public record ColumnIndex(List<Cell> cells) implements Indexer {
    public static final Kind KIND = Kind.of("column-index", Footprint.GROUP, ColumnIndex.class)
            .captioned()
            .coloured("#fadada")
            .drawnInFpuzzles("columnindexer", Notation.Form.CELLS);

    @Override
    public House line(Cell cell, SquareGrid grid) {
        return grid.lines().get(grid.row(cell));
    }
}
