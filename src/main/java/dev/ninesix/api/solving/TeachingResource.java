package dev.ninesix.api.solving;

import dev.ninesix.api.common.BoardRequest;
import dev.ninesix.api.common.GivesHelp;
import dev.ninesix.api.common.PuzzleResolver;
import dev.ninesix.api.http.Cost;
import dev.ninesix.api.http.LanguageChooser;
import dev.ninesix.api.http.RouteCost;
import dev.ninesix.document.PuzzleDocument;
import dev.ninesix.language.Language;
import dev.ninesix.model.Geometry;
import dev.ninesix.model.Puzzle;
import dev.ninesix.play.CandidateMode;
import dev.ninesix.play.Hint;
import dev.ninesix.play.Walkthrough;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.Objects;

@Path("/puzzles")
@Consumes(MediaType.APPLICATION_JSON)
public class TeachingResource {
    private final PuzzleResolver puzzles;

    TeachingResource(PuzzleResolver puzzles) {
        this.puzzles = puzzles;
    }

    @POST
    @Path("/candidates")
    @RouteCost(Cost.COSTLY)
    @GivesHelp
    public Uni<CandidatesResponse> candidates(BoardRequest request, RoutingContext http) {
        CandidateMode mode = Objects.requireNonNullElse(request.mode(), CandidateMode.CONFLICTS);
        boolean helps = mode == CandidateMode.SOLUTIONS;
        return puzzles.search(
                request.withoutNotes(),
                http,
                helps,
                (subject, budget) ->
                        new CandidatesResponse(mode.candidates(subject.puzzle(), subject.board(), budget)));
    }

    @POST
    @Path("/hint")
    @RouteCost(Cost.COSTLY)
    @GivesHelp
    public Uni<HintResponse> hint(BoardRequest request, RoutingContext http) {
        return puzzles.search(request.withoutMode(), http, true, (subject, budget) -> {
            Hint hint = Hint.of(subject.puzzle(), subject.board(), request.notesOn(subject.puzzle()), budget);
            Geometry geometry = subject.puzzle().geometry();
            Language language = LanguageChooser.of(http);
            return new HintResponse(
                    PuzzleDocument.names(hint.mistakes(), geometry),
                    StepResponse.of(hint.steps(), geometry, language),
                    PuzzleDocument.names(hint.noteMistakes(), geometry),
                    language.sentences(hint.nudges()));
        });
    }

    @POST
    @Path("/walkthrough")
    @RouteCost(Cost.COSTLY)
    @GivesHelp
    public Uni<WalkthroughResponse> walkthrough(BoardRequest request, RoutingContext http) {
        return puzzles.search(request.withoutMode(), http, true, (subject, budget) -> {
            Puzzle puzzle = subject.puzzle();
            Walkthrough found = Walkthrough.of(puzzle, subject.board(), request.notesOn(puzzle), budget);
            return new WalkthroughResponse(
                    found.solved(), StepResponse.of(found.steps(), puzzle.geometry(), LanguageChooser.of(http)));
        });
    }

    public record HintResponse(
            List<String> mistakes, List<StepResponse> steps, List<String> noteMistakes, List<String> nudges) {}

    public record CandidatesResponse(List<List<Integer>> candidates) {}

    public record WalkthroughResponse(boolean solved, List<StepResponse> steps) {}
}
