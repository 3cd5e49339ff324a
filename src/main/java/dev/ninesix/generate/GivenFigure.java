package dev.ninesix.generate;

import dev.ninesix.model.Cell;
import dev.ninesix.model.Constraint;
import dev.ninesix.model.Place;
import dev.ninesix.model.SeededRandom;
import dev.ninesix.model.SquareGrid;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Cells that are given together, and keep the symmetry.
 *
 * @param cells as the eye follows them
 * @param run how many of them in a row belong together
 */
@SuppressWarnings("ArrayRecordComponent") // Nothing compares two of them.
record GivenFigure(int[] cells, int run, boolean isOnAClue) {
    /** Setters count up, down, and in odd or even digits. */
    private static final List<Integer> COUNTING_STEPS = List.of(1, 1, 1, 1, -1, 2);

    static List<GivenFigure> all(Draft draft, Style style) {
        SquareGrid grid = draft.grid();
        List<List<Cell>> lines =
                draft.linesAndGroups().stream().map(Constraint::cells).toList();
        Set<Cell> drawn = lines.stream().flatMap(List::stream).collect(Collectors.toSet());
        Stream<List<Cell>> runs = style.isShaped()
                ? Stream.concat(alike(lines), clear(drawn, style, grid))
                : grid.cells().stream().map(List::of);
        Set<Set<Cell>> seen = new HashSet<>();
        List<GivenFigure> figures = new ArrayList<>();
        for (List<Cell> run : runs.toList()) {
            List<List<Cell>> images =
                    style.isShaped() ? style.orbit(run, grid) : style.symmetry().orbit(run, grid);
            List<Cell> cells = images.stream()
                    .flatMap(image -> image.stream().sorted())
                    .distinct()
                    .toList();
            boolean onAClue = drawn.contains(cells.getFirst());
            boolean inRuns = run.size() > 2 && !onAClue && cells.size() % run.size() == 0;
            List<Cell> ordered = inRuns ? cells : cells.stream().sorted().toList();
            if (seen.add(Set.copyOf(cells))) {
                figures.add(new GivenFigure(Cell.indexes(ordered), inRuns ? run.size() : cells.size(), onAClue));
            }
        }
        return figures;
    }

    /** The eye does not follow a count from one lone cell to its far images. */
    boolean showsACount(SquareGrid grid) {
        return run > 2
                && (isOnAClue
                        || cells.length > 4
                        || cells.length == 3
                        || cells[cells.length - 1] - cells[0] < 3 * grid.size());
    }

    /** These givens, with digits in its cells that count along each run. A long run goes on from 1. */
    int[] counted(int[] givens, int size, SeededRandom random) {
        int[] more = givens.clone();
        int step = random.pick(COUNTING_STEPS);
        step = step * (run - 1) < size ? step : 1;
        int span = Math.min(size - 1, Math.abs(step) * (run - 1));
        for (int place = 0; place < cells.length; place++) {
            more[cells[place]] = place % run == 0
                    ? random.between(1, size - span) + (step < 0 ? span : 0)
                    : Math.floorMod(more[cells[place - 1]] + step - 1, size) + 1;
        }
        return more;
    }

    /** The same end, or the middle, of every line of a length. */
    private static Stream<List<Cell>> alike(List<List<Cell>> lines) {
        return lines.stream()
                .map(List::size)
                .distinct()
                .flatMap(length -> IntStream.of(0, length - 1, length % 2 * length / 2)
                        .mapToObj(place -> lines.stream()
                                .filter(line -> line.size() == length)
                                .map(line -> line.get(place))
                                .toList()));
    }

    /** Off the clues: three cells evenly spaced, a block, or one that has no image or three. */
    private static Stream<List<Cell>> clear(Set<Cell> drawn, Style style, SquareGrid grid) {
        List<List<Cell>> runs = new ArrayList<>();
        for (Cell cell : grid.cells()) {
            for (Place step : LineSeries.STEPS) {
                List<Cell> run = grid.from(cell, List.of(new Place(0, 0), step, step.plus(step.row(), step.column())));
                runs.add(run.size() == 3 ? run : List.of());
            }
            runs.add(grid.block(cell));
            runs.add(style.orbit(List.of(cell), grid).size() == 2 ? List.of() : List.of(cell));
        }
        return runs.stream().filter(run -> !run.isEmpty() && Collections.disjoint(drawn, run));
    }
}
