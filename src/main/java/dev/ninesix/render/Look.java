package dev.ninesix.render;

import dev.ninesix.model.Cell;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.kind.Figure;
import dev.ninesix.model.kind.Kind;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The figures of a sudoku's constraints, each constraint once, and what painters must know of them all. */
final class Look {
    final List<Part> parts;

    /** Whether each cell has exactly one badge, so that showing the square ones tells all. */
    final boolean badgesEverywhere;

    final boolean anyBadges;
    final boolean anyShade;
    final boolean anyTint;
    final boolean anyWideLine;

    record Part(Kind kind, Figure figure) {}

    Look(Puzzle puzzle) {
        parts = puzzle.constraints().stream()
                .distinct()
                .flatMap(each -> each.look(puzzle).stream().map(figure -> new Part(each.kind(), figure)))
                .toList();
        List<Cell> badged = all(Figure.Badges.class)
                .flatMap(badges -> badges.cells().stream())
                .toList();
        badgesEverywhere =
                badged.size() == puzzle.cellCount() && Set.copyOf(badged).size() == badged.size();
        anyBadges = !badged.isEmpty();
        anyShade = all(Figure.Shade.class).findAny().isPresent();
        anyTint = all(Figure.Tint.class).findAny().isPresent();
        anyWideLine = all(Figure.Line.class).anyMatch(line -> line.stroke() == Figure.Stroke.WIDE);
    }

    <F extends Figure> Stream<F> all(Class<F> sort) {
        return parts.stream().map(Part::figure).filter(sort::isInstance).map(sort::cast);
    }
}
