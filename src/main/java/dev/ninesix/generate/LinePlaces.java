package dev.ninesix.generate;

import dev.ninesix.generate.LineSeries.Plan;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Constraint;
import dev.ninesix.model.Footprint;
import dev.ninesix.model.Kind;
import dev.ninesix.model.SeededRandom;
import dev.ninesix.model.SquareGrid;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Finds places for the lines of one kind, each with its images. It knows nothing of digits. */
record LinePlaces(Kind kind, Style style, SquareGrid grid, SeededRandom random, Budget budget) {
    static final int SHORTEST_LINE = 3;
    private static final int LONGEST_WITHOUT_GIVENS = 6;
    private static final int MOTIFS_COMPARED = 16;
    private static final int SERIES_TO_COMPARE = 16;

    Motif motif(int cells) {
        return Motif.random(cells, hasCornerSteps(), style.isHurried() && !style.hasNoGivens(), random);
    }

    /** Of some series, the one that covers the most, up to these cells. An item is a line and its images. */
    List<List<List<Cell>>> series(Motif motif, Plan plan, LineCanvas canvas, int cellsWanted) {
        List<List<Cell>> places = places(motif, canvas).stream()
                .filter(line -> plan != Plan.BOX_BY_BOX || spansABox(line))
                .toList();
        List<List<List<Cell>>> best = List.of();
        int most = 0;
        for (int tried = 0; tried < Math.min(SERIES_TO_COMPARE, 2 * places.size()) && most < cellsWanted; tried++) {
            List<List<List<Cell>>> series = new ArrayList<>();
            LineCanvas trial = canvas.copy();
            int covered = 0;
            for (List<Cell> line : new LineSeries(grid, random).from(random.pick(places), plan, hasCornerSteps())) {
                List<List<Cell>> orbit = orbit(line);
                boolean fits = trial.hasRoomFor(orbit);
                // A row of lines may stop short, but looks wrong with a gap. The other plans meet their own images.
                if (plan == Plan.IN_STEPS && (!fits || covered >= cellsWanted)) {
                    break;
                }
                if (fits) {
                    trial.draw(orbit);
                    series.add(orbit);
                    covered += orbit.size() * line.size();
                }
            }
            best = covered > most ? series : best;
            most = Math.max(most, covered);
        }
        return best;
    }

    private boolean spansABox(List<Cell> line) {
        return line.stream().map(grid::box).distinct().count() == 1
                && line.stream().map(grid::row).distinct().count() == grid.boxHeight()
                && line.stream().map(grid::column).distinct().count() == grid.boxWidth();
    }

    private boolean hasCornerSteps() {
        return kind.footprint().sense() != Footprint.Sense.ANY;
    }

    /** Lines that could join these: copies of them, or without givens lines of any motif. */
    Stream<List<Constraint>> additions(List<Constraint> lines) {
        LineCanvas canvas = style.canvas(grid);
        canvas.draw(lines.stream().map(Constraint::cells).toList());
        Stream<List<Cell>> places = style.hasNoGivens()
                ? Stream.generate(() -> motif(random.between(SHORTEST_LINE, LONGEST_WITHOUT_GIVENS)))
                        .limit(MOTIFS_COMPARED)
                        .flatMap(motif ->
                                random.shuffled(places(motif, canvas)).stream().limit(4))
                : lines.stream()
                        .flatMap(line -> new LineSeries(grid, random).copies(line.cells()))
                        .filter(line -> line.stream().map(Cell::index).allMatch(canvas::isFree));
        return random.shuffled(places.toList()).stream()
                .map(this::orbit)
                .filter(canvas::hasRoomFor)
                .map(this::clues);
    }

    /** In reading order of their first cells. */
    List<Constraint> clues(List<List<Cell>> lines) {
        return lines.stream()
                .sorted(Comparator.comparing(List::getFirst))
                .map(kind::on)
                .toList();
    }

    private List<List<Cell>> places(Motif motif, LineCanvas canvas) {
        budget.charge(grid.cellCount());
        List<List<Cell>> places = new ArrayList<>();
        for (Motif turned : motif.orientations()) {
            for (int start = 0; start < grid.cellCount(); start++) {
                List<Cell> line = turned.from(start, grid.size(), canvas::isFree);
                if (line != null) {
                    places.add(line);
                }
            }
        }
        return places;
    }

    /** A line may be its own image, unless that would turn round one that has a direction. */
    private List<List<Cell>> orbit(List<Cell> line) {
        budget.charge(15);
        List<List<Cell>> orbit = new ArrayList<>();
        for (List<Cell> image : style.orbit(line, grid)) {
            if (kind.footprint().sense() == Footprint.Sense.DIRECTED || !orbit.contains(image.reversed())) {
                // With no givens, a solution's image would be another solution unless some lines run the other way.
                orbit.add(style.hasNoGivens() && random.below(2) == 0 ? image.reversed() : image);
            }
        }
        return orbit;
    }
}
