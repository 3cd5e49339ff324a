package dev.ninesix.logic.hex;

import dev.ninesix.lesson.Step;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Entry;
import dev.ninesix.model.Technique;
import dev.ninesix.network.hex.Bits;
import dev.ninesix.network.hex.HexNetwork;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A number needs a different partner for each empty hexagon that its own is connected to. */
record FewPartners(int value) implements Argument {
    @Override
    public @Nullable Finding apply(HexNotes notes, Budget budget) {
        HexNetwork network = notes.network();
        int partners = notes.domains().countAmong(notes.domains().unplaced(), network.partners(value));
        budget.charge(1 + network.size() / 10);
        List<Entry> struck = new ArrayList<>();
        for (int cell : notes.places(value)) {
            if (network.neighbours(cell).length > partners && notes.emptyNeighbours(cell).length > partners) {
                notes.strike(cell, candidate -> candidate == value, struck);
            }
        }
        return struck.isEmpty()
                ? null
                : new Finding(Technique.NO_PARTNER, struck, proof -> tell(notes, partners, struck, proof));
    }

    private Step tell(HexNotes notes, int partners, List<Entry> struck, HexProof proof) {
        HexNetwork network = notes.network();
        int number = network.number(value);
        int[] cells = HexWords.cellsOf(struck);
        int[] friends = Arrays.stream(notes.unplaced())
                .filter(other -> Bits.has(network.partners(value), other))
                .toArray();
        String explanation =
                "Of the numbers left, %s may be connected to %d, so it cannot go in %s, which %s connected to %s."
                        .formatted(
                                partners == 0 ? "none" : "only " + HexWords.numbers(network, friends, "and"),
                                number,
                                HexWords.hexagons(cells, "or"),
                                cells.length == 1 ? "is" : "are each",
                                partners == 0
                                        ? "an empty hexagon"
                                        : "more than " + HexWords.counted(partners, "empty hexagon"));
        long[] unplaced = new long[network.words()];
        Arrays.stream(notes.unplaced()).forEach(other -> Bits.add(unplaced, other));
        Arrays.stream(cells)
                .flatMap(cell -> Arrays.stream(notes.emptyNeighbours(cell)))
                .distinct()
                .forEach(cell -> proof.lacks(
                        cell, other -> Bits.has(network.partners(value), other) && !Bits.has(unplaced, other)));
        return proof.step(Technique.NO_PARTNER, explanation, cells, List.of(), struck);
    }
}
