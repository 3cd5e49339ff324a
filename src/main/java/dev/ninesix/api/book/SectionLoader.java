package dev.ninesix.api.book;

import dev.ninesix.api.common.GenerateRequest;
import dev.ninesix.api.common.ListingPolicy;
import dev.ninesix.book.Book;
import dev.ninesix.book.PrintedPuzzle;
import dev.ninesix.catalog.Catalog;
import dev.ninesix.catalog.PuzzleSpec;
import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.generate.Order;
import dev.ninesix.language.Language;
import dev.ninesix.library.BatchGenerator;
import dev.ninesix.library.BatchPlan;
import dev.ninesix.model.Refusal;
import dev.ninesix.model.message.Term;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntFunction;

/** Gets the puzzles of a book's sections: stored ones by their ids, and others from the generator. */
@Singleton
record SectionLoader(BatchGenerator generator, PrintedPuzzleSource source, ListingPolicy listing) {

    /**
     * Checks a section at once, and returns what loads up to some number of its puzzles.
     *
     * @param pay runs before each search
     */
    IntFunction<Uni<Book.Section>> prepare(
            BookRequest book, int index, String seed, Runnable pay, RoutingContext http) {
        BookRequest.SectionRequest section = book.sections().get(index);
        String pointer = "/sections/" + index;
        GenerateRequest generate = section.generate();
        Term usualTitle = generate == null
                ? Term.name("book.part", Term.number(index + 1))
                : Objects.requireNonNullElse(generate.spec().type(), PuzzleType.CLASSIC)
                        .title();
        String title = Objects.requireNonNullElse(section.title(), Language.ENGLISH.title(usualTitle));
        Function<List<PrintedPuzzle>, Book.Section> fill =
                puzzles -> new Book.Section(title, book.perPageOf(section), puzzles);
        if (generate == null) {
            return most -> source.find(section.ids().stream().limit(most).toList(), pointer + "/puzzleIds", http)
                    .map(fill);
        }
        PuzzleSpec spec = generate.spec();
        BatchPlan plan = new BatchPlan(
                () -> order(spec, pointer + "/generate"),
                Catalog.formerKeys(spec),
                Objects.requireNonNullElse(generate.seed(), seed + "/" + index),
                0,
                section.length(),
                listing.decide(generate.listed(), false, http));
        return most -> generator
                .quickestFirst(plan.atMost(most), pay)
                .map(made -> fill.apply(
                        made.stream().map(stored -> source.of(stored, pointer)).toList()));
    }

    /** A Shestoku has one solution wherever that is offered, since a book prints only one. */
    private static Order order(PuzzleSpec spec, String pointer) {
        if (spec.type() == PuzzleType.SHESTOKU && spec.unique() == null) {
            try {
                return Catalog.resolve(new PuzzleSpec(
                        spec.type(),
                        spec.difficulty(),
                        spec.size(),
                        spec.layout(),
                        spec.poolStyle(),
                        spec.technique(),
                        spec.mixWith(),
                        spec.symmetry(),
                        true,
                        spec.minMinutes(),
                        spec.maxMinutes(),
                        spec.maxGivens()));
            } catch (Refusal notOffered) {
                // The request is taken as it came.
            }
        }
        try {
            return Catalog.resolve(spec);
        } catch (Refusal refused) {
            throw refused.under(pointer);
        }
    }
}
