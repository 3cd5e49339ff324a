package dev.ninesix.api;

import dev.ninesix.api.request.BrowseQuery;
import dev.ninesix.api.request.Inputs;
import dev.ninesix.api.response.PuzzlePage;
import dev.ninesix.api.response.StoredPuzzleResponse;
import dev.ninesix.document.Field;
import dev.ninesix.library.Browse;
import dev.ninesix.library.Library;
import dev.ninesix.runtime.Database;
import dev.ninesix.runtime.ProblemException;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.UriInfo;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.ParameterIn;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestResponse;

@Path("/puzzles")
@Tag(name = Tags.LIBRARY)
@Produces(MediaType.APPLICATION_JSON)
public class LibraryResource {
    private final Subjects subjects;
    private final Library library;
    private final Database database;
    private final Operator operator;

    LibraryResource(Subjects subjects, Library library, Database database, Operator operator) {

        this.subjects = subjects;
        this.library = library;
        this.database = database;
        this.operator = operator;
    }

    @GET
    @Operation(
            operationId = "listPuzzles",
            summary = "Browse the library",
            description = "Listed puzzles, newest first. Pages neither skip nor repeat while puzzles are added.")
    @Parameter(name = "type", in = ParameterIn.QUERY, schema = @Schema(type = SchemaType.STRING), example = "classic")
    @Parameter(name = "difficulty", in = ParameterIn.QUERY, schema = @Schema(type = SchemaType.STRING))
    @Parameter(
            name = "limit",
            in = ParameterIn.QUERY,
            description = "A page holds at most " + BrowseQuery.HIGHEST_LIMIT + ".",
            schema = @Schema(type = SchemaType.INTEGER, minimum = "1", defaultValue = "" + BrowseQuery.USUAL_LIMIT))
    @Parameter(
            name = "cursor",
            in = ParameterIn.QUERY,
            description = "The `nextCursor` of the page before.",
            schema = @Schema(type = SchemaType.STRING))
    public Uni<RestResponse<PuzzlePage>> browse(UriInfo uri) {
        Browse browse = BrowseQuery.read(uri);
        return database.call(() -> library.browse(browse)).map(page -> Cached.never(PuzzlePage.of(page)));
    }

    @GET
    @Path("/{id}")
    @Operation(operationId = "getPuzzle", summary = "Get a stored puzzle")
    @Parameter(
            name = "includeSolution",
            in = ParameterIn.QUERY,
            schema = @Schema(type = SchemaType.BOOLEAN, defaultValue = "false"))
    public Uni<RestResponse<StoredPuzzleResponse>> get(
            @PathParam("id") String id, UriInfo uri, @Context RoutingContext http) {
        boolean withSolution = Inputs.query(uri, List.of("includeSolution"))
                .get("includeSolution")
                .orElse(Field::bool, false);
        return subjects.stored(id, http)
                .call(stored -> withSolution
                        ? subjects.beforeSpoiling(stored, http)
                        : Uni.createFrom().voidItem())
                .map(stored -> Cached.puzzle(stored, withSolution, http));
    }

    @DELETE
    @Path("/{id}")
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
        return subjects.stored(id, http).chain(stored -> {
            if (stored.challenge().isPresent()) {
                throw new ProblemException(
                        409,
                        "challenge-is-fixed",
                        "a daily or a weekly is the same for everyone for good, and cannot be deleted");
            }
            return database.call(() -> library.delete(id)).replaceWithVoid();
        });
    }
}
