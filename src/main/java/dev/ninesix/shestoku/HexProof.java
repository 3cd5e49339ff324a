package dev.ninesix.shestoku;

import dev.ninesix.lesson.Step;
import dev.ninesix.lesson.proof.Grounds;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Entry;
import dev.ninesix.model.Message;
import dev.ninesix.model.Pair;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.Technique;
import dev.ninesix.model.Term;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Gathers what a step says and the candidates that it needs gone, and finds the fewest premises that account for them. */
final class HexProof {
    private final Puzzle puzzle;
    private final HexNotes notes;
    private final HexNetwork network;
    /** For each hexagon, the values that it must lack. */
    private final BitSet[] lacking;

    private final Set<Pair> connections = new HashSet<>();
    private final List<Grounds.ChainLink> links = new ArrayList<>();
    private final List<Message> sentences = new ArrayList<>();

    /** @param notes as they are before the step */
    HexProof(Puzzle puzzle, HexNotes notes) {
        this.puzzle = puzzle;
        this.notes = notes;
        network = notes.network();
        lacking = new BitSet[network.size()];
        Arrays.setAll(lacking, cell -> new BitSet());
    }

    HexNotes notes() {
        return notes;
    }

    void say(String key, Term... arguments) {
        sentences.add(new Message(key, arguments));
    }

    /** The step relies on whichever of these values the hexagon lacks. */
    void lacks(int cell, IntPredicate values) {
        IntStream.range(0, network.size())
                .filter(value -> values.test(value) && !notes.has(cell, value))
                .forEach(lacking[cell]::set);
    }

    /** The step relies on the two hexagons being connected. */
    void connects(int cell, int other) {
        connections.add(new Pair(new Cell(cell), new Cell(other)).sorted());
    }

    void link(Entry from, Entry to, boolean strong) {
        links.add(new Grounds.ChainLink(from, to, strong));
    }

    Entry entry(int cell, int value) {
        return new Entry(new Cell(cell), network.number(value));
    }

    /** The hexagons connected to this one. Those that touch it come first, so that a connector is used only if need be. */
    IntStream neighbours(int cell) {
        return Arrays.stream(network.neighbours(cell))
                .boxed()
                .sorted(Comparator.comparing(other -> !network.touch(cell, other)))
                .mapToInt(Integer::intValue);
    }

    Step step(Technique technique, IntStream cells, List<Entry> placements, List<Entry> struck) {
        List<Grounds.Premise> premises = premises();
        List<Integer> connectors = IntStream.range(0, puzzle.constraints().size())
                .filter(index -> {
                    Pair ends = Pair.of(puzzle.constraints().get(index).cells()).sorted();
                    return connections.remove(ends) && !puzzle.geometry().touch(ends.first(), ends.second());
                })
                .boxed()
                .toList();
        Grounds grounds = new Grounds(premises, connectors, List.of(), links);
        return new Step(technique, sentences, Cell.listOf(cells.distinct().toArray()), placements, struck, grounds);
    }

    /** Every hexagon starts as a premise. The empty ones are dropped first, so that a placed number is named if one will do. */
    private List<Grounds.Premise> premises() {
        int size = network.size();
        boolean[] kept = new boolean[size];
        Arrays.fill(kept, true);
        int[] holders = new int[size];
        Arrays.fill(holders, -1);
        int[] filled =
                IntStream.range(0, size).filter(cell -> !notes.isEmpty(cell)).toArray();
        Arrays.stream(filled).forEach(cell -> holders[notes.valueAt(cell)] = cell);
        int[] affected = IntStream.range(0, size)
                .filter(cell -> !lacking[cell].isEmpty())
                .toArray();
        IntStream.concat(Arrays.stream(notes.emptyCells()), Arrays.stream(filled))
                .forEach(dropped -> {
                    kept[dropped] = false;
                    kept[dropped] = Arrays.stream(affected)
                            .filter(cell -> cell == dropped || !notes.isEmpty(dropped))
                            .anyMatch(cell -> unexplained(cell, kept, holders)
                                    .anyMatch(value -> Arrays.stream(network.neighbours(cell))
                                            .noneMatch(other -> kept[other] && bars(other, cell, value, holders))));
                });
        for (int cell : affected) {
            unexplained(cell, kept, holders)
                    .forEach(value -> connects(
                            cell,
                            neighbours(cell)
                                    .filter(other -> kept[other] && bars(other, cell, value, holders))
                                    .findFirst()
                                    .orElseThrow()));
        }
        return IntStream.range(0, size)
                .filter(cell -> kept[cell])
                .mapToObj(cell -> new Grounds.Premise(
                        new Cell(cell),
                        Arrays.stream(notes.candidates(cell))
                                .mapToObj(network::number)
                                .toList()))
                .toList();
    }

    /** The values that the hexagon must lack, and that only a connected premise can account for. */
    private IntStream unexplained(int cell, boolean[] kept, int[] holders) {
        return kept[cell]
                ? IntStream.empty()
                : lacking[cell].stream().filter(value -> holders[value] < 0 || !kept[holders[value]]);
    }

    /** A connector is no reason why a placed number is missing, or why a filled hexagon lacks one. */
    private boolean bars(int neighbour, int cell, int value, int[] holders) {
        return !notes.isEmpty(neighbour)
                && network.clash(notes.valueAt(neighbour), value)
                && (network.touch(cell, neighbour) || (notes.isEmpty(cell) && holders[value] < 0));
    }
}
