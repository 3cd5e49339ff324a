package dev.ninesix.api.common;

import dev.ninesix.document.DocumentReader;
import dev.ninesix.document.Field;
import dev.ninesix.model.Board;
import dev.ninesix.model.Puzzle;

/** A board as it was sent. What it means is known only once its puzzle is. */
public record SentBoard(Field field, DocumentReader reader) {
    public Board on(Puzzle puzzle) {
        return reader.board(field, puzzle.geometry());
    }
}
