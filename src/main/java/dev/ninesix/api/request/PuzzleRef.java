package dev.ninesix.api.request;

import dev.ninesix.document.Field;
import dev.ninesix.model.Puzzle;

/** How a request names its puzzle. */
public sealed interface PuzzleRef {

    record Inline(Puzzle puzzle) implements PuzzleRef {}

    record ById(String id) implements PuzzleRef {}

    /** From an object with either {@code puzzle} or {@code puzzleId}. */
    static PuzzleRef read(Field body, Inputs inputs) {
        Field puzzle = body.get("puzzle");
        Field id = body.get("puzzleId");
        if (puzzle.isPresent() && id.isPresent()) {
            throw id.meaningless("send either puzzle or puzzleId, not both");
        }
        if (!puzzle.isPresent() && !id.isPresent()) {
            throw puzzle.meaningless("send either puzzle (a document) or puzzleId (the id of a stored puzzle)");
        }
        return id.isPresent() ? new ById(id.text()) : new Inline(inputs.puzzle(puzzle));
    }
}
