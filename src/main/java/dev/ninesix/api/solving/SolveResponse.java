package dev.ninesix.api.solving;

import dev.ninesix.document.PuzzleDocument;
import dev.ninesix.model.Board;
import dev.ninesix.model.Outcome;
import dev.ninesix.solve.Solutions;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "The solutions that were found.")
public record SolveResponse(
        String outcome,
        @Nullable List<Integer> solution,

        @Schema(description = "A second solution, to show where the puzzle is loose.") @Nullable
        List<Integer> alternative,

        @Schema(description = "Up to `countLimit`.") int count,

        @Schema(description = "Whether `count` is all of them.")
        boolean exact) {

    public static final SolveResponse UNSOLVABLE = new SolveResponse(Outcome.UNSOLVABLE.slug(), null, null, 0, true);

    public static SolveResponse of(Solutions found) {
        Solutions solutions = found.settled();
        return new SolveResponse(
                solutions.outcome().slug(),
                values(solutions.solution()),
                values(solutions.alternative()),
                solutions.count(),
                solutions.exact());
    }

    private static @Nullable List<Integer> values(@Nullable Board board) {
        return board == null ? null : PuzzleDocument.values(board);
    }
}
