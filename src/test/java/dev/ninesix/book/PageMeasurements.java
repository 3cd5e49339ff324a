package dev.ninesix.book;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.pdfbox.contentstream.PDFGraphicsStreamEngine;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDVectorFont;
import org.apache.pdfbox.pdmodel.graphics.image.PDImage;
import org.apache.pdfbox.util.Matrix;
import org.apache.pdfbox.util.Vector;

/** What a printer would measure in a PDF, read back from the file. */
final class PageMeasurements extends PDFGraphicsStreamEngine {
    final List<Double> lineWidths = new ArrayList<>();
    final List<Double> textSizes = new ArrayList<>();
    final Set<String> colourSpaces = new HashSet<>();
    final DoubleSummaryStatistics xs = new DoubleSummaryStatistics();
    final DoubleSummaryStatistics ys = new DoubleSummaryStatistics();

    /** The width of the widest path, which on a page of puzzles is a grid's border. */
    double widest;

    private DoubleSummaryStatistics path = new DoubleSummaryStatistics();

    PageMeasurements(PDPage page) throws IOException {
        super(page);
        processPage(page);
    }

    @Override
    protected void showGlyph(Matrix place, PDFont font, int code, Vector advance) throws IOException {
        assertThat(font.isEmbedded()).isTrue();
        textSizes.add((double) place.getScalingFactorY());
        colourSpaces.add(getGraphicsState().getNonStrokingColorSpace().getName());
        Rectangle2D ink = ((PDVectorFont) font).getNormalizedPath(code).getBounds2D();
        double scale = place.getScalingFactorX() / 1000.0;
        xs.accept(place.getTranslateX() + ink.getMinX() * scale);
        xs.accept(place.getTranslateX() + ink.getMaxX() * scale);
        ys.accept(place.getTranslateY() + ink.getMinY() * scale);
        ys.accept(place.getTranslateY() + ink.getMaxY() * scale);
    }

    @Override
    public void strokePath() {
        lineWidths.add((double) getGraphicsState().getLineWidth());
        colourSpaces.add(getGraphicsState().getStrokingColorSpace().getName());
        widest = Math.max(widest, path.getMax() - path.getMin());
    }

    @Override
    public void fillPath(int windingRule) {
        colourSpaces.add(getGraphicsState().getNonStrokingColorSpace().getName());
    }

    @Override
    public void fillAndStrokePath(int windingRule) {
        fillPath(windingRule);
        strokePath();
    }

    @Override
    public void moveTo(float x, float y) {
        path = new DoubleSummaryStatistics();
        lineTo(x, y);
    }

    @Override
    public void lineTo(float x, float y) {
        path.accept(x);
        double reach = getGraphicsState().getLineWidth() / 2;
        xs.accept(x - reach);
        xs.accept(x + reach);
        ys.accept(y - reach);
        ys.accept(y + reach);
    }

    @Override
    public void curveTo(float x1, float y1, float x2, float y2, float x, float y) {
        lineTo(x, y);
    }

    @Override
    public Point2D getCurrentPoint() {
        return new Point2D.Float();
    }

    @Override
    public void closePath() {}

    @Override
    public void endPath() {}

    @Override
    public void clip(int windingRule) {
        fail("something is clipped");
    }

    @Override
    public void appendRectangle(Point2D a, Point2D b, Point2D c, Point2D d) {
        fail("a rectangle is not measured");
    }

    @Override
    public void drawImage(PDImage image) {
        fail("there is a raster image");
    }

    @Override
    public void shadingFill(COSName name) {
        fail("there is a gradient");
    }
}
