package dev.ninesix.api.common;

/**
 * What a response adds to a stored puzzle.
 *
 * @param seed only for the request that made or named it, and for the operator: one seed gives away a whole book
 */
public record PuzzleExtras(boolean seed, boolean solution, boolean drawing) {
    public static final PuzzleExtras NONE = new PuzzleExtras(false, false, false);
}
