package dev.ninesix.model.constraint;

import dev.ninesix.model.Cell;
import dev.ninesix.model.Demands;
import dev.ninesix.model.Geometry;
import dev.ninesix.model.Phrases;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.Technique;
import dev.ninesix.model.kind.Fields;
import dev.ninesix.model.kind.Figure;
import dev.ninesix.model.kind.Footprint;
import dev.ninesix.model.kind.Kind;
import dev.ninesix.model.kind.Notation;
import dev.ninesix.model.kind.Wording;
import java.util.List;

public record Pencilled(List<Cell> cells, List<Integer> digits) implements Constraint {
    public static final Kind KIND = Kind.of(
                    "candidates",
                    Footprint.GROUP,
                    fields -> new Pencilled(fields.cells(), fields.digits()),
                    Wording.of("cell with given candidates", "{mark} holds one of them")
                            .shownAs("a cell with small digits at its foot", "a cell with small digits at its foot"))
            .reasonedAs(Technique.CLUE_RANGE, Technique.CLUE_RANGE)
            .inFpuzzles(new Notation.Special());

    @Override
    public Kind kind() {
        return KIND;
    }

    @Override
    public void check(Geometry geometry) {
        Fields.checkDigits(digits, geometry.size(), "/digits", geometry);
    }

    @Override
    public void state(Demands demands) {
        demands.allow(cells, digits::contains);
    }

    @Override
    public List<Figure> look(Puzzle puzzle) {
        String text = String.join(puzzle.size() > 9 ? " " : "", Phrases.numbers(digits));
        return cells.stream().<Figure>map(cell -> new Figure.Tag(cell, text)).toList();
    }

    @Override
    public String rule(SquareGrid grid) {
        return "the given candidates there are " + Phrases.and(Phrases.numbers(digits));
    }
}
