package dev.ninesix.api.solving;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.ninesix.document.PuzzleDocument;
import dev.ninesix.model.Board;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Conflicts;
import dev.ninesix.model.Puzzle;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

@Schema(description = "The rules that a board already breaks.")
public record ConflictsResponse(
        @Schema(description = "False when the feedback waits for a full board; the lists are then empty.")
        boolean judged,

        @Schema(description = "Every cell is filled.") boolean complete,

        @Schema(description = "Every cell is filled, and no rule is broken.")
        boolean solved,

        @Schema(description = "Every blamed cell once, in index order.")
        List<String> cells,

        @Schema(description = "The same cells, as indexes into the board.")
        List<Integer> indexes,

        @JsonUnwrapped ConflictResponse.Listed broken) {

    public static final ConflictsResponse NOT_JUDGED =
            new ConflictsResponse(false, false, false, List.of(), List.of(), ConflictResponse.Listed.NONE);

    public static ConflictsResponse of(Puzzle puzzle, Board board) {
        Conflicts conflicts = puzzle.conflicts(board);
        List<Cell> blamed = conflicts.blamed();
        boolean complete = board.over(puzzle.givens()).isFull();
        return new ConflictsResponse(
                true,
                complete,
                complete && conflicts.isEmpty(),
                PuzzleDocument.names(blamed, puzzle.geometry()),
                blamed.stream().map(Cell::index).toList(),
                ConflictResponse.Listed.of(conflicts, puzzle.geometry()));
    }
}
