package dev.ninesix.render;

import dev.ninesix.model.constraint.Arrow;
import dev.ninesix.model.constraint.Constraint;
import dev.ninesix.model.constraint.Palindrome;
import dev.ninesix.model.constraint.Thermo;
import java.util.ArrayList;
import java.util.List;

/** The clues that run through cell centres, widest first, so that one never hides another. */
record LineClues(Svg svg, Squares squares, Theme theme) {
    private static final double BULB = 22;
    private static final double CIRCLE = 23;
    private static final double BARB = 9;

    /** How far past the centre of its last cell an arrow ends, so that a digit there leaves its head clear. */
    private static final double REACH = 24;

    void draw(Clues clues) {
        clues.thermos.forEach(thermo -> thermo(thermo, !clues.parities.isEmpty() || !clues.regions.isEmpty()));
        clues.palindromes.forEach(this::palindrome);
        clues.whispers.forEach(whisper ->
                line(whisper, theme.clue(whisper.kind(), "#adadad"), 10).showing(whisper.kind()));
        clues.arrows.forEach(this::arrow);
    }

    private void thermo(Thermo thermo, boolean onShading) {
        String colour = theme.clue(thermo.kind(), "#cccccc");
        Point bulb = squares.centre(thermo.cells().getFirst());
        if (onShading) {
            line(thermo, theme.hairline(), 21);
            svg.circle(bulb, BULB + 1.5).fill(theme.hairline());
        }
        line(thermo, colour, 18).showing(thermo.kind());
        svg.circle(bulb, BULB).fill(colour);
    }

    /** Hollow in print, where a whisper is solid. */
    private void palindrome(Palindrome palindrome) {
        line(palindrome, theme.clue(palindrome.kind(), "#707070"), 15).showing(palindrome.kind());
        if (theme == Theme.PRINT) {
            line(palindrome, Theme.PAPER, 12);
        }
    }

    private void arrow(Arrow arrow) {
        List<Point> points = new ArrayList<>(squares.centres(arrow.cells()));
        Point circle = points.getFirst();
        Point heading = points.get(points.size() - 2).heading(points.getLast());
        Point tip = points.getLast().plus(heading.times(REACH));
        Point behind = tip.minus(heading.times(BARB));
        Point across = heading.turned().times(BARB * 0.7);
        points.set(0, circle.toward(points.get(1), CIRCLE));
        points.set(points.size() - 1, tip);
        String colour = theme.clue(arrow.kind(), "#777777");
        svg.path(Svg.through(points) + Svg.through(List.of(behind.plus(across), tip, behind.minus(across))))
                .stroke(colour, 2.6)
                .roundEnds()
                .showing(arrow.kind());
        svg.circle(circle, CIRCLE).stroke(colour, 2.6);
    }

    private Svg.Element line(Constraint constraint, String colour, double width) {
        return svg.path(Svg.through(squares.centres(constraint.cells())))
                .stroke(colour, width)
                .roundEnds();
    }
}
