package dev.ninesix.book;

import dev.ninesix.render.Paint;
import dev.ninesix.render.Point;
import dev.ninesix.render.Shape;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Fills a book's pages: the title and contents, each section's rules and puzzles, and the solutions. */
final class Typesetter {
    private static final Paint BLACK = Paint.fill("#000000");
    private static final Paint GREY = Paint.fill("#505050");
    private static final double BODY = 11;
    private static final double LEADING = 1.4;

    private final Book book;
    private final BookLayout layout;
    private final Point area;
    private final List<BookPage> pages = new ArrayList<>();
    private double y;

    Typesetter(Book book, BookLayout layout) {
        this.book = book;
        this.layout = layout;
        this.area = layout.area();
    }

    List<BookPage> pages() {
        turn(null);
        y = area.y() * 0.28;
        centred(book.title(), Typeface.BOLD, book.title().length() > 50 ? 20 : 30, BLACK);
        y += BODY;
        centred(book.items().size() + (book.items().size() == 1 ? " puzzle" : " puzzles"), Typeface.REGULAR, 14, GREY);
        turn(null);
        paragraph("Contents", Typeface.BOLD, 20);
        BookPage contents = pages.getLast();
        Map<Integer, String> starts = new TreeMap<>();
        int first = 0;
        for (Book.Section section : book.sections()) {
            starts.put(pages.size() + 1, section.title());
            opening(section, first);
            grids(
                    section.title(),
                    layout.puzzleSlots(),
                    layout.puzzles(),
                    first,
                    first + section.items().size(),
                    Book.Item::label);
            first += section.items().size();
        }
        if (book.solutions()) {
            starts.put(pages.size() + 1, "Solutions");
            grids(
                    "Solutions",
                    layout.solutionSlots(),
                    layout.solutions(),
                    0,
                    first,
                    item -> item.solution() == null ? "withheld for now" : "");
        }
        list(starts, contents);
        return pages;
    }

    private void list(Map<Integer, String> starts, BookPage contents) {
        double line = 44;
        for (Map.Entry<Integer, String> start : starts.entrySet()) {
            contents.text()
                    .add(label(
                            0,
                            line,
                            Typeface.REGULAR.fit(start.getValue(), BODY, area.x() - 40),
                            Typeface.REGULAR,
                            BODY,
                            BLACK));
            contents.text().add(endingAt(area.x(), line, start.getKey().toString(), BODY, BLACK));
            line += Math.min(2 * BODY, (area.y() - 44) / starts.size());
        }
    }

    /** A rule that only some of the puzzles have names them. */
    private void opening(Book.Section section, int first) {
        turn(section.title());
        y = area.y() * 0.1;
        paragraph(section.title(), Typeface.BOLD, 22);
        Map<String, List<Integer>> rules = new LinkedHashMap<>();
        for (int i = first; i < first + section.items().size(); i++) {
            for (String rule : layout.puzzles().get(i).picture().rules()) {
                rules.computeIfAbsent(rule, unseen -> new ArrayList<>()).add(i + 1);
            }
        }
        subheading("Rules");
        rules.forEach((rule, numbers) -> paragraph(
                rule
                        + (numbers.size() == section.items().size()
                                ? ""
                                : " (" + (numbers.size() == 1 ? "Puzzle " : "Puzzles ") + ranges(numbers) + ")"),
                Typeface.REGULAR,
                BODY));
        if (!section.tips().isEmpty()) {
            subheading("Tips");
            section.tips().forEach(tip -> paragraph(tip, Typeface.REGULAR, BODY));
        }
    }

    private void grids(
            String footer,
            SlotGrid slots,
            List<PictureMetrics> pictures,
            int from,
            int to,
            Function<Book.Item, String> labels) {
        List<Book.Item> items = book.items();
        for (int i = from; i < to; i++) {
            if ((i - from) % slots.count() == 0) {
                turn(footer);
            }
            PictureMetrics metrics = pictures.get(i);
            double scale = slots.scale(metrics);
            Point span = metrics.span().times(scale);
            Point centre = slots.corner((i - from) % slots.count())
                    .plus(slots.slot().x() / 2, (slots.slot().y() + SlotGrid.HEADING) / 2);
            pages.getLast()
                    .pictures()
                    .add(new BookPage.PlacedPicture(
                            metrics.picture(), centre.minus(metrics.middle().times(scale)), scale));
            Point heading = centre.minus(span.times(0.5)).plus(0, -SlotGrid.HEADING / 2);
            pages.getLast()
                    .text()
                    .add(label(heading.x(), heading.y(), String.valueOf(i + 1), Typeface.BOLD, 12, BLACK));
            pages.getLast()
                    .text()
                    .add(endingAt(
                            heading.x() + span.x(),
                            heading.y(),
                            Typeface.REGULAR.fit(labels.apply(items.get(i)), 9, span.x() - 28),
                            9,
                            GREY));
        }
    }

    /** Odd pages lie on the right, so their binding is on the left and their number on the right. */
    private void turn(@Nullable String footer) {
        boolean odd = pages.size() % 2 == 0;
        pages.add(new BookPage(odd ? layout.inner() : BookLayout.OUTER, new ArrayList<>(), new ArrayList<>()));
        y = 0;
        if (footer != null) {
            String name = Typeface.REGULAR.fit(footer, 9, area.x() - 40);
            double line = area.y() + BookLayout.FOOTER_DROP;
            pages.getLast()
                    .text()
                    .add(
                            odd
                                    ? endingAt(area.x(), line, name + "   " + pages.size(), 9, GREY)
                                    : label(0, line, pages.size() + "   " + name, Typeface.REGULAR, 9, GREY));
        }
    }

    private void subheading(String text) {
        y += BODY;
        paragraph(text, Typeface.BOLD, 13);
    }

    private void paragraph(String text, Typeface face, double size) {
        for (String line : face.wrap(text, size, area.x())) {
            if (y + size * LEADING > area.y()) {
                turn("");
            }
            pages.getLast().text().add(label(0, y + size * LEADING / 2, line, face, size, BLACK));
            y += size * LEADING;
        }
        y += BODY / 2;
    }

    private void centred(String text, Typeface face, double size, Paint paint) {
        for (String line : face.wrap(text, size, area.x())) {
            pages.getLast()
                    .text()
                    .add(new Shape.Label(new Point(area.x() / 2, y), line, size, face == Typeface.BOLD, false, paint));
            y += size * LEADING;
        }
    }

    private static Shape endingAt(double x, double y, String text, double size, Paint paint) {
        return label(x - Typeface.REGULAR.width(text, size), y, text, Typeface.REGULAR, size, paint);
    }

    private static Shape label(double x, double y, String text, Typeface face, double size, Paint paint) {
        return new Shape.Label(new Point(x, y), text, size, face == Typeface.BOLD, true, paint);
    }

    /** Such as "1–4, 7". */
    private static String ranges(List<Integer> numbers) {
        List<String> parts = new ArrayList<>();
        for (int start = 0, end = 1; end <= numbers.size(); end++) {
            if (end == numbers.size() || numbers.get(end) != numbers.get(end - 1) + 1) {
                parts.add(numbers.get(start) + (end - start > 1 ? "–" + numbers.get(end - 1) : ""));
                start = end;
            }
        }
        return String.join(", ", parts);
    }
}
