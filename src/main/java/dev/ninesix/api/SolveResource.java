package dev.ninesix.api;

import dev.ninesix.api.request.Inputs;
import dev.ninesix.api.request.SolveRequest;
import dev.ninesix.api.response.SolveResponse;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Puzzle;
import dev.ninesix.play.Engine;
import dev.ninesix.runtime.SearchPool;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/puzzles")
@Tag(name = Tags.PUZZLES)
@Consumes(MediaType.APPLICATION_JSON)
@Produces(MediaType.APPLICATION_JSON)
public class SolveResource {
    private final Inputs inputs;
    private final Subjects subjects;
    private final SearchPool searches;

    SolveResource(Inputs inputs, Subjects subjects, SearchPool searches) {
        this.inputs = inputs;
        this.subjects = subjects;
        this.searches = searches;
    }

    @POST
    @Path("/solve")
    @Operation(
            operationId = "solve",
            summary = "Solve a puzzle",
            description =
                    "Solves onward from the board, if there is one, and counts solutions. A puzzle with none is no error.")
    @RequestBody(content = @Content(schema = @Schema(ref = "SolveRequest")))
    public Uni<SolveResponse> solve(byte[] body, @Context RoutingContext http) {
        SolveRequest request = SolveRequest.read(body, inputs);
        return subjects.resolve(request.puzzle(), http).chain(subject -> {
            Board board = request.board().on(subject.puzzle());
            return subjects.beforeSpoiling(subject, http)
                    .chain(() -> searches.run(budget -> solve(subject.puzzle(), board, request.countLimit(), budget)));
        });
    }

    private static SolveResponse solve(Puzzle puzzle, Board board, int countLimit, Budget budget) {
        // A board that overwrites a given would otherwise be solved as another puzzle.
        if (!puzzle.conflicts(board).isEmpty()) {
            return SolveResponse.UNSOLVABLE;
        }
        return SolveResponse.of(Engine.solve(puzzle.withGivens(board.over(puzzle.givens())), countLimit, budget));
    }
}
