package dev.ninesix.api.book;

import dev.ninesix.api.common.Downloads;
import dev.ninesix.api.common.GenerateRequest;
import dev.ninesix.api.common.ListingPolicy;
import dev.ninesix.api.common.PuzzleResolver;
import dev.ninesix.api.http.Admission;
import dev.ninesix.api.http.Cost;
import dev.ninesix.api.http.RouteCost;
import dev.ninesix.api.http.Tab;
import dev.ninesix.api.picture.StyleQuery;
import dev.ninesix.book.Book;
import dev.ninesix.book.Typeface;
import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.generate.Order;
import dev.ninesix.language.Language;
import dev.ninesix.library.Ids;
import dev.ninesix.library.Series;
import dev.ninesix.library.StoredPuzzle;
import dev.ninesix.model.Refusal;
import dev.ninesix.model.message.Term;
import dev.ninesix.runtime.SearchPool;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.time.Clock;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestResponse;

@Path("/books")
@Tag(name = Downloads.TAG)
public class BookResource {
    private static final String PDF = "application/pdf";

    private final Series series;
    private final PuzzleResolver puzzles;
    private final SearchPool searches;
    private final ListingPolicy listing;
    private final Ids ids;
    private final Clock clock;

    BookResource(
            Series series, PuzzleResolver puzzles, SearchPool searches, ListingPolicy listing, Ids ids, Clock clock) {
        this.series = series;
        this.puzzles = puzzles;
        this.searches = searches;
        this.listing = listing;
        this.ids = ids;
        this.clock = clock;
    }

    /** Where a section's puzzles come from: as many of them as are asked for. */
    private record Source(String title, List<String> tips, IntFunction<Uni<List<Book.Item>>> items) {}

    @POST
    @RouteCost(Cost.BATCH)
    @Consumes(MediaType.APPLICATION_JSON)
    @Produces(PDF)
    @Operation(
            operationId = "printBook",
            summary = "Print a book",
            description =
                    "A PDF that is ready for a press: a title page, each section's rules and puzzles, and the solutions. It comes whole, or as an error.")
    @APIResponse(
            responseCode = "200",
            description = "The book.",
            content = @Content(mediaType = PDF, schema = @Schema(type = SchemaType.STRING, format = "binary")))
    public Uni<RestResponse<byte[]>> print(BookRequest request, @Context RoutingContext http) {
        String seed = Objects.requireNonNullElseGet(request.seed(), ids::nextSeed);
        List<Source> sources = IntStream.range(0, request.sections().size())
                .mapToObj(i -> source(request.sections().get(i), i, seed, http))
                .toList();
        Tab tab = Admission.of(http).tab();
        // A puzzle of each section shows a layout to be too tight before the rest are made.
        return gather(request, sources, 1)
                .call(sample -> searches.runInBatch(budget -> {
                    sample.check(budget);
                    return sample;
                }))
                .invoke(() -> tab.oweForItems(request.sections().stream()
                        .mapToInt(BookRequest.SectionRequest::length)
                        .sum()))
                .chain(() -> gather(request, sources, Book.MOST_PUZZLES))
                .chain(book -> searches.runInBatch(book::toPdf))
                .map(pdf -> Downloads.uncached(pdf, PDF)
                        .header("Content-Disposition", "attachment; filename=\"book.pdf\"")
                        .build());
    }

    private static Uni<Book> gather(BookRequest request, List<Source> sources, int most) {
        return Multi.createFrom()
                .iterable(sources)
                .onItem()
                .transformToUniAndConcatenate(source ->
                        source.items.apply(most).map(items -> new Book.Section(source.title, source.tips, items)))
                .collect()
                .asList()
                .map(request::with);
    }

    private Source source(BookRequest.SectionRequest section, int index, String seed, RoutingContext http) {
        String pointer = "/sections/" + index;
        GenerateRequest generate = section.generate();
        if (generate == null) {
            return new Source(
                    Objects.requireNonNullElse(section.title(), "Part " + (index + 1)),
                    List.of(),
                    most -> Multi.createFrom()
                            .range(0, Math.min(most, section.length()))
                            .onItem()
                            .transformToUniAndConcatenate(
                                    i -> puzzles.stored(section.ids().get(i), pointer + "/puzzleIds/" + i, http)
                                            .map(stored -> item(stored, pointer + "/puzzleIds/" + i)))
                            .collect()
                            .asList());
        }
        Order order;
        try {
            order = generate.order();
        } catch (Refusal refused) {
            throw refused.under(pointer + "/generate");
        }
        PuzzleType type = (PuzzleType) order.type();
        String own = Objects.requireNonNullElse(generate.seed(), seed + "/" + index);
        boolean listed = listing.decide(generate.listed(), false, http);
        return new Source(
                Objects.requireNonNullElse(section.title(), Language.ENGLISH.title(type.title())),
                Language.ENGLISH.numbered(type.tipsKey()),
                most -> series.<StoredPuzzle>generate(
                                new Series.Plan(order, own, 0, Math.min(most, section.length()), listed),
                                () -> {},
                                (number, puzzle) -> puzzle)
                        .collect()
                        .asList()
                        .map(made -> made.stream()
                                .flatMap(List::stream)
                                .sorted(Comparator.comparing(
                                        StoredPuzzle::minutes, Comparator.nullsFirst(Comparator.naturalOrder())))
                                .map(stored -> item(stored, pointer))
                                .toList()));
    }

    private Book.Item item(StoredPuzzle stored, String pointer) {
        boolean open = stored.challenge()
                .filter(challenge -> challenge.isOpenAt(clock.instant()))
                .isPresent();
        String label = Stream.of(
                        StyleQuery.credit(stored),
                        stored.grade() == null
                                ? "Open"
                                : Language.ENGLISH.title(
                                        Term.name("difficulty." + stored.grade().difficulty())))
                .filter(Objects::nonNull)
                .collect(Collectors.joining(" · "));
        return new Book.Item(stored.puzzle(), open ? null : stored.solution(), Typeface.check(label, pointer));
    }
}
