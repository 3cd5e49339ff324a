package dev.ninesix.api.book;

import dev.ninesix.api.common.PuzzleResolver;
import dev.ninesix.api.files.PictureResource.StyleQuery;
import dev.ninesix.api.http.LanguageChooser;
import dev.ninesix.book.Book;
import dev.ninesix.book.Book.TypeGuide;
import dev.ninesix.book.PrintedPuzzle;
import dev.ninesix.book.Typeface;
import dev.ninesix.catalog.Catalog;
import dev.ninesix.catalog.PuzzleSpec;
import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.generate.Generated;
import dev.ninesix.generate.Generator;
import dev.ninesix.language.Language;
import dev.ninesix.library.StoredGrade;
import dev.ninesix.library.StoredPuzzle;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Family;
import dev.ninesix.model.Message;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.Term;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives stored puzzles as they are printed, with the names of their types and a guide to each. */
@Singleton
record PrintedPuzzleSource(PuzzleResolver puzzles, Clock clock) {
    private static final int EXAMPLE_SIZE = 6;

    /** @param pointer that of the list in the request */
    Uni<List<PrintedPuzzle>> find(List<String> ids, String pointer, Language language, RoutingContext http) {
        return puzzles.stored(ids, pointer, http).map(found -> of(found, pointer, language));
    }

    List<PrintedPuzzle> of(List<StoredPuzzle> all, String pointer, Language language) {
        return IntStream.range(0, all.size())
                .mapToObj(i -> of(all.get(i), pointer + "/" + i, language))
                .toList();
    }

    private PrintedPuzzle of(StoredPuzzle stored, String pointer, Language language) {
        String credit = StyleQuery.credit(stored);
        StoredGrade grade = stored.grade();
        stored.puzzle().constraints().stream()
                .flatMap(clue -> Stream.ofNullable(clue.text()))
                .forEach(text -> Typeface.check(text, pointer));
        Board solution = stored.isOpenChallengeAt(clock.instant()) ? null : stored.solution();
        List<Term> names =
                types(stored.puzzle()).stream().map(PuzzleType::title).toList();
        Term level = Term.name(grade == null ? "book.ungraded" : "difficulty." + grade.difficulty());
        String printed = credit == null ? null : Typeface.check(credit, pointer);
        return new PrintedPuzzle(stored.puzzle(), solution, stored.unique(), names, level, printed, language);
    }

    /** Refuses at once a language whose script no font has. */
    static Language language(@Nullable String asked, RoutingContext http) {
        Language language = LanguageChooser.of(http, asked);
        Typeface.check(language.sentence("book.any-solution"), "/language");
        return language;
    }

    /** The examples have a fixed seed, so every book has the same ones. */
    static Map<Term, TypeGuide> guides(Book book, Budget budget) {
        Set<Term> named = book.puzzles().stream()
                .flatMap(puzzle -> puzzle.types().stream())
                .collect(Collectors.toSet());
        return Catalog.types().stream()
                .filter(type -> named.contains(type.title()))
                .collect(Collectors.toMap(PuzzleType::title, type -> guide(type, book.language(), budget)));
    }

    private static TypeGuide guide(PuzzleType type, Language language, Budget budget) {
        boolean hexagons = type.family() == Family.SHESTOKU;
        boolean small = !hexagons && type.offers().stream().anyMatch(offer -> offer.size() == EXAMPLE_SIZE);
        Integer size = hexagons ? Integer.valueOf(10) : small ? Integer.valueOf(EXAMPLE_SIZE) : null;
        PuzzleSpec spec =
                new PuzzleSpec(type, Difficulty.EASY, size, null, null, List.of(), null, hexagons ? true : null);
        Generated example = Generator.generate(Catalog.resolve(spec), "example", budget);
        // That remark is about a screen, which checks a board.
        List<Message> remarks = type.furtherRules().stream()
                .filter(rule -> !rule.key().equals("rule.shestoku-judged"))
                .toList();
        return new TypeGuide(remarks, language.numbered(type.tipsKey()), example.puzzle(), example.solution());
    }

    /** By its rules, since a mix or a setter's puzzle has more than its own type names. */
    private static List<PuzzleType> types(Puzzle puzzle) {
        if (puzzle.geometry().family() == Family.SHESTOKU) {
            return List.of(PuzzleType.SHESTOKU);
        }
        PuzzleType single = Catalog.naming(puzzle.constraints(), puzzle.grid());
        if (single != PuzzleType.CUSTOM) {
            return List.of(single);
        }
        List<PuzzleType> parts = Catalog.types().stream()
                .filter(type ->
                        type != PuzzleType.CLASSIC && puzzle.constraints().containsAll(type.implied()))
                .filter(type -> !type.implied().isEmpty()
                        || type.recipe().kinds().stream().anyMatch(puzzle::has))
                .toList();
        boolean covered = puzzle.constraints().stream()
                .allMatch(clue ->
                        parts.stream().anyMatch(type -> type.recipe().allKinds().contains(clue.kind())));
        return covered ? parts : List.of();
    }
}
