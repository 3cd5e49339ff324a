package dev.ninesix.book;

import dev.ninesix.model.Budget;
import dev.ninesix.model.Fault;
import dev.ninesix.model.NamedRules;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.constraint.Constraint;
import dev.ninesix.render.Picture;
import dev.ninesix.render.Point;
import dev.ninesix.render.Theme;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The measurements of a book: its margins, and how its pages of puzzles and of solutions are divided.
 *
 * @param inner the margin at the binding
 * @param area what the margins leave of a page
 */
record BookLayout(
        double inner,
        Point area,
        List<PictureMetrics> puzzles,
        SlotGrid puzzleSlots,
        List<PictureMetrics> solutions,
        SlotGrid solutionSlots) {

    /** Printers want half an inch clear of ink. One more point allows for a letter that overhangs its place. */
    static final double OUTER = 37;

    static final double TOP = OUTER;

    /** The footer stands in this margin, and still keeps half an inch clear. */
    static final double BOTTOM = 54;

    /** From the bottom of the area inside the margins down to the middle of the footer. */
    static final double FOOTER_DROP = 12;

    private static final List<Integer> SOLUTIONS_PER_PAGE = List.of(12, 6, 4, 2, 1);

    /** Amazon KDP asks for 3/8 in at the binding, and 1/8 in more past each of these page counts. We add 1/4 in for a thumb. */
    private static final List<Integer> THICKER_PAST = List.of(150, 300, 500, 700);

    static BookLayout of(Book book, Budget budget) {
        List<PictureMetrics> puzzles = book.items().stream()
                .map(item -> PictureMetrics.of(
                        Picture.plain(item.puzzle(), item.puzzle().givens(), Theme.PRINT, true), budget))
                .toList();
        List<PictureMetrics> solutions = book.items().stream()
                .filter(item -> book.solutions())
                .map(item -> PictureMetrics.of(solved(item), budget))
                .toList();
        return fit(book, puzzles, solutions).orElseThrow(() -> {
            String advice = Stream.concat(Stream.of(book.trim()), Stream.of(Trim.values()))
                    .flatMap(trim -> Book.PER_PAGE.reversed().stream()
                            .map(count -> new Book(book.title(), trim, count, book.solutions(), book.sections())))
                    .filter(other -> fit(other, puzzles, solutions).isPresent())
                    .findFirst()
                    .map(other -> "page " + other.trim().slug() + " with perPage " + other.perPage() + " fits")
                    .orElse("no page is large enough for these puzzles");
            return Fault.INVALID_REQUEST.at(
                    "/perPage",
                    book.perPage() + " a page on " + book.trim().slug() + " would need text under 7 pt; " + advice);
        });
    }

    /** The margin depends on the count of pages, and that on the margin, so each is tried from the narrowest. */
    private static Optional<BookLayout> fit(Book book, List<PictureMetrics> puzzles, List<PictureMetrics> solutions) {
        for (int band = 0; ; band++) {
            double inner = 45 + 9 * band;
            Point area = new Point(book.trim().width - inner - OUTER, book.trim().height - TOP - BOTTOM);
            Optional<BookLayout> fitted = SlotGrid.of(book.perPage(), area, puzzles)
                    .flatMap(slots -> SOLUTIONS_PER_PAGE.stream()
                            .flatMap(count -> SlotGrid.of(count, area, solutions).stream())
                            .findFirst()
                            .map(back -> new BookLayout(inner, area, puzzles, slots, solutions, back)));
            if (fitted.isEmpty()
                    || band == THICKER_PAST.size()
                    || new Typesetter(book, fitted.get()).pages().size() <= THICKER_PAST.get(band)) {
                return fitted;
            }
        }
    }

    /** A solution is small, so it keeps the regions and drops the clues. */
    private static Picture solved(Book.Item item) {
        Puzzle puzzle = item.puzzle();
        Puzzle bare = new Puzzle(
                NamedRules.UNNAMED,
                puzzle.geometry(),
                puzzle.givens(),
                puzzle.constraints().stream().filter(Constraint::replacesBoxes).toList());
        return Picture.plain(bare, Objects.requireNonNullElse(item.solution(), puzzle.givens()), Theme.PRINT, false);
    }
}
