package dev.ninesix.model.constraint;

import dev.ninesix.model.Cell;
import dev.ninesix.model.DemandReceiver;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Geometry;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.kind.FieldChecks;
import dev.ninesix.model.kind.Figure;
import dev.ninesix.model.kind.Footprint;
import dev.ninesix.model.kind.Kind;
import dev.ninesix.model.kind.Notation;
import dev.ninesix.model.message.Message;
import dev.ninesix.model.message.Term;
import java.util.List;

public record GivenCandidates(List<Cell> cells, List<Integer> digits) implements Constraint {
    public static final Kind KIND =
            Kind.of("candidates", Footprint.GROUP, GivenCandidates.class).inFpuzzles(new Notation.Special());

    @Override
    public void check(Geometry geometry) {
        FieldChecks.checkDigits(digits, geometry.size(), "/digits", geometry);
    }

    @Override
    public void state(DemandReceiver demands) {

        demands.allow(cells, digits::contains);
    }

    @Override
    public List<Figure> look(Puzzle puzzle) {
        String text = Digits.joined(digits, puzzle.size() > 9 ? " " : "");
        return cells.stream().<Figure>map(cell -> new Figure.Tag(cell, text)).toList();
    }

    @Override
    public Message rule(SquareGrid grid) {
        return new Message(KIND.key("rule-of-one"), Term.and(Term.numbers(digits)));
    }
}
