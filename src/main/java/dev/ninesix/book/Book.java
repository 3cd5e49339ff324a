package dev.ninesix.book;

import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Puzzle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is to be printed. Its texts have passed {@link Typeface#check}.
 *
 * @param solutions whether they follow at the back
 */
public record Book(String title, Trim trim, int perPage, boolean solutions, List<Section> sections) {
    public static final int MOST_PUZZLES = 500;

    /** The contents have one page. */
    public static final int MOST_SECTIONS = 36;

    public static final List<Integer> PER_PAGE = List.of(1, 2, 4, 6);

    /** The tips stand on the page that opens it, under its rules. */
    public record Section(String title, List<String> tips, List<Item> items) {}

    /**
     * One puzzle.
     *
     * @param solution absent when it must not be printed
     * @param label what stands beside its number, such as its difficulty
     */
    public record Item(Puzzle puzzle, @Nullable Board solution, String label) {}

    /** Refuses a layout that would break a printer's minima, and names one that fits. */
    public void check(Budget budget) {
        BookLayout.of(this, budget);
    }

    /** The whole file, or an exception: nothing is handed out page by page. */
    public byte[] toPdf(Budget budget) {
        return PdfWriter.write(title, trim, new Typesetter(this, BookLayout.of(this, budget)).pages(), budget);
    }

    List<Item> items() {
        return sections.stream().flatMap(section -> section.items.stream()).toList();
    }
}
