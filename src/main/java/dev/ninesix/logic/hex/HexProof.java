package dev.ninesix.logic.hex;

import dev.ninesix.lesson.Step;
import dev.ninesix.lesson.proof.Grounds;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Entry;
import dev.ninesix.model.Technique;
import dev.ninesix.network.hex.Bits;
import dev.ninesix.network.hex.HexNetwork;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Gathers the candidates that a step needs to be missing, and finds premises that account for them with none to spare. */
final class HexProof {
    private final HexNotes notes;
    private final HexNetwork network;
    private final List<Integer> connectors;
    private final Budget budget;
    /** For each hexagon, the values that it must lack. */
    private final BitSet[] lacking;

    private final List<Grounds.ChainLink> links = new ArrayList<>();

    HexProof(HexNotes notes, List<Integer> connectors, Budget budget) {
        this.notes = notes;
        this.connectors = connectors;
        this.budget = budget;
        network = notes.network();
        lacking = new BitSet[network.size()];
        Arrays.setAll(lacking, cell -> new BitSet());
    }

    /** The step relies on whichever of these values the hexagon lacks. */
    void lacks(int cell, IntPredicate values) {
        budget.charge(1 + network.size() / 16);
        IntStream.range(0, network.size())
                .filter(value -> values.test(value) && !notes.domains().has(cell, value))
                .forEach(lacking[cell]::set);
    }

    /** The same for one value in every hexagon. */
    void lacksEverywhere(int value) {
        budget.charge(1 + network.size() / 16);
        IntStream.range(0, network.size())
                .filter(cell -> !notes.domains().has(cell, value))
                .forEach(cell -> lacking[cell].set(value));
    }

    void link(Entry from, Entry to, boolean strong) {
        links.add(new Grounds.ChainLink(from, to, strong));
    }

    Step step(Technique technique, String explanation, int[] cells, List<Entry> placements, List<Entry> struck) {
        return new Step(
                technique,
                explanation,
                Cell.listOf(cells),
                placements,
                struck,
                new Grounds(premises(), connectors, List.of(), links));
    }

    /** Every hexagon starts as a premise. The empty ones are dropped first, so that a placed number is named if one will do. */
    private List<Grounds.Premise> premises() {
        int size = network.size();
        budget.charge(10 + (long) size * size / 8);
        int[][] accounts = new int[size][size];
        IntStream.range(0, size).forEach(cell -> count(cell, accounts, 1));
        List<Grounds.Premise> premises = new ArrayList<>();
        for (int cell : IntStream.concat(
                        Arrays.stream(notes.emptyCells()),
                        IntStream.range(0, size).filter(each -> !notes.isEmpty(each)))
                .toArray()) {
            if (count(cell, accounts, -1)) {
                count(cell, accounts, 1);
                premises.add(new Grounds.Premise(
                        new Cell(cell),
                        Arrays.stream(notes.domains().values(cell))
                                .mapToObj(network::number)
                                .toList()));
            }
        }
        return premises.stream()
                .sorted(Comparator.comparing(Grounds.Premise::cell))
                .toList();
    }

    /** Changes the count of each missing candidate that the hexagon accounts for, and tells whether one fell to 0. */
    private boolean count(int cell, int[][] accounts, int change) {
        boolean uncovered = false;
        for (int other = 0; other < lacking.length; other++) {
            BitSet values = lacking[other];
            if (other == cell || (!notes.isEmpty(cell) && network.connected(cell, other))) {
                for (int value = values.nextSetBit(0); value >= 0; value = values.nextSetBit(value + 1)) {
                    if (other == cell || !Bits.has(network.partners(notes.valueAt(cell)), value)) {
                        accounts[other][value] += change;
                        uncovered |= accounts[other][value] == 0;
                    }
                }
            } else if (!notes.isEmpty(cell) && values.get(notes.valueAt(cell))) {
                accounts[other][notes.valueAt(cell)] += change;
                uncovered |= accounts[other][notes.valueAt(cell)] == 0;
            }
        }
        return uncovered;
    }
}
