package dev.ninesix.api.setting;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.ninesix.api.common.BodyExample;
import dev.ninesix.api.common.GenerateRequest;
import dev.ninesix.api.common.GivesHelp;
import dev.ninesix.api.common.MinutesRange;
import dev.ninesix.api.common.PuzzleRequest;
import dev.ninesix.api.common.PuzzleResolver;
import dev.ninesix.api.common.RequestChecks;
import dev.ninesix.api.common.SubjectRequest;
import dev.ninesix.api.common.Tags;
import dev.ninesix.api.http.Cost;
import dev.ninesix.api.http.RouteCost;
import dev.ninesix.document.Binder;
import dev.ninesix.document.PuzzleDocument;
import dev.ninesix.document.PuzzleInput;
import dev.ninesix.generate.FinishGoal;
import dev.ninesix.generate.Finisher;
import dev.ninesix.generate.Generated;
import dev.ninesix.generate.Minutes;
import dev.ninesix.library.IdGenerator;
import dev.ninesix.library.StoredGrade;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.Symmetry;
import dev.ninesix.play.Analysis;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

@Path("/puzzles")
@Tag(name = Tags.SETTING)
@Consumes(MediaType.APPLICATION_JSON)
@Produces(MediaType.APPLICATION_JSON)
public class SettingResource {
    private final PuzzleResolver puzzles;

    private final IdGenerator ids;

    SettingResource(PuzzleResolver puzzles, IdGenerator ids) {
        this.puzzles = puzzles;
        this.ids = ids;
    }

    @POST
    @Path("/analyze")
    @RouteCost(Cost.COSTLY)
    @GivesHelp
    @Operation(
            summary = "Say what a draft needs",
            description =
                    "With no solution, the parts that clash. With several, their count, what each cell can be, and what to add. With one, its grade and the parts that are spare.")
    @BodyExample(
            name = "a first cage",
            body = "{puzzle: {type: killer, constraints: [{kind: cage, cells: [R1C1, R1C2], sum: 17}]}}")
    public Uni<AnalysisResponse> analyze(SubjectRequest request, @Context RoutingContext http) {
        return puzzles.search(request, http, true, (subject, budget) -> {
            Puzzle draft = subject.puzzle();
            return AnalysisResponse.of(Analysis.of(draft, budget), draft.geometry());
        });
    }

    @POST
    @Path("/complete")
    @RouteCost(Cost.COSTLY)
    @Operation(
            summary = "Finish a draft",
            description =
                    "Keeps its clues and givens, and adds the givens that make it unique at a difficulty. Nothing is stored.")
    @BodyExample(
            name = "a thermometer with no givens",
            body =
                    "{puzzle: {type: thermo, constraints: [{kind: thermo, cells: [R1C1, R2C2, R3C3, R4C4]}]}, difficulty: hard}")
    public Uni<FinishedPuzzle> complete(CompleteRequest request, @Context RoutingContext http) {
        String seed = Objects.requireNonNullElseGet(request.seed(), ids::nextSeed);

        return puzzles.search(request, http, false, (subject, budget) -> {
            Generated made = Finisher.finish(subject.puzzle(), request.goal(), seed, budget);
            return new FinishedPuzzle(
                    PuzzleDocument.of(made.puzzle()), Objects.requireNonNull(StoredGrade.of(made.grade())), seed);
        });
    }

    @Schema(description = "A draft with its new givens, and its grade. It can be sent back as a `puzzle`.")
    public record FinishedPuzzle(
            @JsonUnwrapped PuzzleDocument puzzle,
            @JsonUnwrapped StoredGrade grade,

            @Schema(description = "Gives these givens again.")
            String seed) {}

    @Schema(description = "A draft to finish.")
    public record CompleteRequest(
            @Schema(implementation = PuzzleInput.class) @JsonProperty(required = true)
            Puzzle puzzle,

            @Schema(
                    description =
                            "By default a draft that is unique stays as it is, and any other becomes medium if it can.")
            @Nullable
            Difficulty difficulty,

            @Schema(description = "Of the givens. The default is `asymmetric`.") @Nullable
            Symmetry symmetry,

            @Schema(description = "The most givens that it may have, your own included.", minimum = "0") @Nullable
            Integer maxGivens,

            @JsonUnwrapped MinutesRange time,

            @Schema(description = "True gives a total to each cage that has none.") @Nullable
            Boolean fillSums,

            @Schema(description = "Any text. The default is a random one.", maxLength = GenerateRequest.LONGEST_SEED)
            @Binder.TextOrNumber
            @Nullable
            String seed)
            implements PuzzleRequest {
        public CompleteRequest {
            RequestChecks.storable("seed", seed, GenerateRequest.LONGEST_SEED);
            RequestChecks.range("maxGivens", maxGivens, 0, 256);
        }

        FinishGoal goal() {
            return new FinishGoal(
                    difficulty,
                    Objects.requireNonNullElse(symmetry, Symmetry.ASYMMETRIC),
                    maxGivens,
                    Minutes.of(time.minMinutes(), time.maxMinutes()),
                    Boolean.TRUE.equals(fillSums));
        }
    }
}
