package dev.ninesix.model;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Further houses all over the grid. */
public sealed interface GridHouses extends Constraint {
    record Diagonal(Direction direction) implements GridHouses {
        public static final Kind KIND = Kind.of("diagonal", Footprint.NONE, Diagonal.class)
                .coloured("#d6e6fb")
                .inFpuzzles(
                        new Notation.Flag("diagonal-", new Diagonal(Direction.MAIN)),
                        new Notation.Flag("diagonal+", new Diagonal(Direction.ANTI)));

        @Override
        public void state(DemandReceiver demands) {
            cellsOn(demands.puzzle().grid()).forEach(demands::distinct);
        }

        @Override
        public List<Figure> look(Puzzle puzzle) {
            return cellsOn(puzzle.grid()).stream()
                    .<Figure>flatMap(
                            cells -> Stream.of(new Figure.Tint(cells), new Figure.Line(cells, Figure.Stroke.HAIRLINE)))
                    .toList();
        }

        @Override
        public Term name(SquareGrid grid) {
            return Term.name(KIND.key("name." + direction.slug()));
        }

        @Override
        public Term nameOf(List<Cell> house, SquareGrid grid) {
            return grid.isOneGrid() ? name(grid) : Term.name("clue.from", KIND.noun(), grid.term(house.getFirst()));
        }

        /** That of each grid, from its top row down. */
        private List<List<Cell>> cellsOn(SquareGrid grid) {
            return grid.frames().stream()
                    .map(frame -> frame.rows().stream()
                            .map(row -> row.cells()
                                    .get(direction == Direction.MAIN ? row.number() - 1 : grid.size() - row.number()))
                            .toList())
                    .toList();
        }
    }

    record DisjointGroups() implements GridHouses {
        public static final Kind KIND = Kind.of("disjoint-groups", Footprint.NONE, DisjointGroups.class)
                .inFpuzzles(new Notation.Flag("disjointgroups", new DisjointGroups()));

        @Override
        public void checkAmong(List<Constraint> all, Geometry geometry) {
            if (all.stream().anyMatch(Constraint::replacesBoxes)
                    || (geometry instanceof SquareGrid grid && grid.boxHeight() == 1)) {
                throw Fault.INVALID_PUZZLE.at(
                        "/constraints/" + all.indexOf(this), "disjoint groups need boxes, and this grid has none");
            }
        }

        @Override
        public void state(DemandReceiver demands) {
            SquareGrid grid = demands.puzzle().grid();
            for (Frame<House> frame : grid.frames()) {
                IntStream.range(0, grid.size())
                        .forEach(place -> demands.distinct(frame.regions().stream()
                                .map(box -> box.cells().get(place))
                                .toList()));
            }
        }

        @Override
        public Term nameOf(List<Cell> house, SquareGrid grid) {
            return Term.name(KIND.key("house"), grid.term(house.getFirst()));
        }

        @Override
        public Term name(SquareGrid grid) {
            return Term.name(KIND.key("name"));
        }

        @Override
        public boolean needsBoxes() {
            return true;
        }
    }
}
