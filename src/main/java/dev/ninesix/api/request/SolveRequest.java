package dev.ninesix.api.request;

import dev.ninesix.document.Field;
import java.util.List;

/** Asks for the solutions onward from a board. */
public record SolveRequest(PuzzleRef puzzle, Entries board, int countLimit) {
    public static final List<String> FIELDS = List.of("puzzle", "puzzleId", "board", "countLimit");
    public static final int LOWEST_COUNT_LIMIT = 2;
    public static final int HIGHEST_COUNT_LIMIT = 100_000;

    public static SolveRequest read(byte[] json, Inputs inputs) {
        Field body = Field.parse(json).object(FIELDS);
        int countLimit = body.get("countLimit")
                .orElse(limit -> limit.integer(LOWEST_COUNT_LIMIT, HIGHEST_COUNT_LIMIT), LOWEST_COUNT_LIMIT);
        return new SolveRequest(PuzzleRef.read(body, inputs), new Entries(body.get("board"), inputs), countLimit);
    }
}
