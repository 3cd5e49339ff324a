package dev.ninesix.logic.hex;

import dev.ninesix.lesson.Step;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Entry;
import dev.ninesix.model.HexBoard;
import dev.ninesix.model.Technique;
import dev.ninesix.network.hex.Bits;
import dev.ninesix.network.hex.HexNetwork;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A number that clashes with every candidate of a hexagon cannot be connected to it. */
record Unpartnered(int cell) implements Argument {
    @Override
    public @Nullable Finding apply(HexNotes notes, Budget budget) {
        HexNetwork network = notes.network();
        budget.charge(2 + network.size() / 4);
        if (!notes.isEmpty(cell)) {
            return null;
        }
        int[] candidates = notes.domains().values(cell);
        long[] support = new long[network.words()];
        for (int value : candidates) {
            Arrays.setAll(support, word -> support[word] | network.partners(value)[word]);
        }
        List<Entry> struck = new ArrayList<>();
        for (int neighbour : network.neighbours(cell)) {
            if (notes.isEmpty(neighbour)) {
                notes.strike(neighbour, value -> !Bits.has(support, value), struck);
            }
        }
        return struck.isEmpty()
                ? null
                : new Finding(Technique.PAIR_SUPPORT, struck, proof -> tell(network, candidates, struck, proof));
    }

    private Step tell(HexNetwork network, int[] candidates, List<Entry> struck, HexProof proof) {
        int[] losers = HexWords.cellsOf(struck);
        int[] lost = struck.stream()
                .mapToInt(entry -> network.valueOf(entry.value()))
                .distinct()
                .sorted()
                .toArray();
        String explanation = "%s will hold %s. %s, which rules %s out of %s."
                .formatted(
                        HexWords.hexagon(cell),
                        HexWords.numbers(network, candidates, "or"),
                        reason(network, candidates, lost),
                        HexWords.numbers(network, lost, "and"),
                        HexWords.hexagons(losers, "and"));
        int[] cells =
                IntStream.concat(IntStream.of(cell), Arrays.stream(losers)).toArray();
        proof.lacks(cell, value -> Arrays.stream(lost).anyMatch(other -> Bits.has(network.partners(other), value)));
        return proof.step(Technique.PAIR_SUPPORT, explanation, cells, List.of(), struck);
    }

    private static String reason(HexNetwork network, int[] candidates, int[] lost) {
        int shared = IntStream.concat(Arrays.stream(candidates), Arrays.stream(lost))
                .map(value -> HexBoard.digitsOf(network.number(value)))
                .reduce(-1, (a, b) -> a & b);
        return shared == 0
                ? "A number connected to it must be able to stand beside one of those"
                : "In any case it has " + HexWords.digit(Integer.numberOfTrailingZeros(shared))
                        + ", so no hexagon connected to it can";
    }
}
