package dev.ninesix.api.library;

import dev.ninesix.api.common.PuzzleExtras;
import dev.ninesix.api.common.StoredPuzzleResponse;
import dev.ninesix.library.Page;
import dev.ninesix.library.StoredPuzzle;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "Listed puzzles, newest first.")
public record PuzzlePage(
        List<StoredPuzzleResponse> items,

        @Schema(description = "Send it as `cursor` for the next page. The last page has none.") @Nullable
        String nextCursor) {

    static PuzzlePage of(Page<StoredPuzzle> page, PuzzleExtras extras) {
        return new PuzzlePage(
                page.items().stream()
                        .map(stored -> StoredPuzzleResponse.of(stored, extras))
                        .toList(),
                page.nextCursor());
    }
}
