package dev.ninesix.api.request;

import dev.ninesix.document.Field;
import dev.ninesix.model.Board;
import dev.ninesix.model.Puzzle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A board whose conflicts are to be shown.
 *
 * @param feedback the puzzle's usual one when absent
 */
public record FeedbackRequest(
        PuzzleRef puzzle, Entries board, @Nullable Feedback feedback) {
    public static final List<String> FIELDS = List.of("puzzle", "puzzleId", "board", "feedback");

    public static FeedbackRequest read(byte[] json, Inputs inputs) {
        Field body = Field.parse(json).object(FIELDS);
        Feedback feedback = body.get("feedback").optional(name -> name.constant(Feedback.class));
        return new FeedbackRequest(PuzzleRef.read(body, inputs), new Entries(body.get("board"), inputs), feedback);
    }

    /** Whether the player is to be told of conflicts yet. */
    public boolean judges(Puzzle named, Board entries) {
        return (feedback == null ? Feedback.usualFor(named) : feedback) == Feedback.LIVE
                || entries.over(named.givens()).isFull();
    }
}
