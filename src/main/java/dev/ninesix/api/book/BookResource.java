package dev.ninesix.api.book;

import dev.ninesix.api.common.BodyExample;
import dev.ninesix.api.common.CacheHeaders;
import dev.ninesix.api.common.GenerateRequest;
import dev.ninesix.api.common.ListingPolicy;
import dev.ninesix.api.common.PuzzleResolver;
import dev.ninesix.api.common.Tags;
import dev.ninesix.api.http.Admission;
import dev.ninesix.api.http.ClientQuota;
import dev.ninesix.api.http.Cost;
import dev.ninesix.api.http.RouteCost;
import dev.ninesix.api.picture.StyleQuery;
import dev.ninesix.book.Book;
import dev.ninesix.book.Typeface;
import dev.ninesix.catalog.Catalog;
import dev.ninesix.catalog.PuzzleSpec;
import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.generate.Order;
import dev.ninesix.language.Language;
import dev.ninesix.library.BatchGenerator;
import dev.ninesix.library.BatchPlan;
import dev.ninesix.library.IdGenerator;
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
@Tag(name = Tags.FILES)
public class BookResource {
    private static final String PDF = "application/pdf";

    private final BatchGenerator generator;
    private final PuzzleResolver puzzles;
    private final SearchPool searches;
    private final ListingPolicy listing;
    private final IdGenerator ids;
    private final Clock clock;

    BookResource(
            BatchGenerator generator,
            PuzzleResolver puzzles,
            SearchPool searches,
            ListingPolicy listing,
            IdGenerator ids,
            Clock clock) {
        this.generator = generator;
        this.puzzles = puzzles;
        this.searches = searches;
        this.listing = listing;
        this.ids = ids;
        this.clock = clock;
    }

    /** Where a section's puzzles come from: as many of them as are asked for. */
    private record SectionSource(String title, List<String> tips, IntFunction<Uni<List<Book.Item>>> items) {}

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
    @BodyExample(
            name = "a booklet",
            body =
                    "{title: Winter Killers, page: 6x9in, perPage: 2, seed: vol-1, sections: [{title: Warm-up, generate: {type: killer, difficulty: easy}, count: 4}]}")
    public Uni<RestResponse<byte[]>> print(BookRequest request, @Context RoutingContext http) {
        String seed = Objects.requireNonNullElseGet(request.seed(), ids::nextSeed);
        List<SectionSource> sources = IntStream.range(0, request.sections().size())
                .mapToObj(i -> source(request.sections().get(i), i, seed, http))
                .toList();
        ClientQuota quota = Admission.of(http).quota();
        // A puzzle of each section shows a layout to be too tight before the rest are made. Those are charged even if
        // it is.
        quota.oweForItems(sources.size());
        return gather(request, sources, 1)
                .call(sample -> searches.runInBatch(budget -> {
                    sample.check(budget);
                    return sample;
                }))
                .invoke(() -> quota.oweForItems(request.sections().stream()
                                .mapToInt(BookRequest.SectionRequest::length)
                                .sum()
                        - sources.size()))
                .chain(() -> gather(request, sources, Book.MOST_PUZZLES))
                .chain(book -> searches.runInBatch(book::toPdf))
                .map(pdf -> CacheHeaders.file(CacheHeaders.NEVER, pdf, PDF)
                        .header("Content-Disposition", "attachment; filename=\"book.pdf\"")
                        .build());
    }

    private static Uni<Book> gather(BookRequest request, List<SectionSource> sources, int most) {
        return Multi.createFrom()
                .iterable(sources)
                .onItem()
                .transformToUniAndConcatenate(source ->
                        source.items.apply(most).map(items -> new Book.Section(source.title, source.tips, items)))
                .collect()
                .asList()
                .map(request::with);
    }

    private SectionSource source(BookRequest.SectionRequest section, int index, String seed, RoutingContext http) {
        String pointer = "/sections/" + index;
        GenerateRequest generate = section.generate();
        if (generate == null) {
            return new SectionSource(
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
        PuzzleSpec spec = generate.spec();
        BatchPlan plan = new BatchPlan(
                () -> order(spec, pointer + "/generate"),
                Catalog.formerKeys(spec),
                Objects.requireNonNullElse(generate.seed(), seed + "/" + index),
                0,
                section.length(),
                listing.decide(generate.listed(), false, http));
        PuzzleType type = Objects.requireNonNullElse(spec.type(), PuzzleType.CLASSIC);
        return new SectionSource(
                Objects.requireNonNullElse(section.title(), Language.ENGLISH.title(type.title())),
                Language.ENGLISH.numbered(type.tipsKey()),
                most -> generator
                        .<StoredPuzzle>generate(plan.atMost(most), () -> {}, (number, puzzle) -> puzzle)
                        .collect()
                        .asList()
                        .map(made -> made.stream()
                                .flatMap(List::stream)
                                .sorted(Comparator.comparing(
                                        StoredPuzzle::minutes, Comparator.nullsFirst(Comparator.naturalOrder())))
                                .map(stored -> item(stored, pointer))
                                .toList()));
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
                        spec.maxMinutes()));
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

    private Book.Item item(StoredPuzzle stored, String pointer) {
        boolean open = stored.isOpenChallengeAt(clock.instant());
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
