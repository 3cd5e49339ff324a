package dev.ninesix.generate;

import dev.ninesix.model.Cell;
import dev.ninesix.model.Constraint;
import dev.ninesix.model.Place;
import dev.ninesix.model.SquareGrid;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The sets of cells that may be given together. Each keeps the symmetry. */
record GivenFigures(Draft draft, Style style) {
    private static final List<Place> STEPS = List.of(
            new Place(1, 1),
            new Place(1, -1),
            new Place(0, 1),
            new Place(1, 0),
            new Place(0, 2),
            new Place(2, 0),
            new Place(2, 2),
            new Place(2, -2));
    static final int RUN = 3;

    /** Each lists its cells as the eye follows them. */
    List<List<Cell>> list() {
        Stream<List<Cell>> figures =
                style.isShaped() ? shaped() : draft.grid().cells().stream().map(List::of);
        Set<Set<Cell>> seen = new HashSet<>();
        return figures.map(this::withImages)
                .filter(figure -> seen.add(Set.copyOf(figure)))
                .toList();
    }

    /** As setters shape theirs: the same place on every line of a length, a short run clear of the clues, or a cell there with no image or three. */
    private Stream<List<Cell>> shaped() {
        SquareGrid grid = draft.grid();
        List<List<Cell>> lines =
                draft.linesAndGroups().stream().map(Constraint::cells).toList();
        Set<Cell> drawn = lines.stream().flatMap(List::stream).collect(Collectors.toSet());
        Stream<List<Cell>> alike = lines.stream()
                .map(List::size)
                .distinct()
                .flatMap(length -> IntStream.range(0, length)
                        .mapToObj(place -> lines.stream()
                                .filter(line -> line.size() == length)
                                .map(line -> line.get(place))
                                .toList()));
        Stream<List<Cell>> runs = grid.cells().stream()
                .flatMap(cell -> STEPS.stream().map(step -> run(cell, step)))
                .filter(run -> run.size() == RUN && Collections.disjoint(drawn, run));
        Stream<List<Cell>> lone = grid.cells().stream()
                .map(List::of)
                .filter(cell -> style.orbit(cell, grid).size() != 2 && !drawn.containsAll(cell));
        return Stream.of(alike, runs, lone).flatMap(figures -> figures);
    }

    private List<Cell> run(Cell first, Place step) {
        SquareGrid grid = draft.grid();
        return IntStream.range(0, RUN)
                .mapToObj(i -> new Place(grid.row(first) + i * step.row(), grid.column(first) + i * step.column()))
                .filter(place -> grid.contains(place.row(), place.column()))
                .map(place -> grid.at(place.row(), place.column()))
                .toList();
    }

    private List<Cell> withImages(List<Cell> cells) {
        return (style.isShaped()
                        ? style.orbit(cells, draft.grid())
                        : style.symmetry().orbit(cells, draft.grid()))
                .stream().flatMap(image -> image.stream().sorted()).distinct().toList();
    }
}
