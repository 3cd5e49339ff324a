package dev.ninesix.api.request;

import dev.ninesix.document.Field;
import java.util.List;

/** A puzzle, and how far a player has got with it. */
public record BoardRequest(PuzzleRef puzzle, Entries board) {
    public static final List<String> FIELDS = List.of("puzzle", "puzzleId", "board");

    public static BoardRequest read(byte[] json, Inputs inputs) {
        Field body = Field.parse(json).object(FIELDS);
        return new BoardRequest(PuzzleRef.read(body, inputs), new Entries(body.get("board"), inputs));
    }
}
