package dev.ninesix.model;

import java.util.List;

/** A part of a clue's look, in terms of cells. Painters decide where it lies, and how it keeps clear of the others. */
public sealed interface Figure {
    /** Shaded cells, outlined as well wherever shading alone would not tell them from others. */
    record Shade(List<Cell> cells) implements Figure {}

    /** A colour on screen that print does without. */
    record Tint(List<Cell> cells) implements Figure {}

    /** A square or a disc in each of the cells. */
    record Badges(List<Cell> cells, boolean round) implements Figure {}

    /** A thin circle in each of the cells. */
    record Rings(List<Cell> cells) implements Figure {}

    /** A heavy border, as a box has. */
    record Border(List<Cell> cells) implements Figure {}

    /** A line just inside the cells' border, with a label that may be empty. */
    record Outline(List<Cell> cells, Fence fence, String label) implements Figure {
        public boolean dashed() {
            return fence == Fence.DASHED;
        }
    }

    /** A swelling of the line that runs through the cell. */
    record Knot(Cell cell) implements Figure {}

    /** Small text at the foot of a cell. */
    record Tag(Cell cell, String text) implements Figure {}

    /** A circle with digits in it, on the corner at the bottom right of a cell. */
    record Corner(Cell cell, List<Integer> digits) implements Figure {}

    /** What is too long to draw, for the caption. The label, which may be empty, is the one on its clue. */
    record Note(String label, Message sentence) implements Figure {}

    /** Through the centres of the cells. */
    record Line(List<Cell> cells, Stroke stroke, Cap start, Cap end) implements Figure {
        public Line(List<Cell> cells, Stroke stroke) {
            this(cells, stroke, Cap.PLAIN, Cap.PLAIN);
        }
    }

    /** On the edge between two cells, with a label that may be empty. */
    record OnEdge(Pair cells, Sign sign, String label) implements Figure {}

    /** A number in the margin, before the first cell of a row, a column or a diagonal. */
    record Outside(List<Cell> cells, int number) implements Figure {}

    enum Fence {
        /** As a cage has. */
        DASHED,
        /** Setters draw it as a line where it can be one. */
        ROUNDED,
        PLAIN,
        PILL
    }

    /** Widest first, which is the order of painting. */
    enum Stroke {
        WIDE,
        /** Hollow in print. */
        BROAD,
        SOLID,
        THIN,
        /** From rim to rim. */
        HAIRLINE
    }

    enum Cap {
        PLAIN,
        BULB,
        HOLLOW_BULB,
        CIRCLE,
        /** With an arrowhead that points into it. */
        BARBED_CIRCLE,
        DIAMOND,
        /** It starts at the rim of something that another figure draws. */
        RIM,
        ARROWHEAD
    }

    enum Sign {
        /** The label alone. */
        LETTER,
        WHITE_DOT,
        BLACK_DOT,
        /** It points at the second cell. */
        CHEVRON
    }
}
