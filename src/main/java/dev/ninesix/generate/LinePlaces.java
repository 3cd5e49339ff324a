package dev.ninesix.generate;

import dev.ninesix.model.Budget;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Constraint;
import dev.ninesix.model.Footprint;
import dev.ninesix.model.Kind;
import dev.ninesix.model.Place;
import dev.ninesix.model.SeededRandom;
import dev.ninesix.model.SquareGrid;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds places for the lines of one kind, each with its images. It knows nothing of digits. */
record LinePlaces(Kind kind, Style style, SquareGrid grid, SeededRandom random, Budget budget) {
    static final int MOST_MOTIFS = 3;
    static final int SHORTEST_LINE = 3;
    private static final int LONGEST_WITHOUT_GIVENS = 6;
    private static final int MOTIFS_COMPARED = 16;
    private static final int SERIES_TO_COMPARE = 24;

    /** From one line of a series to the next: side by side, in echelon, or box by box. A motif is turned every way. */
    private static final List<Place> SHIFTS = IntStream.rangeClosed(0, 3)
            .boxed()
            .flatMap(down -> IntStream.rangeClosed(-3, 3).mapToObj(right -> new Place(down, right)))
            .filter(shift -> shift.row() == 0
                    ? shift.column() > 0
                    : shift.column() % shift.row() == 0 && Math.abs(shift.column()) <= shift.row())
            .toList();

    Motif motif(int cells) {
        return Motif.random(cells, kind.footprint().sense() != Footprint.Sense.ANY, random);
    }

    /** Of some series of equal steps, the one that covers the most, up to these cells. An item is a line and its images. */
    List<List<List<Cell>>> series(Motif motif, LineCanvas canvas, int cellsWanted) {
        List<List<Cell>> places = places(motif, canvas);
        List<List<List<Cell>>> best = List.of();
        int most = 0;
        for (int tried = 0; tried < Math.min(SERIES_TO_COMPARE, 2 * places.size()) && most < cellsWanted; tried++) {
            List<List<List<Cell>>> series = new ArrayList<>();
            LineCanvas trial = canvas.copy();
            Place shift = random.pick(SHIFTS);
            int covered = 0;
            for (List<Cell> line = random.pick(places);
                    !line.isEmpty() && covered < cellsWanted;
                    line = shifted(line, shift)) {
                List<List<Cell>> orbit = orbit(line);
                if (!trial.hasRoomFor(orbit)) {
                    break;
                }
                trial.draw(orbit);
                series.add(orbit);
                covered += orbit.size() * line.size();
            }
            best = covered > most ? series : best;
            most = Math.max(most, covered);
        }
        return best;
    }

    /** Lines that could join these. Without givens, they may have any motif. */
    Stream<List<Constraint>> additions(List<Constraint> lines) {
        LineCanvas canvas = new LineCanvas(grid.size());
        canvas.draw(lines.stream().map(Constraint::cells).toList());
        Stream<List<Cell>> places = style.hasNoGivens()
                ? Stream.generate(() -> motif(random.between(SHORTEST_LINE, LONGEST_WITHOUT_GIVENS)))
                        .limit(MOTIFS_COMPARED)
                        .flatMap(motif ->
                                random.shuffled(places(motif, canvas)).stream().limit(4))
                : motifsLike(lines).stream().flatMap(motif -> places(motif, canvas).stream());
        return random.shuffled(places.toList()).stream()
                .map(this::orbit)
                .filter(canvas::hasRoomFor)
                .map(this::clues);
    }

    /** Those of the lines, and a new one if they are few. */
    private List<Motif> motifsLike(List<Constraint> lines) {
        List<Motif> motifs = new ArrayList<>();
        for (Constraint line : lines) {
            if (Stream.of(line.cells(), line.cells().reversed())
                    .allMatch(cells -> Collections.disjoint(
                            motifs, Motif.of(cells, grid.size()).orientations()))) {
                motifs.add(Motif.of(line.cells(), grid.size()));
            }
        }
        if (motifs.size() < MOST_MOTIFS) {
            motifs.add(motif(Math.max(SHORTEST_LINE, random.pick(lines).cells().size() + random.between(-2, 1))));
        }
        return motifs;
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

    /** Empty if it would leave the grid. */
    private List<Cell> shifted(List<Cell> line, Place shift) {
        boolean inside = line.stream()
                .allMatch(cell -> grid.contains(grid.row(cell) + shift.row(), grid.column(cell) + shift.column()));
        return line.stream()
                .filter(cell -> inside)
                .map(cell -> grid.at(grid.row(cell) + shift.row(), grid.column(cell) + shift.column()))
                .toList();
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
