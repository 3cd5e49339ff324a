package dev.ninesix.book;

import dev.ninesix.render.Paint;
import dev.ninesix.render.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** A book's pages as they are filled from the top down, with their margins and footers. */
final class PageFlow {
    static final double BODY = 11;
    private static final double LEADING = 1.4;

    final List<BookPage> pages = new ArrayList<>();

    /** What the margins and the footer leave of a page. */
    final Point area;

    private final double inner;
    private final PrintSize print;
    private @Nullable String footer;
    private double y;

    /** @param inner the margin at the binding */
    PageFlow(PageSize page, double inner, PrintSize print) {
        this.inner = inner;
        this.print = print;
        this.area = new Point(
                page.width() - inner - BookPage.MARGIN, page.height() - 2 * BookPage.MARGIN - 2.4 * print.text(9));
    }

    BookPage page() {
        return pages.getLast();
    }

    /** Odd pages lie on the right, so their binding is on the left and their number on the right. */
    void newPage(@Nullable String name) {
        boolean odd = pages.size() % 2 == 0;
        pages.add(new BookPage(new Point(odd ? inner : BookPage.MARGIN, BookPage.MARGIN)));
        footer = name;
        y = 0;
        if (name != null) {
            double size = print.text(9);
            String fitted = Typeface.REGULAR.fit(name, size, area.x() - 4 * size);
            Point line = new Point(odd ? area.x() : 0, area.y() + 1.8 * size);
            if (odd) {
                page().writeUpTo(line, fitted + "   " + pages.size(), size, BookPage.GREY);
            } else {
                page().write(line, pages.size() + "   " + fitted, Typeface.REGULAR, size, BookPage.GREY);
            }
        }
    }

    /** Goes on to the next page unless this much is left of this one. */
    void keepTogether(double height) {
        if (y > 0 && y + height > area.y()) {
            newPage(footer);
        }
    }

    /** Takes this much of the page, and returns its top left corner. */
    Point take(double height) {
        keepTogether(height);
        y += height;
        return new Point(0, y - height);
    }

    void skip(double height) {
        y += y == 0 ? 0 : height;
    }

    void moveTo(double top) {
        y = Math.max(0, top);
    }

    /** @param regular the size of its text in regular print, here and below */
    double height(List<String> paragraphs, double regular) {
        double size = print.text(regular);
        return paragraphs.stream()
                .mapToDouble(text ->
                        (Typeface.REGULAR.wrap(text, size, area.x()).size() * LEADING + 0.5) * size)
                .sum();
    }

    void heading(String text, double regular) {
        skip(print.text(regular) * 0.8);
        keepTogether(height(List.of(text), regular) + 3 * print.text(BODY));
        lines(text, Typeface.BOLD, regular, false, BookPage.BLACK);
    }

    void paragraph(String text, double regular) {
        lines(text, Typeface.REGULAR, regular, false, BookPage.BLACK);
    }

    void lines(String text, Typeface face, double regular, boolean centred, Paint paint) {
        double size = print.text(regular);
        for (String line : face.wrap(text, size, area.x())) {
            Point start = take(size * LEADING)
                    .plus(centred ? (area.x() - face.width(line, size)) / 2 : 0, size * LEADING / 2);
            page().write(start, line, face, size, paint);
        }
        y += print.text(Math.min(regular, BODY)) / 2;
    }

    /** Sets a line of the contents, and returns what later writes its page number. */
    IntConsumer contentsLine(String title) {
        double size = print.text(BODY);
        Point start = take(1.9 * size).plus(0, size);
        BookPage page = page();
        String fitted = Typeface.REGULAR.fit(title, size, area.x() - 4 * size);
        page.write(start, fitted, Typeface.REGULAR, size, BookPage.BLACK);
        double dots = (area.x() - 3 * size - Typeface.REGULAR.width(fitted, size)) / Typeface.REGULAR.width(" .", size);
        page.writeUpTo(start.plus(area.x() - 2.4 * size, 0), " .".repeat((int) dots), size, BookPage.GREY);
        return number -> page.writeUpTo(start.plus(area.x(), 0), String.valueOf(number), size, BookPage.BLACK);
    }
}
