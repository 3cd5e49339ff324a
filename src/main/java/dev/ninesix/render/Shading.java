package dev.ninesix.render;

import dev.ninesix.model.Cell;
import dev.ninesix.model.constraint.Diagonal;
import dev.ninesix.model.constraint.Even;
import dev.ninesix.model.constraint.Parity;
import dev.ninesix.model.constraint.Region;
import java.util.List;

/** The clues that colour cells: regions, diagonals and parity. */
record Shading(Svg svg, Squares squares, Theme theme, Clues clues) {
    private static final int SIDE = Squares.SIDE;

    void draw() {
        // In print, grey beside parity marks would read as even, so the region keeps only its outline.
        String grey = clues.parities.isEmpty() ? "#e4e4e4" : "none";
        for (Region region : clues.regions) {
            tint(region.cells(), theme.clue(region.kind(), grey)).showing(region.kind());
        }
        if (theme == Theme.SCREEN) {
            clues.diagonals.forEach(
                    diagonal -> tint(diagonal.cellsOn(squares.grid()), theme.clue(diagonal.kind(), Theme.PAPER))
                            .set("fill-opacity", clues.regions.isEmpty() ? 1 : 0.7));
        }
        clues.parities.forEach(this::parity);
        clues.diagonals.forEach(this::diagonal);
    }

    private void diagonal(Diagonal diagonal) {
        List<Point> centres = squares.centres(diagonal.cellsOn(squares.grid()));
        Point overhang = centres.get(1).minus(centres.get(0)).times(0.5);
        svg.path(Svg.through(List.of(
                        centres.getFirst().minus(overhang), centres.getLast().plus(overhang))))
                .stroke(theme == Theme.PRINT ? "#999999" : "#9dbdea", 1.5)
                .showing(diagonal.kind());
    }

    /** Colour fills the cell when nothing else does; otherwise even is a square and odd a disc, as setters draw them. */
    private void parity(Parity parity) {
        boolean even = parity instanceof Even;
        String colour = theme.clue(parity.kind(), "#cfcfcf");
        if (clues.marksEveryParity()
                && clues.regions.isEmpty()
                && clues.thermos.isEmpty()
                && (theme == Theme.PRINT || clues.diagonals.isEmpty())) {
            if (even || theme == Theme.SCREEN) {
                tint(parity.cells(), theme.clue(parity.kind(), "#e0e0e0")).showing(parity.kind());
            }
            return;
        }
        if (!even && theme == Theme.PRINT && clues.marksEveryParity()) {
            return;
        }
        for (Point centre : squares.centres(parity.cells())) {
            Svg.Element mark = even ? svg.box(centre, SIDE * 0.78, SIDE * 0.78) : svg.circle(centre, SIDE * 0.42);
            mark.fill(colour).stroke(Theme.PAPER, 1.5).showing(parity.kind());
        }
    }

    private Svg.Element tint(List<Cell> cells, String colour) {
        return svg.path(squares.outline(cells, 0, 0)).fill(colour);
    }
}
