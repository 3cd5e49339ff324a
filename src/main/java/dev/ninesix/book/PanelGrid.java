package dev.ninesix.book;

import dev.ninesix.render.Point;
import dev.ninesix.render.Shape;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** An area of a page, divided into equal slots for panels. The point is the width and the height of one. */
record PanelGrid(int count, int columns, Point slot, PrintSize print) {
    /** A grid's border is centred on its edge, so it reaches past the picture. */
    static final double BORDER = 4;

    private static final double GAP = 12;
    private static final double GUTTER = 16;
    private static final double LEADING = 1.25;

    /** As a share of the slot. */
    private static final double NARROWEST_TEXT = 0.6;

    /** Between a picture and its heading or its note. */
    private static final double PADDING = 3;

    /** With as many columns as leave the largest squares. */
    static PanelGrid of(int count, Point area, PrintSize print) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(columns -> inColumns(count, columns, area, print))
                .max(Comparator.comparingDouble(grid -> Math.min(grid.slot.x(), grid.slot.y() - 2 * GAP)))
                .orElseThrow();
    }

    static PanelGrid inColumns(int count, int columns, Point area, PrintSize print) {
        int rows = Math.ceilDiv(count, columns);
        Point slot = new Point((area.x() + GUTTER) / columns - GUTTER, (area.y() + GAP) / rows - GAP);
        return new PanelGrid(count, columns, slot, print);
    }

    boolean fits(List<Panel> panels) {
        return panels.stream().allMatch(panel -> panel.leastScale(print) <= largestScale(panel));
    }

    /** Grids of one size share a scale. One whose text would then be too small is drawn larger. */
    ToDoubleFunction<Panel> scales(List<Panel> panels) {
        Map<Panel.GridSize, Double> shared = new HashMap<>();
        panels.forEach(panel -> shared.merge(panel.gridSize(), largestScale(panel), Math::min));
        return panel -> Math.max(shared.getOrDefault(panel.gridSize(), 0.0), panel.leastScale(print));
    }

    /** Fills the slots, from a corner of the page's area on. A last row that is not full keeps to the left. */
    void place(List<Panel> panels, ToDoubleFunction<Panel> scales, Point corner, BookPage page) {
        for (int i = 0; i < panels.size(); i++) {
            int row = i / columns;
            Point at = corner.plus((i % columns) * (slot.x() + GUTTER), row * (slot.y() + GAP));
            place(panels.get(i), scales.applyAsDouble(panels.get(i)), at, page);
        }
    }

    /** From the top of its heading to the end of its note, with text as wide as a slot. */
    double height(Panel panel, double scale) {
        return headingHeight(panel, slot.x()) + panel.size().y() * scale + noteHeight(panel, slot.x());
    }

    private double largestScale(Panel panel) {
        double room = slot.y() - height(panel, 0);
        return Math.min(
                print.largestScale,
                Math.min(
                        slot.x() / (panel.size().x() + BORDER),
                        room / panel.size().y()));
    }

    private void place(Panel panel, double scale, Point corner, BookPage page) {
        Point size = panel.size().times(scale);
        Point middle = panel.middle().times(scale);
        double rim = BORDER * scale / 2;
        double left = within(slot.x() / 2 - middle.x(), rim, slot.x() - size.x() - rim);
        // Text is as wide as the picture, unless the lines that this takes would not fit.
        double narrow = Math.max(size.x(), NARROWEST_TEXT * slot.x());
        double narrowLeft = within(left - (narrow - size.x()) / 2, 0, slot.x() - narrow);
        double heading = headingHeight(panel, slot.x());
        boolean narrowHeading = headingHeight(panel, narrow) == heading && indent(panel) + titleWidth(panel) <= narrow;
        boolean narrowNote = heading + size.y() + noteHeight(panel, narrow) <= slot.y();
        double width = narrowNote ? narrow : slot.x();
        double top =
                within(slot.y() / 2 - middle.y() - noteSize(), heading, slot.y() - size.y() - noteHeight(panel, width));
        page.pictures().add(new BookPage.PlacedPicture(panel.picture(), corner.plus(left, top), scale));
        heading(
                panel,
                corner.plus(narrowHeading ? narrowLeft : 0, top - heading),
                narrowHeading ? narrow : slot.x(),
                page);
        double y = top + size.y() + PADDING + noteSize() * LEADING / 2;
        for (String line : Typeface.REGULAR.wrap(panel.note(), noteSize(), width)) {
            double x = narrowNote ? narrowLeft : (width - Typeface.REGULAR.width(line, noteSize())) / 2;
            page.write(corner.plus(x, y), line, Typeface.REGULAR, noteSize(), BookPage.BLACK);
            y += noteSize() * LEADING;
        }
    }

    private void heading(Panel panel, Point corner, double width, BookPage page) {
        Point line = corner.plus(0, headingSize() * LEADING / 2);
        double indent = indent(panel);
        page.write(line, panel.number(), Typeface.BOLD, headingSize(), BookPage.BLACK);
        String title = Typeface.REGULAR.fit(panel.title(), headingSize(), width - indent);
        page.write(line.plus(indent, 0), title, Typeface.REGULAR, headingSize(), BookPage.BLACK);
        String aside = Typeface.REGULAR.fit(panel.aside(), noteSize(), width);
        if (asideFits(panel, width)) {
            Point end = line.plus(width, Shape.Label.HALF_DIGIT * (headingSize() - noteSize()));
            page.writeUpTo(end, aside, noteSize(), BookPage.GREY);
        } else {
            Point below = line.plus(0, (headingSize() + noteSize()) * LEADING / 2);
            page.write(below, aside, Typeface.REGULAR, noteSize(), BookPage.GREY);
        }
    }

    private double indent(Panel panel) {
        return panel.number().isEmpty() ? 0 : Typeface.BOLD.width(panel.number(), headingSize()) + headingSize() * 0.6;
    }

    private double titleWidth(Panel panel) {
        return Typeface.REGULAR.width(panel.title(), headingSize());
    }

    private boolean asideFits(Panel panel, double width) {
        return panel.aside().isEmpty()
                || indent(panel) + titleWidth(panel) + Typeface.REGULAR.width(panel.aside(), noteSize()) + headingSize()
                        <= width;
    }

    private double headingHeight(Panel panel, double width) {
        boolean none = panel.number().isEmpty() && panel.title().isEmpty();
        return none ? 0 : (headingSize() + (asideFits(panel, width) ? 0 : noteSize())) * LEADING + PADDING;
    }

    private double noteHeight(Panel panel, double width) {
        int lines = Typeface.REGULAR.wrap(panel.note(), noteSize(), width).size();
        return lines == 0 ? 0 : PADDING + lines * noteSize() * LEADING;
    }

    private double headingSize() {
        return print.text(Math.clamp(Math.min(slot.x(), slot.y()) / 24, 8, 13));
    }

    private double noteSize() {
        return print.text(Math.clamp(Math.min(slot.x(), slot.y()) / 32, 7, 10.5));
    }

    /** Unlike {@link Math#clamp}, it bears with limits that rounding has crossed. */
    private static double within(double value, double least, double most) {
        return Math.max(least, Math.min(value, most));
    }
}
