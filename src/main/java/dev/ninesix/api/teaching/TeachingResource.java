package dev.ninesix.api.teaching;

import dev.ninesix.api.common.BoardRequest;
import dev.ninesix.api.common.BodyExample;
import dev.ninesix.api.common.GivesHelp;
import dev.ninesix.api.common.PuzzleResolver;
import dev.ninesix.api.common.Tags;
import dev.ninesix.api.http.Cost;
import dev.ninesix.api.http.RouteCost;
import dev.ninesix.document.PuzzleDocument;
import dev.ninesix.language.Language;
import dev.ninesix.model.Geometry;
import dev.ninesix.model.PencilMarks;
import dev.ninesix.model.Puzzle;
import dev.ninesix.play.CandidateMode;
import dev.ninesix.play.Hint;
import dev.ninesix.play.Walkthrough;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/puzzles")
@Tag(name = Tags.TEACHING)
@Consumes(MediaType.APPLICATION_JSON)
@Produces(MediaType.APPLICATION_JSON)
public class TeachingResource {

    private final PuzzleResolver puzzles;

    TeachingResource(PuzzleResolver puzzles) {
        this.puzzles = puzzles;
    }

    @POST
    @Path("/candidates")
    @RouteCost(Cost.COSTLY)
    @GivesHelp
    @Operation(
            summary = "Fill in the pencil marks",
            description =
                    "For each empty cell, the values that would raise no conflict, those that are left at sight, or those that some solution has. Only the last gives anything away.")
    @BodyExample(name = "a classic", body = BodyExample.CLASSIC)
    @BodyExample(name = "a thermo", body = BodyExample.THERMO)
    public Uni<CandidatesResponse> candidates(BoardRequest request, @Context RoutingContext http) {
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
    @Operation(
            summary = "Get a hint",
            description =
                    "Points at wrong entries and notes first. If there are none, it explains the next placement or, with notes, the next step.")
    @BodyExample(name = "a classic", body = BodyExample.CLASSIC)
    @BodyExample(name = "a thermo", body = BodyExample.THERMO)
    public Uni<HintResponse> hint(BoardRequest request, @Context RoutingContext http) {
        return puzzles.search(request.withoutMode(), http, true, (subject, budget) -> {
            Hint hint = Hint.of(subject.puzzle(), subject.board(), request.notesOn(subject.puzzle()), budget);
            return HintResponse.of(hint, subject.puzzle().geometry());
        });
    }

    @POST
    @Path("/walkthrough")
    @RouteCost(Cost.COSTLY)
    @GivesHelp
    @Operation(
            summary = "Explain the whole solve",
            description = "A step that logic does not force has the technique `trial`.")
    @BodyExample(name = "a classic", body = BodyExample.CLASSIC)
    @BodyExample(name = "a thermo", body = BodyExample.THERMO)
    public Uni<WalkthroughResponse> walkthrough(BoardRequest request, @Context RoutingContext http) {
        return puzzles.search(request.withoutMode(), http, true, (subject, budget) -> {
            Puzzle puzzle = subject.puzzle();
            PencilMarks notes =
                    Objects.requireNonNullElse(request.notesOn(puzzle), PencilMarks.none(puzzle.cellCount()));
            return WalkthroughResponse.of(Walkthrough.of(puzzle, subject.board(), notes, budget), puzzle.geometry());
        });
    }

    @Schema(description = "What to clear, or else what to do next.")
    public record HintResponse(
            @Schema(description = "The cells to clear so that the board can be finished.")
            List<String> mistakes,

            @Schema(
                    description =
                            "With no mistakes, the steps that end in one placement or, with notes, the next one step.")
            List<StepResponse> steps,

            @Schema(description = "The cells whose notes have lost the right value. With any, there are no steps.")
            List<String> noteMistakes,

            @Schema(description = "Two sentences to show before the steps: where to look, then what to look for.")
            List<String> nudges) {

        public static HintResponse of(Hint hint, Geometry geometry) {
            return new HintResponse(
                    PuzzleDocument.names(hint.mistakes(), geometry),
                    StepResponse.of(hint.steps(), geometry),
                    PuzzleDocument.names(hint.noteMistakes(), geometry),
                    Language.ENGLISH.sentences(hint.nudges()));
        }
    }

    @Schema(description = "A player's pencil marks.")
    public record CandidatesResponse(
            @Schema(description = "For each cell, the values that the mode leaves, ascending. A filled cell has none.")
            List<List<Integer>> candidates) {}

    @Schema(description = "Every step from the board to the full grid.")
    public record WalkthroughResponse(
            @Schema(description = "False when the board cannot be finished within the notes.")
            boolean solved,

            List<StepResponse> steps) {

        public static WalkthroughResponse of(Walkthrough walkthrough, Geometry geometry) {
            return new WalkthroughResponse(walkthrough.solved(), StepResponse.of(walkthrough.steps(), geometry));
        }
    }
}
