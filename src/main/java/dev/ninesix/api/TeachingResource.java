package dev.ninesix.api;

import dev.ninesix.api.request.BoardRequest;
import dev.ninesix.api.response.CandidatesResponse;
import dev.ninesix.api.response.HintResponse;
import dev.ninesix.api.response.WalkthroughResponse;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Puzzle;
import dev.ninesix.play.Candidates;
import dev.ninesix.play.Hint;
import dev.ninesix.play.Walkthrough;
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
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/puzzles")
@Tag(name = Tags.TEACHING)
@Consumes(MediaType.APPLICATION_JSON)
@Produces(MediaType.APPLICATION_JSON)
public class TeachingResource {

    private final Subjects subjects;
    private final SearchPool searches;

    TeachingResource(Subjects subjects, SearchPool searches) {

        this.subjects = subjects;
        this.searches = searches;
    }

    @POST
    @Path("/candidates")
    @Operation(
            operationId = "candidates",
            summary = "Fill in the pencil marks",
            description = "For each empty cell, the values that would raise no conflict. It gives nothing else away.")
    public Uni<CandidatesResponse> candidates(BoardRequest request, @Context RoutingContext http) {
        return teach(
                request,
                http,
                false,
                (puzzle, board, budget) -> new CandidatesResponse(Candidates.of(puzzle, board, budget)));
    }

    @POST
    @Path("/hint")
    @Operation(
            operationId = "hint",
            summary = "Get a hint",
            description = "Points at wrong entries first. If there are none, it explains the next placement.")
    public Uni<HintResponse> hint(BoardRequest request, @Context RoutingContext http) {
        return teach(
                request,
                http,
                true,
                (puzzle, board, budget) -> HintResponse.of(Hint.of(puzzle, board, budget), puzzle.geometry()));
    }

    @POST
    @Path("/walkthrough")
    @Operation(
            operationId = "walkthrough",
            summary = "Explain the whole solve",
            description = "A step that logic does not force has the technique `trial`.")
    public Uni<WalkthroughResponse> walkthrough(BoardRequest request, @Context RoutingContext http) {
        return teach(
                request,
                http,
                true,
                (puzzle, board, budget) ->
                        WalkthroughResponse.of(Walkthrough.of(puzzle, board, budget), puzzle.geometry()));
    }

    private <T> Uni<T> teach(BoardRequest request, RoutingContext http, boolean spoils, Lesson<T> lesson) {
        return subjects.hold(request, http)
                .call(subject -> subjects.permit(spoils, subject.stored(), http))
                .chain(subject -> searches.run(budget -> lesson.give(subject.puzzle(), subject.board(), budget)));
    }

    private interface Lesson<T> {
        T give(Puzzle puzzle, Board board, Budget budget);
    }
}
