package dev.ninesix.api.library;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ninesix.api.common.CacheHeaders;
import dev.ninesix.api.common.GenerateRequest;
import dev.ninesix.api.common.OperatorKey;
import dev.ninesix.api.common.PageQuery;
import dev.ninesix.api.common.PuzzleExtras;
import dev.ninesix.api.common.PuzzleExtras.ExtrasQuery;
import dev.ninesix.api.common.PuzzleSection;
import dev.ninesix.api.common.RequestChecks;
import dev.ninesix.api.common.SectionLoader;
import dev.ninesix.api.common.StoredPuzzleResponse;
import dev.ninesix.api.http.Admission;
import dev.ninesix.api.http.Cost;
import dev.ninesix.api.http.RouteCost;
import dev.ninesix.catalog.Catalog;
import dev.ninesix.document.Binder;
import dev.ninesix.library.IdGenerator;
import dev.ninesix.library.Pack;
import dev.ninesix.library.Pack.PackSummary;
import dev.ninesix.library.PackRepository;
import dev.ninesix.library.StoredPuzzle;
import dev.ninesix.runtime.Database;
import dev.ninesix.runtime.SearchPool;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.commons.io.function.Uncheck;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

@Path("/packs")
@Produces(MediaType.APPLICATION_JSON)
public class PackResource {
    /** A new pack reaches players within this time. */
    private static final String BRIEFLY = "public, max-age=60";

    private final PackRepository packs;
    private final SectionLoader loader;
    private final Database database;
    private final SearchPool searches;
    private final IdGenerator ids;
    private final ObjectMapper json;
    private final Clock clock;

    PackResource(
            PackRepository packs,
            SectionLoader loader,
            Database database,
            SearchPool searches,
            IdGenerator ids,
            ObjectMapper json,
            Clock clock) {
        this.packs = packs;
        this.loader = loader;
        this.database = database;
        this.searches = searches;
        this.ids = ids;
        this.json = json;
        this.clock = clock;
    }

    @GET
    @RouteCost(Cost.CHEAP)
    public Uni<RestResponse<PackPage>> listPacks(@BeanParam PageQuery query, RoutingContext http) {
        return database.call(() -> charged(http, () -> packs.page(query.after(), query.items())))
                .map(page -> CacheHeaders.of(BRIEFLY, new PackPage(page.items(), page.nextCursor())));
    }

    /** It is read and written on a search thread, which bounds how many packs are in memory at once. */
    @GET
    @Path("/{packId}")
    @RouteCost(Cost.CHEAP)
    public Uni<RestResponse<String>> getPack(
            @PathParam("packId") String id, @BeanParam ExtrasQuery query, RoutingContext http) {
        return searches.run(budget -> charged(http, () -> {
            Pack pack = database.call(() -> packs.load(id)).await().indefinitely();
            String body = Uncheck.get(
                    () -> json.writeValueAsString(PackResponse.of(pack, query.extras(false, http), clock.instant())));
            return CacheHeaders.file(CacheHeaders.LASTING, body, MediaType.APPLICATION_JSON + ";charset=UTF-8")
                    .build();
        }));
    }

    @POST
    @RouteCost(Cost.BATCH)
    @Consumes(MediaType.APPLICATION_JSON)
    @SecurityRequirement(name = OperatorKey.SCHEME)
    public Uni<RestResponse<PackSummary>> createPack(PackRequest request, RoutingContext http) {
        String seed = Objects.requireNonNullElseGet(request.seed(), ids::nextSeed);
        Runnable pay = () -> Admission.of(http).quota().oweForItems(1);
        List<Uni<Pack.PackSection>> sections = IntStream.range(
                        0, request.sections().size())
                .mapToObj(index -> {
                    PackRequest.PackSectionRequest section = request.sections().get(index);
                    return loader.prepare(section, index, seed, Catalog::resolve, pay, http)
                            .apply(section.length())
                            .map(levels -> new Pack.PackSection(section.title(), levels));
                })
                .toList();
        return SearchPool.inTurn(sections.size(), sections::get)
                .chain(filled -> database.call(() -> packs.create(request.title(), filled)))
                .map(pack -> RestResponse.ResponseBuilder.create(RestResponse.Status.CREATED, pack)
                        .header(HttpHeaders.LOCATION, "/packs/" + pack.id())
                        .build());
    }

    @DELETE
    @Path("/{packId}")
    @RouteCost(Cost.CHEAP)
    @Produces(MediaType.WILDCARD)
    @SecurityRequirement(name = OperatorKey.SCHEME)
    public Uni<Void> deletePack(@PathParam("packId") String id) {
        return database.call(() -> packs.remove(id)).replaceWithVoid();
    }

    /** A large pack is far more work than other cheap requests, so its time is owed. */
    private static <T> T charged(RoutingContext http, Supplier<T> work) {
        Admission admission = Admission.of(http);
        admission.quota().checkCredit();
        long start = System.nanoTime();
        try {
            return work.get();
        } finally {
            admission.quota().oweForTime(System.nanoTime() - start);
        }
    }

    public record PackPage(
            List<PackSummary> items, @Nullable String nextCursor) {}

    @Schema(name = "Pack")
    public record PackResponse(
            String id, String title, List<PackSectionResponse> sections, Iterable<StoredPuzzleResponse> puzzles) {
        @Schema(name = "PackSection")
        public record PackSectionResponse(@Nullable String title, int count) {}

        /** Each puzzle is made as it is written, so a pack's drawings are never in memory together. */
        static PackResponse of(Pack pack, PuzzleExtras extras, Instant now) {
            List<StoredPuzzle> all = pack.sections().stream()
                    .flatMap(section -> section.puzzles().stream())
                    .toList();
            Iterable<StoredPuzzleResponse> puzzles = () -> all.stream()
                    .map(stored -> StoredPuzzleResponse.of(
                            stored,
                            stored.isOpenChallengeAt(now) ? new PuzzleExtras(false, false, extras.drawing()) : extras))
                    .iterator();
            List<PackSectionResponse> sections = pack.sections().stream()
                    .map(section -> new PackSectionResponse(
                            section.title(), section.puzzles().size()))
                    .toList();
            return new PackResponse(pack.id(), pack.title(), sections, puzzles);
        }
    }

    public record PackRequest(
            String title, @Binder.TextOrNumber @Nullable String seed, List<PackSectionRequest> sections) {
        static final int MOST_PUZZLES = 500;
        private static final int MOST_SECTIONS = 50;
        private static final int LONGEST_TITLE = 100;

        /** It leaves room for a section's number in the seed of a batch. */
        private static final int LONGEST_SEED = 60;

        public PackRequest {
            RequestChecks.legible("title", title, LONGEST_TITLE);
            RequestChecks.storable("seed", seed, LONGEST_SEED);
            PuzzleSection.check(sections, "pack", MOST_SECTIONS, MOST_PUZZLES);
        }

        public record PackSectionRequest(
                @Nullable String title,
                @Nullable GenerateRequest generate,
                @Nullable Integer count,
                @Nullable List<String> puzzleIds)
                implements PuzzleSection {
            public PackSectionRequest {
                RequestChecks.legible("title", title, LONGEST_TITLE);
            }
        }
    }
}
