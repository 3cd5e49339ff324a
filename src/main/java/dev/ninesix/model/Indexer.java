package dev.ninesix.model;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Cells whose digit says where, in their own row or column, the number of their place stands. */
public sealed interface Indexer extends Constraint {
    @Override
    default void state(DemandReceiver demands) {
        House.Sort along = this instanceof RowIndex ? House.Sort.COLUMN : House.Sort.ROW;
        for (Cell cell : cells()) {
            for (House line : demands.puzzle().grid().lines()) {
                if (line.sort() == along && line.cells().contains(cell)) {
                    demands.point(cell, line.cells(), line.cells().indexOf(cell) + 1);
                }
            }
        }
    }

    @Override
    default List<Cell> scope(Geometry geometry) {
        return geometry.cells();
    }

    /** Each cell is tagged with the first letter of the kind. */
    @Override
    default List<Figure> look(Puzzle puzzle) {
        String letter = kind().slug().substring(0, 1).toUpperCase(Locale.ROOT);
        return Stream.<Figure>concat(
                        Stream.of(new Figure.Tint(cells())), cells().stream().map(cell -> new Figure.Tag(cell, letter)))
                .toList();
    }

    record RowIndex(List<Cell> cells) implements Indexer {
        public static final Kind KIND = Kind.of("row-index", Footprint.GROUP, RowIndex.class)
                .coloured("#d3ecfa")
                .drawnInFpuzzles("rowindexer", Notation.Form.CELLS);
    }

    record ColumnIndex(List<Cell> cells) implements Indexer {
        public static final Kind KIND = Kind.of("column-index", Footprint.GROUP, ColumnIndex.class)
                .coloured("#fadada")
                .drawnInFpuzzles("columnindexer", Notation.Form.CELLS);
    }
}
