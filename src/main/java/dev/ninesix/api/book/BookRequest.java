package dev.ninesix.api.book;

import dev.ninesix.api.common.GenerateRequest;
import dev.ninesix.api.common.PuzzleSection;
import dev.ninesix.api.common.RequestChecks;
import dev.ninesix.book.Book;
import dev.ninesix.book.PageSize;
import dev.ninesix.book.PrintSize;
import dev.ninesix.book.Typeface;
import dev.ninesix.language.Language;
import dev.ninesix.model.Refusal;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

public record BookRequest(
        String title,
        @Nullable String subtitle,
        @Nullable String author,
        @Nullable String copyright,
        @Nullable String introduction,
        @Nullable String page,
        @Nullable Boolean largePrint,
        @Nullable Integer perPage,
        @Nullable String seed,
        @Nullable Boolean solutions,
        List<SectionRequest> sections,
        @Nullable String language) {
    static final int LONGEST_TITLE = 100;
    static final int LONGEST_COPYRIGHT = 2000;
    static final int LONGEST_INTRODUCTION = 10_000;

    /** It leaves room for a section's number in the seed of a batch. */
    static final int LONGEST_SEED = 60;

    public BookRequest {
        title = Objects.requireNonNull(line("title", title));
        subtitle = line("subtitle", subtitle);
        author = line("author", author);
        RequestChecks.legible("copyright", copyright, LONGEST_COPYRIGHT);
        RequestChecks.legible("introduction", introduction, LONGEST_INTRODUCTION);
        RequestChecks.storable("seed", seed, LONGEST_SEED);
        checkPerPage(perPage);
        PuzzleSection.check(sections, "book", Book.MOST_SECTIONS, Book.MOST_PUZZLES);
    }

    /** A text of one line, as it will be printed. */
    static @Nullable String line(String field, @Nullable String text) {
        RequestChecks.legible(field, text, LONGEST_TITLE);
        return text == null ? null : Typeface.check(text, "/" + field);
    }

    /** The book without its sections. */
    Book emptyBook(Language chosen) {
        Book.FrontMatter front = new Book.FrontMatter(
                title,
                subtitle,
                author,
                paragraphs(copyright, "/copyright"),
                paragraphs(introduction, "/introduction"));
        PageSize size = page == null ? PageSize.A4 : PageSize.parse(page);
        PrintSize print = Boolean.TRUE.equals(largePrint) ? PrintSize.LARGE : PrintSize.REGULAR;
        return new Book(front, size, print, !Boolean.FALSE.equals(solutions), chosen, List.of());
    }

    int perPageOf(SectionRequest section) {
        return Objects.requireNonNullElse(section.perPage, Objects.requireNonNullElse(perPage, 1));
    }

    private static List<String> paragraphs(@Nullable String text, String pointer) {
        return Stream.ofNullable(text)
                .flatMap(String::lines)
                .filter(line -> !line.isBlank())
                .map(line -> Typeface.check(line.strip().replace('\t', ' '), pointer))
                .toList();
    }

    private static void checkPerPage(@Nullable Integer perPage) {
        if (perPage != null && !Book.PER_PAGE.contains(perPage)) {
            throw RequestChecks.invalid("perPage", "perPage is " + Refusal.choices(Book.PER_PAGE) + ", not " + perPage);
        }
    }

    public record SectionRequest(
            @Nullable String title,
            @Nullable GenerateRequest generate,
            @Nullable Integer count,
            @Nullable List<String> puzzleIds,
            @Nullable Integer perPage)
            implements PuzzleSection {
        public SectionRequest {
            title = line("title", title);
            checkPerPage(perPage);
        }
    }
}
