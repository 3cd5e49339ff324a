package dev.ninesix.logic.proof;

import dev.ninesix.model.Cell;
import dev.ninesix.model.Entry;
import java.util.List;

/**
 * What a step rests on. The premises, the constraints and the bare board together force its result.
 *
 * @param constraints indexes into the puzzle's list, ascending
 * @param houses the cells of each house that it reasons about
 * @param links those of a chain or a wing, in order
 */
public record Grounds(
        List<Premise> premises, List<Integer> constraints, List<List<Cell>> houses, List<ChainLink> links) {
    public static final Grounds NONE = new Grounds(List.of(), List.of(), List.of(), List.of());

    /** The cell holds one of the values. */
    public record Premise(Cell cell, List<Integer> values) {}

    /** A strong link makes its end true when its start is false, and a weak one false when its start is true. */
    public record ChainLink(Entry from, Entry to, boolean strong) {}
}
