package dev.ninesix.api.common;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.ninesix.challenge.Edition.ChallengeWindow;
import dev.ninesix.document.PuzzleDocument;
import dev.ninesix.library.Provenance;
import dev.ninesix.library.StoredGrade;
import dev.ninesix.library.StoredPuzzle;
import dev.ninesix.model.PoolStyle;
import dev.ninesix.render.Theme;
import java.time.Instant;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(name = "StoredPuzzle")
public record StoredPuzzleResponse(
        String id,
        @JsonUnwrapped PuzzleDocument puzzle,
        @JsonUnwrapped @Nullable StoredGrade grade,
        boolean unique,
        @Nullable String poolStyle,
        @Nullable String seed,
        List<String> mixWith,
        @Nullable Integer generator,
        @Nullable String title,
        @Nullable String author,
        Instant createdAt,
        @Nullable ChallengeWindow challenge,
        @Nullable List<Integer> solution,
        @Nullable DrawingResponse drawing) {
    public static StoredPuzzleResponse of(StoredPuzzle stored, PuzzleExtras extras) {
        PoolStyle poolStyle = stored.poolStyle();

        Provenance.Seeded seeded = stored.provenance() instanceof Provenance.Seeded it ? it : null;
        Provenance.Handmade handmade = stored.provenance().credit();
        return new StoredPuzzleResponse(
                stored.id(),
                PuzzleDocument.of(stored.puzzle()),
                stored.grade(),
                stored.unique(),
                poolStyle == null ? null : poolStyle.slug(),
                seeded == null || !extras.seed() ? null : seeded.seed(),
                stored.provenance().mixWith(),
                stored.provenance().generator(),
                handmade == null ? null : handmade.title(),
                handmade == null ? null : handmade.author(),
                stored.createdAt(),
                stored.challenge()
                        .map(it -> ChallengeWindow.of(it.period(), it.opensAt()))
                        .orElse(null),
                extras.solution() ? PuzzleDocument.values(stored.solution()) : null,
                extras.drawing() == null ? null : DrawingResponse.of(stored.puzzle(), Theme.SCREEN, extras.drawing()));
    }
}
