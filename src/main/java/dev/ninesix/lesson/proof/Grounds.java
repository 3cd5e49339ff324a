package dev.ninesix.lesson.proof;

import dev.ninesix.model.Cell;
import dev.ninesix.model.Entry;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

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

    /** What several steps from the same notes rest on between them. */
    public static Grounds together(List<Grounds> parts) {
        Map<Cell, Premise> premises = new TreeMap<>();
        parts.stream()
                .flatMap(part -> part.premises.stream())
                .forEach(premise -> premises.merge(
                        premise.cell,
                        premise,
                        (one, other) -> new Premise(
                                one.cell,
                                one.values.stream()
                                        .filter(other.values::contains)
                                        .toList())));
        return new Grounds(
                List.copyOf(premises.values()),
                parts.stream()
                        .flatMap(part -> part.constraints.stream())
                        .distinct()
                        .sorted()
                        .toList(),
                parts.stream().flatMap(part -> part.houses.stream()).distinct().toList(),
                parts.stream().flatMap(part -> part.links.stream()).toList());
    }
}
