package dev.ninesix.render;

import dev.ninesix.model.Cell;
import dev.ninesix.model.HexBoard;
import dev.ninesix.model.Pair;
import dev.ninesix.model.constraint.Connector;
import dev.ninesix.model.constraint.Constraint;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Paints a Shestoku: hexagons with their count in the top right corner, connectors, numbers and the pool. */
final class ShestokuPainter {
    private static final double RADIUS = 36;
    private static final double HALF_WIDTH = RADIUS * StrictMath.sqrt(3) / 2;
    private static final double HEADER = 34;
    private static final double NARROWEST = 240;
    private static final double POOL_PITCH = 46;

    /** How far from a hexagon's centre a connector ends: clear of the number, and inside the border. */
    private static final double PLUG = 25;

    private final Canvas canvas;
    private final HexBoard board;
    private final CellPainter cells;
    private final Theme theme;
    private final List<Point> centres;
    private final Point size;

    ShestokuPainter(HexBoard board, CellPainter cells) {
        this.canvas = cells.canvas();
        this.board = board;
        this.cells = cells;
        this.theme = cells.theme();
        List<Point> places = board.hexes().stream()
                .map(hex -> new Point((2 * hex.q() + hex.r()) * HALF_WIDTH, 1.5 * RADIUS * hex.r()))
                .toList();
        DoubleSummaryStatistics xs = places.stream().mapToDouble(Point::x).summaryStatistics();
        DoubleSummaryStatistics ys = places.stream().mapToDouble(Point::y).summaryStatistics();
        this.size = new Point(
                Math.max(NARROWEST, xs.getMax() - xs.getMin() + 2 * HALF_WIDTH),
                HEADER + ys.getMax() - ys.getMin() + 2 * RADIUS);
        Point shift = new Point((size.x() - xs.getMin() - xs.getMax()) / 2, HEADER + RADIUS - ys.getMin());
        this.centres = places.stream().map(shift::plus).toList();
    }

    void draw(boolean withPool, boolean withNames) {
        for (Cell cell : board.cells()) {
            Point centre = centres.get(cell.index());
            List<Point> hexagon = hexagon(centre);
            // Tinted in print too, or a gap that hexagons surround would figures like one more of them.
            canvas.add(
                    Canvas.Layer.SHADE,
                    new Shape.Path(hexagon, true, Paint.fill(theme == Theme.PRINT ? "#e6e6e6" : "#f3ecd8")));
            canvas.add(
                    Canvas.Layer.GRID,
                    new Shape.Path(hexagon, true, Paint.stroke(theme.ink(), 2).as("hexagons", null)));
            cells.number(cell, centre, hexagon, cells.board().get(cell) > 99 ? 22 : 27);
            cells.notes(cell, centre, 3);
            if (withNames) {
                canvas.add(
                        Canvas.Layer.DIGIT,
                        new Shape.Label(
                                centre.plus(0, -RADIUS * 0.68),
                                board.name(cell),
                                10,
                                Paint.fill(theme.entry()).as("name", null)));
            }
        }
        Set<Pair> joined = new HashSet<>();
        List<Constraint> connectors = cells.puzzle().constraints();
        for (int i = 0; i < connectors.size(); i++) {
            Pair ends = Pair.of(connectors.get(i).cells()).sorted();
            canvas.attributeTo(i);
            if (joined.add(ends)) {
                connect(ends);
            }
        }
        canvas.attributeTo(null);
        String count = String.valueOf(board.size());
        Point corner = new Point(size.x() - TextMetrics.width(count, 20) / 2, 11);
        canvas.add(
                Canvas.Layer.DIGIT,
                new Shape.Label(
                        corner, count, 20, true, false, Paint.fill(theme.ink()).as("hexagon-count", null)));
        canvas.reach(size.plus(0, withPool ? pool() : 0));
    }

    /** The white edge lets the eye follow it over a border or another connector. */
    private void connect(Pair ends) {
        Point first = centres.get(ends.first().index());
        Point second = centres.get(ends.second().index());
        List<Point> line = List.of(first.toward(second, PLUG), second.toward(first, PLUG));
        String colour = theme.clue(Connector.KIND, "#555555");
        canvas.add(Canvas.Layer.MARK, Shape.line(line, Paint.stroke(Theme.PAPER, 6)));
        line.forEach(end -> canvas.add(Canvas.Layer.MARK, new Shape.Circle(end, 4.2, Paint.fill(colour))));
        canvas.add(Canvas.Layer.MARK, Shape.line(line, Paint.stroke(colour, 3).as(Connector.KIND)));
    }

    /** Returns its height. */
    private double pool() {
        int rows = Math.ceilDiv(board.size(), (int) (size.x() / POOL_PITCH));
        int perRow = Math.ceilDiv(board.size(), rows);
        double rowHeight = POOL_PITCH * 0.78;
        Point first = new Point((size.x() - (perRow - 1) * POOL_PITCH) / 2, size.y() + rowHeight);
        for (int i = 0; i < board.size(); i++) {
            int row = i / perRow;
            Point place = first.plus((i % perRow) * POOL_PITCH, row * rowHeight);
            canvas.add(
                    Canvas.Layer.DIGIT,
                    Shape.box(place, POOL_PITCH - 6, rowHeight - 6, 6, Paint.stroke(theme.hairline(), 1)));
            canvas.add(
                    Canvas.Layer.DIGIT,
                    new Shape.Label(
                            place,
                            String.valueOf(board.pool().get(i)),
                            18,
                            Paint.fill(theme.ink()).as("pool", null)));
        }
        return (rows + 0.5) * rowHeight;
    }

    private static List<Point> hexagon(Point centre) {
        List<Point> half =
                List.of(new Point(0, -RADIUS), new Point(HALF_WIDTH, -RADIUS / 2), new Point(HALF_WIDTH, RADIUS / 2));
        return Stream.concat(half.stream().map(centre::plus), half.stream().map(centre::minus))
                .toList();
    }
}
