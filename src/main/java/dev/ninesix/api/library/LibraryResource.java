package dev.ninesix.api.library;

import dev.ninesix.api.common.Cached;
import dev.ninesix.api.common.Operator;
import dev.ninesix.api.common.PuzzleResolver;
import dev.ninesix.api.common.Queries;
import dev.ninesix.api.common.StoredPuzzleResponse;
import dev.ninesix.api.common.Tags;
import dev.ninesix.api.http.Cost;
import dev.ninesix.api.http.RequestMetrics;
import dev.ninesix.api.http.RouteCost;
import dev.ninesix.library.Backfill;
import dev.ninesix.library.Library;
import dev.ninesix.library.Provenance;
import dev.ninesix.library.Setters;
import dev.ninesix.runtime.Database;
import dev.ninesix.runtime.ProblemException;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import java.util.function.Supplier;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

@Path("/puzzles")
@Tag(name = Tags.LIBRARY)
@Produces(MediaType.APPLICATION_JSON)
public class LibraryResource {
    private final PuzzleResolver puzzles;
    private final Library library;
    private final Database database;
    private final Setters setters;
    private final Operator operator;
    private final Backfill backfill;

    LibraryResource(
            PuzzleResolver puzzles,
            Library library,
            Database database,
            Setters setters,
            Operator operator,
            Backfill backfill) {

        this.puzzles = puzzles;
        this.library = library;
        this.database = database;
        this.setters = setters;
        this.operator = operator;
        this.backfill = backfill;
    }

    @GET
    @RouteCost(Cost.CHEAP)
    @Operation(
            operationId = "listPuzzles",
            summary = "Browse the library",
            description = "Listed puzzles, newest first. Pages neither skip nor repeat while puzzles are added.")
    public Uni<RestResponse<PuzzlePage>> browse(@RestQuery @DefaultValue(Queries.WHOLE) BrowseQuery query) {
        return database.call(() -> library.browse(query.browse())).map(page -> Cached.never(PuzzlePage.of(page)));
    }

    @GET
    @Path("/{id}")
    @RouteCost(Cost.CHEAP)
    @Operation(operationId = "getPuzzle", summary = "Get a stored puzzle")
    public Uni<RestResponse<StoredPuzzleResponse>> get(
            @PathParam("id") String id,
            @RestQuery @DefaultValue(Queries.WHOLE) SolutionQuery query,
            @Context RoutingContext http) {
        boolean withSolution = Boolean.TRUE.equals(query.includeSolution());
        return puzzles.stored(id, http)
                .call(stored -> puzzles.permit(withSolution, stored, http))
                .chain(backfill::timed)
                .map(stored -> Cached.puzzle(stored, withSolution, http));
    }

    @POST
    @RouteCost(Cost.COSTLY)
    @Consumes(MediaType.APPLICATION_JSON)
    @SecurityRequirement(name = Operator.SCHEME)
    @Operation(
            operationId = "addPuzzle",
            summary = "Store a setter's puzzle",
            description = "It is verified and graded first, and refused with a 422 unless it is valid.")
    @RequestBody(content = @Content(schema = @Schema(implementation = SetterRequest.class)))
    @APIResponse(
            responseCode = "201",
            description = "Stored. `Location` has its address.",
            content = @Content(schema = @Schema(implementation = StoredPuzzleResponse.class)))
    @APIResponse(
            responseCode = "200",
            description = "It was there already, and keeps its title and author.",
            content = @Content(schema = @Schema(implementation = StoredPuzzleResponse.class)))
    public Uni<RestResponse<StoredPuzzleResponse>> add(Supplier<SetterRequest> body, @Context RoutingContext http) {
        operator.check(http.request().getHeader(Operator.HEADER));
        SetterRequest request = body.get();
        RequestMetrics.tag(http, request.puzzle().type());
        return setters.accept(
                        request.puzzle(),
                        new Provenance.Handmade(request.title(), request.author()),
                        !Boolean.FALSE.equals(request.listed()))
                .map(accepted -> RestResponse.ResponseBuilder.create(
                                accepted.isNew() ? RestResponse.Status.CREATED : RestResponse.Status.OK,
                                StoredPuzzleResponse.of(accepted.puzzle()))
                        .header(
                                HttpHeaders.LOCATION,
                                "/puzzles/" + accepted.puzzle().id())
                        .build());
    }

    @DELETE
    @Path("/{id}")
    @RouteCost(Cost.CHEAP)
    @Produces(MediaType.WILDCARD)
    @SecurityRequirement(name = Operator.SCHEME)
    @Operation(
            operationId = "deletePuzzle",
            summary = "Delete a puzzle",
            description =
                    "Its attempts and its leaderboard go with it. A daily or a weekly never changes, so deleting one is a 409.")
    @APIResponse(responseCode = "204", description = "Deleted.")
    @APIResponse(responseCode = "409", description = "It is a daily or a weekly.")
    public Uni<Void> delete(@PathParam("id") String id, @Context RoutingContext http) {
        operator.check(http.request().getHeader(Operator.HEADER));
        return puzzles.stored(id, http).chain(stored -> {
            if (stored.challenge().isPresent()) {
                throw new ProblemException(
                        409,
                        "challenge-is-fixed",
                        "a daily or a weekly is the same for everyone for good, and cannot be deleted");
            }
            return database.call(() -> library.delete(id)).replaceWithVoid();
        });
    }

    @RegisterForReflection
    public record SolutionQuery(
            @Schema(defaultValue = "false") @Nullable Boolean includeSolution) {}
}
