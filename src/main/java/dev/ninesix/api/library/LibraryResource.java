package dev.ninesix.api.library;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.ninesix.api.common.BodyExample;
import dev.ninesix.api.common.CacheHeaders;
import dev.ninesix.api.common.ExtrasQuery;
import dev.ninesix.api.common.GivesHelp;
import dev.ninesix.api.common.HelpGate;
import dev.ninesix.api.common.MinutesRange;
import dev.ninesix.api.common.OperatorKey;
import dev.ninesix.api.common.PageQuery;
import dev.ninesix.api.common.PuzzleExtras;
import dev.ninesix.api.common.PuzzleResolver;
import dev.ninesix.api.common.RequestChecks;
import dev.ninesix.api.common.StoredPuzzleResponse;
import dev.ninesix.api.common.Tags;
import dev.ninesix.api.http.Cost;
import dev.ninesix.api.http.RequestMetrics;
import dev.ninesix.api.http.RouteCost;
import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.document.PuzzleInput;
import dev.ninesix.library.LibraryFilter;
import dev.ninesix.library.ListingChoice;
import dev.ninesix.library.Page;
import dev.ninesix.library.Provenance;
import dev.ninesix.library.PuzzleRepository;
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
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import java.time.Clock;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

@Path("/puzzles")
@Tag(name = Tags.LIBRARY)
@Produces(MediaType.APPLICATION_JSON)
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
    @Operation(
            summary = "Browse the library",
            description =
                    "Listed puzzles, newest first, and never a daily or a weekly. Pages neither skip nor repeat while puzzles are added.")
    public Uni<PuzzlePage> listPuzzles(@BeanParam BrowseQuery query, @Context RoutingContext http) {
        PuzzleExtras extras = new PuzzleExtras(operator.isHeldBy(http), false, false);
        return database.call(() -> library.browse(
                        query.filter(), query.page().after(), query.page().items()))
                .map(page -> PuzzlePage.of(page, extras));
    }

    @GET
    @Path("/{id}")
    @RouteCost(Cost.CHEAP)
    @GivesHelp
    @Operation(summary = "Get a stored puzzle")
    public Uni<RestResponse<StoredPuzzleResponse>> getPuzzle(
            @PathParam("id") String id, @BeanParam ExtrasQuery query, @Context RoutingContext http) {
        PuzzleExtras extras = query.extras(operator.isHeldBy(http));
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
    @Operation(
            summary = "Store a setter's puzzle",
            description = "It is verified and graded first, and refused with a 422 unless it is valid.")
    @APIResponse(
            responseCode = "201",
            description = "Stored. `Location` has its address.",
            content = @Content(schema = @Schema(implementation = StoredPuzzleResponse.class)))
    @APIResponse(responseCode = "200", description = "It was there already, and keeps its title and author.")
    @BodyExample(name = "a thermo", body = "{puzzle: " + BodyExample.THERMO_PUZZLE + ", title: First warmth}")
    public Uni<RestResponse<StoredPuzzleResponse>> addPuzzle(SetterRequest request, @Context RoutingContext http) {
        RequestMetrics.tag(http, request.puzzle().type());
        return submissions
                .accept(
                        request.puzzle(),
                        new Provenance.Handmade(request.title(), request.author()),
                        ListingChoice.of(request.listed()))
                .map(accepted -> RestResponse.ResponseBuilder.create(
                                accepted.isNew() ? RestResponse.Status.CREATED : RestResponse.Status.OK,
                                StoredPuzzleResponse.of(accepted.puzzle(), PuzzleExtras.NONE))
                        .header(
                                HttpHeaders.LOCATION,
                                "/puzzles/" + accepted.puzzle().id())
                        .build());
    }

    @DELETE
    @Path("/{id}")
    @RouteCost(Cost.CHEAP)
    @Produces(MediaType.WILDCARD)
    @SecurityRequirement(name = OperatorKey.SCHEME)
    @Operation(
            summary = "Delete a puzzle",
            description =
                    "Its attempts and its leaderboard go with it. A daily or a weekly can be deleted before it opens, and once it has closed.")
    @APIResponse(responseCode = "204", description = "Deleted.")
    @APIResponse(responseCode = "409", description = "It is a daily or a weekly that is still open.")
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
    @Operation(
            summary = "List or unlist a puzzle",
            description = "An unlisted puzzle is still found by its id. A daily or a weekly is never listed.")
    @BodyExample(name = "unlist it", body = "{listed: false}")
    @APIResponse(responseCode = "200", description = "As it is now.")
    @APIResponse(responseCode = "409", description = "It is a daily or a weekly, or is set as one.")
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

    @Schema(name = "Listing", description = "Whether GET /puzzles shows a puzzle, and `next` may give it.")
    public record ListingRequest(
            @JsonProperty(required = true) Boolean listed) {}

    @Schema(description = "Listed puzzles, newest first.")
    public record PuzzlePage(
            List<StoredPuzzleResponse> items,

            @Schema(description = "Send it as `cursor` for the next page. The last page has none.") @Nullable
            String nextCursor) {

        static PuzzlePage of(Page<StoredPuzzle> page, PuzzleExtras extras) {
            return new PuzzlePage(
                    page.items().stream()
                            .map(stored -> StoredPuzzleResponse.of(stored, extras))
                            .toList(),
                    page.nextCursor());
        }
    }

    public record BrowseQuery(
            @QueryParam("type") @Schema(examples = "classic") @Nullable
            PuzzleType type,

            @QueryParam("difficulty") @Nullable Difficulty difficulty,
            @BeanParam PageQuery page,

            @QueryParam("size") @Schema(description = "The side of a sudoku, or the number of hexagons.") @Nullable
            Integer size,

            @BeanParam MinutesRange time) {
        public LibraryFilter filter() {
            return new LibraryFilter(type, difficulty, size, time.minMinutes(), time.maxMinutes());
        }
    }

    @Schema(description = "A puzzle that a person has set.")
    public record SetterRequest(
            @Schema(implementation = PuzzleInput.class) @JsonProperty(required = true)
            Puzzle puzzle,

            @Schema(maxLength = LONGEST_CREDIT) @Nullable String title,
            @Schema(maxLength = LONGEST_CREDIT) @Nullable String author,

            @Schema(
                    description =
                            "False keeps a new puzzle out of GET /puzzles, so that only those with its id see it. A stored one stays as it is, unless this is true.")
            @Nullable
            Boolean listed) {
        private static final int LONGEST_CREDIT = 200;

        public SetterRequest {
            RequestChecks.legible("title", title, LONGEST_CREDIT);
            RequestChecks.legible("author", author, LONGEST_CREDIT);
        }
    }
}
