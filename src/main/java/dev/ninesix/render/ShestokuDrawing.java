package dev.ninesix.render;

import dev.ninesix.model.Cell;
import dev.ninesix.model.HexBoard;
import dev.ninesix.model.Pair;
import dev.ninesix.model.constraint.Connector;
import dev.ninesix.model.constraint.ConstraintKind;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Paints a Shestoku: hexagons with their count in the top right corner, connectors, numbers and the pool. */
final class ShestokuDrawing {
    private static final double RADIUS = 36;
    private static final double HALF_WIDTH = RADIUS * StrictMath.sqrt(3) / 2;
    private static final double HEADER = 34;
    private static final double NARROWEST = 240;
    private static final double POOL_PITCH = 46;

    /** How far from a hexagon's centre a connector ends: clear of the number, and inside the border. */
    private static final double PLUG = 25;

    private final Svg svg;
    private final HexBoard board;
    private final Cells cells;
    private final Theme theme;
    private final List<Point> centres;
    private final Point size;

    ShestokuDrawing(Svg svg, HexBoard board, Cells cells) {
        this.svg = svg;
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

    /** Returns the size of the drawing. */
    Point draw(boolean withPool) {
        List<Cell> all = IntStream.range(0, board.size()).mapToObj(Cell::new).toList();
        String hexagons = centres.stream().map(ShestokuDrawing::hexagon).collect(Collectors.joining());
        // Tinted in print too, or a gap that hexagons surround would look like one more of them.
        svg.path(hexagons).fill(theme == Theme.PRINT ? "#e6e6e6" : "#f3ecd8");
        all.forEach(cell -> cells.tintIfBlamed(svg, cell, hexagon(centre(cell))));
        svg.path(hexagons).stroke(theme.ink(), 2).set("class", "hexagons");
        connectors();
        svg.text(new Point(size.x(), 11), String.valueOf(board.size()), 20, theme.ink())
                .bold()
                .set("text-anchor", "end")
                .set("class", "hexagon-count");
        all.forEach(cell -> cells.number(svg, cell, centre(cell), cells.board().get(cell) > 99 ? 22 : 27));
        return size.plus(0, withPool ? pool() : 0);
    }

    private void connectors() {
        List<Pair> joined = cells.puzzle().constraints().stream()
                .map(connector -> ((Connector) connector).ends())
                .distinct()
                .toList();
        for (Pair ends : joined) {
            Point first = centre(ends.first());
            Point second = centre(ends.second());
            link(first.toward(second, PLUG), second.toward(first, PLUG)).showing(ConstraintKind.CONNECTOR);
        }
    }

    /** The white edge lets the eye follow it over a border or another connector. */
    private Svg.Element link(Point from, Point to) {
        String colour = theme.clue(ConstraintKind.CONNECTOR, "#555555");
        String line = Svg.through(List.of(from, to));
        svg.path(line).stroke(Theme.PAPER, 6);
        svg.circle(from, 4.2).fill(colour);
        svg.circle(to, 4.2).fill(colour);
        return svg.path(line).stroke(colour, 3);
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
            svg.box(place, POOL_PITCH - 6, rowHeight - 6).set("rx", 6).stroke(theme.hairline(), 1);
            svg.text(place, String.valueOf(board.pool().get(i)), 18, theme.ink())
                    .set("class", "pool");
        }
        return (rows + 0.5) * rowHeight;
    }

    private Point centre(Cell cell) {
        return centres.get(cell.index());
    }

    private static String hexagon(Point centre) {
        List<Point> half =
                List.of(new Point(0, -RADIUS), new Point(HALF_WIDTH, -RADIUS / 2), new Point(HALF_WIDTH, RADIUS / 2));
        return Svg.through(Stream.concat(
                                half.stream().map(centre::plus), half.stream().map(centre::minus))
                        .toList()) + "Z";
    }
}
