package dev.ninesix.api.pack;

import dev.ninesix.api.common.PuzzleExtras;
import dev.ninesix.api.common.StoredPuzzleResponse;
import dev.ninesix.library.Pack;
import dev.ninesix.library.StoredPuzzle;
import java.time.Instant;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(name = "Pack", description = "An ordered set of levels.")
public record PackResponse(
        String id,
        String title,

        @Schema(description = "How the puzzles are divided, in order.")
        List<PackSectionResponse> sections,

        @Schema(description = "In the order of play.") Iterable<StoredPuzzleResponse> puzzles) {

    @Schema(name = "PackSection", description = "The next `count` puzzles.")
    public record PackSectionResponse(@Nullable String title, int count) {}

    /** Each puzzle is made as it is written, so a pack's drawings are never in memory together. */
    static PackResponse of(Pack pack, PuzzleExtras extras, Instant now) {
        List<StoredPuzzle> all = pack.sections().stream()
                .flatMap(section -> section.puzzles().stream())
                .toList();
        Iterable<StoredPuzzleResponse> puzzles = () -> all.stream()
                .map(stored -> StoredPuzzleResponse.of(
                        stored,
                        stored.isOpenChallengeAt(now) ? new PuzzleExtras(false, false, extras.drawing()) : extras))
                .iterator();
        return new PackResponse(
                pack.id(),
                pack.title(),
                pack.sections().stream()
                        .map(section -> new PackSectionResponse(
                                section.title(), section.puzzles().size()))
                        .toList(),
                puzzles);
    }
}
