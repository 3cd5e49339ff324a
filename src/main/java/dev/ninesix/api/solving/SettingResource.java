package dev.ninesix.api.solving;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.ninesix.api.common.GenerateRequest;
import dev.ninesix.api.common.GenerateRequest.MinutesRange;
import dev.ninesix.api.common.GivesHelp;
import dev.ninesix.api.common.PuzzleRequest;
import dev.ninesix.api.common.PuzzleRequest.SubjectRequest;
import dev.ninesix.api.common.PuzzleResolver;
import dev.ninesix.api.common.RequestChecks;
import dev.ninesix.api.http.Cost;
import dev.ninesix.api.http.LanguageChooser;
import dev.ninesix.api.http.RouteCost;
import dev.ninesix.document.Binder;
import dev.ninesix.document.PuzzleDocument;
import dev.ninesix.generate.Finisher;
import dev.ninesix.generate.Finisher.FinishGoal;
import dev.ninesix.generate.Generated;
import dev.ninesix.library.IdGenerator;
import dev.ninesix.library.StoredGrade;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Minutes;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.Symmetry;
import dev.ninesix.play.Analysis;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

@Path("/puzzles")
@Consumes(MediaType.APPLICATION_JSON)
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
    public Uni<AnalysisResponse> analyze(SubjectRequest request, RoutingContext http) {
        return puzzles.search(request, http, true, (subject, budget) -> {
            Puzzle draft = subject.puzzle();
            return AnalysisResponse.of(Analysis.of(draft, budget), draft.geometry(), LanguageChooser.of(http));
        });
    }

    @POST
    @Path("/complete")
    @RouteCost(Cost.COSTLY)
    public Uni<FinishedPuzzle> complete(CompleteRequest request, RoutingContext http) {
        String seed = Objects.requireNonNullElseGet(request.seed(), ids::nextSeed);

        return puzzles.search(request, http, false, (subject, budget) -> {
            Generated made = Finisher.finish(subject.puzzle(), request.goal(), seed, budget);
            return new FinishedPuzzle(
                    PuzzleDocument.of(made.puzzle()), Objects.requireNonNull(StoredGrade.of(made.grade())), seed);
        });
    }

    public record FinishedPuzzle(
            @JsonUnwrapped PuzzleDocument puzzle,
            @JsonUnwrapped StoredGrade grade,
            String seed) {}

    public record CompleteRequest(
            Puzzle puzzle,
            @Nullable Difficulty difficulty,
            @Nullable Symmetry symmetry,
            @Nullable Integer maxGivens,
            @JsonUnwrapped MinutesRange time,
            @Nullable Boolean fillSums,
            @Binder.TextOrNumber @Nullable String seed)
            implements PuzzleRequest {
        public CompleteRequest {
            RequestChecks.storable("seed", seed, GenerateRequest.LONGEST_SEED);
            RequestChecks.range("maxGivens", maxGivens, 0, SquareGrid.MOST_CELLS);
        }

        FinishGoal goal() {
            Symmetry pattern = Objects.requireNonNullElse(symmetry, Symmetry.ASYMMETRIC);
            Minutes minutes = Minutes.of(time.minMinutes(), time.maxMinutes());
            return new FinishGoal(difficulty, pattern, maxGivens, minutes, Boolean.TRUE.equals(fillSums));
        }
    }
}
