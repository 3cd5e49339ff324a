package dev.ninesix.model;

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
