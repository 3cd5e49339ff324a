package dev.ninesix.render;

import dev.ninesix.model.Cell;
import dev.ninesix.model.LetterLabel;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.Ray;
import dev.ninesix.model.constraint.Constraint;
import dev.ninesix.model.kind.Figure;
import dev.ninesix.model.kind.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The figures of a sudoku's constraints, each constraint once, and what painters must know of them all. */
final class FigureSet {
    final List<Part> parts = new ArrayList<>();

    /** Whether each cell has exactly one badge, so that showing the square ones tells all. */
    final boolean badgesEverywhere;

    final boolean anyBadges;
    final boolean anyShade;
    final boolean anyTint;
    final boolean anyWideLine;

    private final Map<Kind, String> letters = new HashMap<>();

    record Part(int constraint, Kind kind, Figure figure) {}

    FigureSet(Puzzle puzzle, Theme theme) {
        Set<Constraint> seen = new HashSet<>();
        for (int i = 0; i < puzzle.constraints().size(); i++) {
            Constraint each = puzzle.constraints().get(i);
            for (Figure figure : seen.add(each) ? each.look(puzzle) : List.<Figure>of()) {
                parts.add(new Part(i, each.kind(), figure));
            }
        }
        List<Cell> badged = all(Figure.Badges.class)
                .flatMap(badges -> badges.cells().stream())
                .toList();
        badgesEverywhere =
                badged.size() == puzzle.cellCount() && Set.copyOf(badged).size() == badged.size();
        anyBadges = !badged.isEmpty();
        anyShade = all(Figure.Shade.class).findAny().isPresent();
        anyTint = all(Figure.Tint.class).findAny().isPresent();
        anyWideLine = all(Figure.Line.class).anyMatch(line -> line.stroke() == Figure.Stroke.WIDE);
        letterAlike(figure -> figure instanceof Figure.Outside clue
                && !Ray.through(clue.cells(), puzzle.grid()).orElseThrow().isDiagonal());
        letterAlike(figure ->
                theme == Theme.PRINT && figure instanceof Figure.Line line && line.stroke() == Figure.Stroke.SOLID);
    }

    /** What tells a kind from another that looks the same here; mostly nothing. */
    String letter(Kind kind) {
        return letters.getOrDefault(kind, "");
    }

    private void letterAlike(Predicate<Figure> alike) {
        List<Kind> kinds = parts.stream()
                .filter(part -> alike.test(part.figure))
                .map(Part::kind)
                .distinct()
                .toList();
        if (kinds.size() > 1) {
            kinds.forEach(
                    kind -> letters.put(kind, LetterLabel.of(letters.size()).toLowerCase(Locale.ROOT)));
        }
    }

    <F extends Figure> Stream<F> all(Class<F> sort) {
        return parts.stream().map(Part::figure).filter(sort::isInstance).map(sort::cast);
    }
}
