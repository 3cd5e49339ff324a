package dev.ninesix.api;

import dev.ninesix.api.request.BoardRequest;
import dev.ninesix.api.request.Inputs;
import dev.ninesix.api.response.ValidateResponse;
import dev.ninesix.library.StoredPuzzle;
import dev.ninesix.model.Board;
import dev.ninesix.model.Puzzle;
import dev.ninesix.play.Judge;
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
public class ValidateResource {
    private final Inputs inputs;
    private final Subjects subjects;
    private final SearchPool searches;

    ValidateResource(Inputs inputs, Subjects subjects, SearchPool searches) {
        this.inputs = inputs;
        this.subjects = subjects;
        this.searches = searches;
    }

    @POST
    @Path("/validate")
    @Operation(
            operationId = "validate",
            summary = "Judge a puzzle or a board",
            description =
                    "Without a board it says whether the puzzle is sound, and grades it. With one it says whether the board is solved or can still be finished.")
    @RequestBody(content = @Content(schema = @Schema(ref = "BoardRequest")))
    public Uni<ValidateResponse> validate(byte[] body, @Context RoutingContext http) {
        BoardRequest request = BoardRequest.read(body, inputs);
        return subjects.resolve(request.puzzle(), http)
                .chain(subject -> request.board().isPresent()
                        ? judgeBoard(subject, request.board().on(subject.puzzle()), http)
                        : judgePuzzle(subject));
    }

    private Uni<ValidateResponse> judgePuzzle(Subject subject) {
        StoredPuzzle stored = subject.stored();
        if (stored != null && stored.unique()) {
            return Uni.createFrom().item(ValidateResponse.ofUnique(stored));
        }
        Puzzle puzzle = subject.puzzle();
        boolean open = stored != null && stored.grade() == null;
        return searches.run(budget -> ValidateResponse.of(Judge.puzzle(puzzle, open, budget), puzzle.geometry()));
    }

    private Uni<ValidateResponse> judgeBoard(Subject subject, Board board, RoutingContext http) {
        Puzzle puzzle = subject.puzzle();
        // Telling a dead end from an open road gives a digit away, whichever of the two it is.
        boolean tells = subject.stored() != null
                && !board.over(puzzle.givens()).isFull()
                && puzzle.conflicts(board).isEmpty();
        Uni<Void> allowed = tells
                ? subjects.beforeSpoiling(subject, http)
                : Uni.createFrom().voidItem();
        return allowed.chain(() ->
                searches.run(budget -> ValidateResponse.of(Judge.board(puzzle, board, budget), puzzle.geometry())));
    }
}
