package dev.ninesix.api.response;

import dev.ninesix.document.ConstraintDocument;
import dev.ninesix.document.HexDocument;
import dev.ninesix.document.PuzzleDocument;
import dev.ninesix.library.Provenance;
import dev.ninesix.library.StoredGrade;
import dev.ninesix.library.StoredPuzzle;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Instant;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
@Schema(name = "StoredPuzzle", description = "A verified puzzle in the library. It can be sent back as a `puzzle`.")
public record StoredPuzzleResponse(
        @Schema(description = "Cannot be guessed. Send it as `puzzleId`.")
        String id,

        String type,

        @Schema(description = "The side of a sudoku, or the number of hexagons.")
        int size,

        @Schema(description = "A value for each cell in index order, with 0 for an empty one.")
        List<Integer> givens,

        List<ConstraintDocument> constraints,

        @Schema(description = "A Shestoku's hexagons: H1 comes first.") @Nullable
        List<HexDocument> hexes,

        @Schema(description = "A Shestoku's numbers, sorted.") @Nullable
        List<Integer> pool,

        @Schema(description = "An open puzzle has no grade.") @Nullable
        String difficulty,

        @Schema(description = RATING) @Nullable Double rating,

        @Schema(description = EFFORT) @Nullable Double effort,

        @Nullable List<String> techniques,

        @Schema(description = "When false, any legal full board wins.")
        boolean unique,

        @Schema(description = "Gives this puzzle again. A challenge and a setter's puzzle have none.") @Nullable
        String seed,

        List<String> mixWith,

        @Schema(description = "The version of the generator that made it.") @Nullable
        Integer generator,

        @Nullable String title,
        @Nullable String author,
        Instant createdAt,
        @Nullable ChallengeWindow challenge,

        @Schema(description = "Only on request, and only an example unless `unique`.") @Nullable
        List<Integer> solution) {

    static final String RATING = "The hardest step, on Sudoku Explainer's scale. A Shestoku has none.";
    static final String EFFORT = "The work of the whole solve. Sort by difficulty, then by this.";

    /** Without its solution. */
    public static StoredPuzzleResponse of(StoredPuzzle stored) {
        return of(stored, false);
    }

    public static StoredPuzzleResponse of(StoredPuzzle stored, boolean withSolution) {
        PuzzleDocument document = PuzzleDocument.of(stored.puzzle());
        StoredGrade grade = stored.grade();
        Provenance.Seeded seeded = stored.provenance() instanceof Provenance.Seeded it ? it : null;
        Provenance.Handmade handmade = stored.provenance() instanceof Provenance.Handmade it ? it : null;
        return new StoredPuzzleResponse(
                stored.id(),
                document.type(),
                document.size(),
                document.givens(),
                document.constraints(),
                document.hexes(),
                document.pool(),
                grade == null ? null : grade.difficulty().slug(),
                grade == null ? null : grade.rating(),
                grade == null ? null : grade.effort(),
                grade == null ? null : grade.techniques(),
                stored.unique(),
                seeded == null ? null : seeded.seed(),
                seeded == null ? List.of() : seeded.mixWith(),
                stored.provenance().generatorVersion(),
                handmade == null ? null : handmade.title(),
                handmade == null ? null : handmade.author(),
                stored.createdAt(),
                stored.challenge()
                        .map(it -> new ChallengeWindow(it.period(), it.opensAt(), it.closesAt()))
                        .orElse(null),
                withSolution ? PuzzleDocument.values(stored.solution()) : null);
    }

    @RegisterForReflection
    @Schema(description = "When a daily or a weekly is ranked. It stays playable afterwards.")
    public record ChallengeWindow(String period, Instant opensAt, Instant closesAt) {}
}
