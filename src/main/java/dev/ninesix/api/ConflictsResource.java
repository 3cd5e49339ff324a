package dev.ninesix.api;

import dev.ninesix.api.http.RequestMetrics;
import dev.ninesix.api.request.FeedbackRequest;
import dev.ninesix.api.request.Inputs;
import dev.ninesix.api.request.PuzzleRef;
import dev.ninesix.api.response.ConflictsResponse;
import dev.ninesix.model.Board;
import dev.ninesix.model.Puzzle;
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

/** Called on every keystroke of a game, so it runs no search and waits for none. */
@Path("/puzzles/conflicts")
@Tag(name = Tags.PUZZLES)
public class ConflictsResource {
    private final Inputs inputs;
    private final Subjects subjects;

    ConflictsResource(Inputs inputs, Subjects subjects) {
        this.inputs = inputs;
        this.subjects = subjects;
    }

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(
            operationId = "conflicts",
            summary = "Find the cells in conflict",
            description =
                    "Blames filled cells for the rules that they already break, never by comparison with a solution. The board may hold the player's entries alone.")
    @RequestBody(content = @Content(schema = @Schema(ref = "ConflictsRequest")))
    public Uni<ConflictsResponse> conflicts(byte[] body, @Context RoutingContext http) {
        FeedbackRequest request = FeedbackRequest.read(body, inputs);
        // Each stage of a Uni carries the request's context along, at a cost, so the common case has none.
        if (request.puzzle() instanceof PuzzleRef.Inline(Puzzle puzzle)) {
            RequestMetrics.tag(http, puzzle.type());
            return Uni.createFrom().item(judge(request, puzzle));
        }
        return subjects.resolve(request.puzzle(), http).map(subject -> judge(request, subject.puzzle()));
    }

    private static ConflictsResponse judge(FeedbackRequest request, Puzzle puzzle) {
        Board board = request.board().requiredOn(puzzle);
        return request.judges(puzzle, board) ? ConflictsResponse.of(puzzle, board) : ConflictsResponse.NOT_JUDGED;
    }
}
