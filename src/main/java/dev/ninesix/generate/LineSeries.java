package dev.ninesix.generate;

import dev.ninesix.model.Cell;
import dev.ninesix.model.Place;
import dev.ninesix.model.SeededRandom;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.Symmetry;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The ways in which lines of one shape follow each other, so that together they make a larger picture. */
record LineSeries(SquareGrid grid, SeededRandom random) {
    /** Across, down or along a diagonal, by one to three cells. */
    static final List<Place> STEPS = Stream.of(1, 2, 3)
            .flatMap(by -> Stream.of(new Place(0, by), new Place(by, 0), new Place(by, by), new Place(by, -by)))
            .toList();

    enum Plan {
        IN_STEPS,
        BOX_BY_BOX,
        RING
    }

    /** One at random. It starts with the line, but a ring takes only its length. */
    List<List<Cell>> from(List<Cell> line, Plan plan, boolean cornerSteps) {
        return switch (plan) {
            case IN_STEPS -> inSteps(line, random.pick(STEPS));
            case BOX_BY_BOX -> boxByBox(line);
            case RING -> ring(line.size(), cornerSteps);
        };
    }

    /** The line wherever it fits in the grid, without being turned. */
    Stream<List<Cell>> copies(List<Cell> line) {
        Cell first = line.getFirst();
        return grid.cells().stream()
                .map(cell -> shifted(
                        line, new Place(grid.row(cell) - grid.row(first), grid.column(cell) - grid.column(first))))
                .filter(copy -> !copy.isEmpty());
    }

    private List<List<Cell>> inSteps(List<Cell> first, Place shift) {
        return Stream.iterate(first, line -> !line.isEmpty(), line -> shifted(line, shift))
                .toList();
    }

    /** In every other box, like the squares of one colour on a chessboard. */
    private List<List<Cell>> boxByBox(List<Cell> line) {
        List<Integer> boxes = List.of(0, 2, -2, 1, -1);
        return boxes.stream()
                .flatMap(down -> boxes.stream()
                        .filter(right -> (down + right) % 2 == 0)
                        .map(right -> shifted(line, new Place(down * grid.boxHeight(), right * grid.boxWidth()))))
                .filter(copy -> !copy.isEmpty())
                .toList();
    }

    /** A square, an octagon or a diamond round the centre, cut into four or two like lines. None if they would leave wide gaps. */
    private List<List<Cell>> ring(int cells, boolean cornerSteps) {
        int inset = random.below((grid.size() - 1) / 2);
        int span = grid.size() - 1 - 2 * inset;
        int cut = cornerSteps ? random.between(0, span / 2) : 0;
        int quarter = span - cut;
        List<Cell> side = IntStream.range(cut, span)
                .mapToObj(along -> grid.at(inset + Math.max(0, along - quarter), inset + along))
                .toList();
        List<Cell> ring = Symmetry.QUARTER_TURN.orbit(side, grid).stream()
                .flatMap(List::stream)
                .toList();
        int period = cells > quarter ? 2 * quarter : quarter;
        int start = random.below(period);
        return IntStream.range(0, cells <= period && period <= cells + 1 ? ring.size() / period : 0)
                .mapToObj(line -> IntStream.range(0, cells)
                        .mapToObj(place -> ring.get((start + line * period + place) % ring.size()))
                        .toList())
                .toList();
    }

    /** Empty if it would leave the grid. */
    private List<Cell> shifted(List<Cell> line, Place shift) {
        List<Cell> moved = new ArrayList<>();
        for (Cell cell : line) {
            Place place = shift.plus(grid.row(cell), grid.column(cell));
            if (!grid.contains(place.row(), place.column())) {
                return List.of();
            }
            moved.add(grid.at(place.row(), place.column()));
        }
        return moved;
    }
}
