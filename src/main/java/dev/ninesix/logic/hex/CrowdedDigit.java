package dev.ninesix.logic.hex;

import dev.ninesix.model.Budget;
import dev.ninesix.model.Entry;
import dev.ninesix.model.Technique;
import dev.ninesix.network.hex.Bits;
import dev.ninesix.network.hex.CliqueCover;
import dev.ninesix.network.hex.HexNetwork;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Numbers that share a digit are never connected, so a group of mutually connected hexagons holds at most one. When their
 * places form just as many groups as there are numbers, every group holds one.
 */
record CrowdedDigit(int digit) implements Argument {
    @Override
    public @Nullable Finding apply(HexNotes notes, Budget budget) {
        HexNetwork network = notes.network();
        long[] family = network.family(digit);
        int[] crowd = Arrays.stream(notes.unplaced())
                .filter(value -> Bits.has(family, value))
                .toArray();
        int[] places = Arrays.stream(notes.emptyCells())
                .filter(cell -> notes.domains().countAmong(cell, family) > 0)
                .toArray();
        budget.charge(3 + network.size() / 4 + (long) places.length * places.length / 100);
        CliqueCover cover = new CliqueCover(network);
        if (crowd.length < 2 || cover.split(places, places.length) != crowd.length) {
            return null;
        }
        List<Entry> claimed = new ArrayList<>();
        List<Entry> barred = new ArrayList<>();
        for (int group = 0; group < crowd.length; group++) {
            int member = cover.member(group, 0);
            if (cover.size(group) == 1) {
                notes.strike(member, value -> !Bits.has(family, value), claimed);
            }
            for (int cell : notes.emptyNeighbours(member)) {
                if (cover.seesAll(cell, group)) {
                    notes.strike(cell, value -> Bits.has(family, value), barred);
                }
            }
        }
        List<Entry> struck = Stream.concat(claimed.stream(), barred.stream()).toList();
        if (struck.isEmpty()) {
            return null;
        }
        return new Finding(Technique.CROWDED_DIGIT, struck, proof -> {
            String explanation = "%s %s have %s, so no two of them are connected. %s %s"
                    .formatted(
                            HexWords.numbers(network, crowd, "and"),
                            crowd.length == 2 ? "both" : "all",
                            HexWords.digit(digit),
                            room(cover, crowd.length, places),
                            outcome(claimed, barred));
            IntStream.range(0, network.size())
                    .filter(cell -> Arrays.binarySearch(places, cell) < 0)
                    .forEach(cell -> proof.lacks(cell, value -> Arrays.binarySearch(crowd, value) >= 0));
            return proof.step(Technique.CROWDED_DIGIT, explanation, places, List.of(), struck);
        });
    }

    private static String room(CliqueCover cover, int groups, int[] places) {
        if (places.length == groups) {
            return "Only " + HexWords.hexagons(places, "and") + " can take them.";
        }
        String listed = groups > HexWords.LONGEST_LIST
                ? ""
                : IntStream.range(0, groups)
                        .mapToObj(group -> IntStream.range(0, cover.size(group))
                                .map(i -> cover.member(group, i))
                                .sorted()
                                .toArray())
                        .sorted(Arrays::compare)
                        .map(cells ->
                                Arrays.stream(cells).mapToObj(HexWords::hexagon).collect(Collectors.joining(", ")))
                        .collect(Collectors.joining("; ", " (", ")"));
        return "Their places form just %d groups of mutually connected hexagons%s, so each group takes one."
                .formatted(groups, listed);
    }

    private String outcome(List<Entry> claimed, List<Entry> barred) {
        List<String> parts = new ArrayList<>();
        if (!claimed.isEmpty()) {
            parts.add(HexWords.hexagons(HexWords.cellsOf(claimed), "and") + " must hold a number with "
                    + HexWords.digit(digit));
        }
        if (!barred.isEmpty()) {
            parts.add(HexWords.hexagons(HexWords.cellsOf(barred), "and")
                    + ", connected to every hexagon of another group, cannot hold a number with "
                    + HexWords.digit(digit));
        }
        return "That means " + String.join(", and ", parts) + ".";
    }
}
