package dev.ninesix.api.library;

import dev.ninesix.api.common.CacheHeaders;
import dev.ninesix.api.common.GenerateRequest.MinutesRange;
import dev.ninesix.api.common.GivesHelp;
import dev.ninesix.api.common.HelpGate;
import dev.ninesix.api.common.OperatorKey;
import dev.ninesix.api.common.PageQuery;
import dev.ninesix.api.common.PuzzleExtras;
import dev.ninesix.api.common.PuzzleExtras.ExtrasQuery;
import dev.ninesix.api.common.PuzzleResolver;
import dev.ninesix.api.common.RequestChecks;
import dev.ninesix.api.common.StoredPuzzleResponse;
import dev.ninesix.api.http.Cost;
import dev.ninesix.api.http.RequestMetrics;
import dev.ninesix.api.http.RouteCost;
import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.library.ListingChoice;
import dev.ninesix.library.Page;
import dev.ninesix.library.Provenance;
import dev.ninesix.library.PuzzleRepository;
import dev.ninesix.library.PuzzleRepository.LibraryFilter;
import dev.ninesix.library.StoredPuzzle;
import dev.ninesix.library.SubmissionService;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Puzzle;
import dev.ninesix.runtime.Database;
import dev.ninesix.runtime.ProblemException;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import java.time.Clock;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

@Path("/puzzles")
public class LibraryResource {
    private final PuzzleResolver puzzles;
    private final PuzzleRepository library;
    private final Database database;
    private final SubmissionService submissions;
    private final OperatorKey operator;
    private final HelpGate help;
    private final Clock clock;

    LibraryResource(
            PuzzleResolver puzzles,
            PuzzleRepository library,
            Database database,
            SubmissionService submissions,
            OperatorKey operator,
            HelpGate help,
            Clock clock) {
        this.puzzles = puzzles;
        this.library = library;
        this.database = database;
        this.submissions = submissions;
        this.operator = operator;
        this.help = help;
        this.clock = clock;
    }

    @GET
    @RouteCost(Cost.CHEAP)
    public Uni<PuzzlePage> listPuzzles(@BeanParam BrowseQuery query, RoutingContext http) {
        PuzzleExtras extras = new PuzzleExtras(operator.isHeldBy(http), false, null);
        return database.call(() -> library.browse(
                        query.filter(), query.page().after(), query.page().items()))
                .map(page -> PuzzlePage.of(page, extras));
    }

    @GET
    @Path("/{id}")
    @RouteCost(Cost.CHEAP)
    @GivesHelp
    public Uni<RestResponse<StoredPuzzleResponse>> getPuzzle(
            @PathParam("id") String id, @BeanParam ExtrasQuery query, RoutingContext http) {
        PuzzleExtras extras = query.extras(operator.isHeldBy(http), http);
        return puzzles.stored(id, http)
                .chain(stored -> help.give(
                        extras.solution(), stored, http, Uni.createFrom().item(stored)))
                .map(stored -> CacheHeaders.of(
                        extras.seed() ? CacheHeaders.NEVER : HelpGate.cacheControl(extras.solution(), stored),
                        StoredPuzzleResponse.of(stored, extras)));
    }

    @POST
    @RouteCost(Cost.COSTLY)
    @Consumes(MediaType.APPLICATION_JSON)
    @SecurityRequirement(name = OperatorKey.SCHEME)
    public Uni<RestResponse<StoredPuzzleResponse>> addPuzzle(SetterRequest request, RoutingContext http) {
        RequestMetrics.tag(http, request.puzzle().type());
        Provenance.Handmade credit = new Provenance.Handmade(request.title(), request.author());
        return submissions
                .accept(request.puzzle(), credit, ListingChoice.of(request.listed()))
                .map(accepted -> {
                    StoredPuzzleResponse body = StoredPuzzleResponse.of(accepted.puzzle(), PuzzleExtras.NONE);
                    RestResponse.Status status =
                            accepted.isNew() ? RestResponse.Status.CREATED : RestResponse.Status.OK;
                    return RestResponse.ResponseBuilder.create(status, body)
                            .header(HttpHeaders.LOCATION, "/puzzles/" + body.id())
                            .build();
                });
    }

    @DELETE
    @Path("/{id}")
    @RouteCost(Cost.CHEAP)
    @SecurityRequirement(name = OperatorKey.SCHEME)
    public Uni<Void> deletePuzzle(@PathParam("id") String id) {
        return puzzles.storedOrHidden(id).chain(stored -> {
            if (stored.isOpenChallengeAt(clock.instant())) {
                throw new ProblemException(
                        409,
                        "challenge-is-fixed",
                        "a daily or a weekly is the same for everyone while it is open; delete it once it has closed");
            }
            return database.call(() -> library.remove(stored)).replaceWithVoid();
        });
    }

    @PATCH
    @Path("/{id}")
    @RouteCost(Cost.CHEAP)
    @Consumes(MediaType.APPLICATION_JSON)
    @SecurityRequirement(name = OperatorKey.SCHEME)
    public Uni<ListingRequest> setListed(@PathParam("id") String id, ListingRequest request) {
        return puzzles.storedOrHidden(id)
                .chain(stored -> database.call(() -> {
                    boolean changed = stored.challenge().isEmpty() && library.setListed(stored, request.listed());
                    if (!changed && request.listed()) {
                        throw new ProblemException(
                                409,
                                "puzzle-in-use",
                                "a daily or a weekly is never listed, nor is a puzzle that is set as one");
                    }
                    return request;
                }));
    }

    @Schema(name = "Listing")
    public record ListingRequest(Boolean listed) {}

    public record PuzzlePage(
            List<StoredPuzzleResponse> items, @Nullable String nextCursor) {
        static PuzzlePage of(Page<StoredPuzzle> page, PuzzleExtras extras) {
            return new PuzzlePage(
                    page.items().stream()
                            .map(stored -> StoredPuzzleResponse.of(stored, extras))
                            .toList(),
                    page.nextCursor());
        }
    }

    public record BrowseQuery(
            @QueryParam("type") @Nullable PuzzleType type,
            @QueryParam("difficulty") @Nullable Difficulty difficulty,
            @BeanParam PageQuery page,
            @QueryParam("size") @Nullable Integer size,
            @BeanParam MinutesRange time) {
        public LibraryFilter filter() {
            return new LibraryFilter(type, difficulty, size, time.minMinutes(), time.maxMinutes());
        }
    }

    public record SetterRequest(
            Puzzle puzzle,
            @Nullable String title,
            @Nullable String author,
            @Nullable Boolean listed) {
        private static final int LONGEST_CREDIT = 200;

        public SetterRequest {
            RequestChecks.legible("title", title, LONGEST_CREDIT);
            RequestChecks.legible("author", author, LONGEST_CREDIT);
        }
    }
}
