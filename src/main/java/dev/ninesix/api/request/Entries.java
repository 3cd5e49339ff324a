package dev.ninesix.api.request;

import dev.ninesix.document.Field;
import dev.ninesix.model.Board;
import dev.ninesix.model.Puzzle;

/** A board as it was sent. What it means is known only once its puzzle is. */
public final class Entries {
    private final Field field;
    private final Inputs inputs;

    public Entries(Field field, Inputs inputs) {
        this.field = field;
        this.inputs = inputs;
    }

    public boolean isPresent() {
        return field.isPresent();
    }

    /** An empty board when none was sent. */
    public Board on(Puzzle puzzle) {
        return isPresent() ? inputs.board(field, puzzle) : Board.empty(puzzle.cellCount());
    }

    public Board requiredOn(Puzzle puzzle) {
        return inputs.board(field, puzzle);
    }
}
