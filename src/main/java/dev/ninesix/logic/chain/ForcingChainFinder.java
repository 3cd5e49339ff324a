package dev.ninesix.logic.chain;

import dev.ninesix.logic.clue.Clue;
import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.logic.technique.Finder;
import dev.ninesix.logic.technique.Inference;
import dev.ninesix.logic.technique.Reason;
import dev.ninesix.model.Technique;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The chains past expert, in which each move follows from the one before alone. One line refutes its own start. Several
 * start from each candidate of a cell, or each place of a digit in a house, and rule out the same candidate. The chain
 * with the fewest hops in all is taken.
 */
public final class ForcingChainFinder extends Finder {
    private static final int MOST_HOPS_GROUPED = 6;
    private static final int MOST_CASES = 4;

    private final Technique kind;
    private final HopGraph graph;

    private int fewest;
    private int target;
    private int[] starts = {};
    private @Nullable Unit house;

    private ForcingChainFinder(Notes notes, HopGraph graph, Technique kind) {
        super(notes, Trigger.ANY_CHANGE, everywhere(1), 0);
        this.graph = graph;
        this.kind = kind;
    }

    /** Finders for grouped chains and for forcing chains, in that order. The clues are asked for as the notes stand. */
    public static List<Finder> of(Notes notes, Supplier<List<Clue>> clues) {
        HopGraph graph = new HopGraph(notes, clues);
        return List.of(
                new ForcingChainFinder(notes, graph, Technique.GROUPED_CHAIN),
                new ForcingChainFinder(notes, graph, Technique.FORCING_CHAIN));
    }

    /** What Sudoku Explainer adds for a chain of this many candidates: a tenth for each of 4, 6, 8, 12, 16... that it exceeds. */
    static double ratingFor(int candidates) {
        int tenths = 0;
        for (int ceiling = 4; candidates - 2 > ceiling; tenths++) {
            ceiling = tenths % 2 == 0 ? ceiling * 3 / 2 : ceiling * 4 / 3;
        }
        return tenths / 10.0;
    }

    @Override
    public @Nullable Reason examine(int item) {
        graph.update();
        starts = new int[0];
        fewest = 1 + (kind == Technique.FORCING_CHAIN ? HopGraph.MOST_HOPS : MOST_HOPS_GROUPED);
        for (int candidate = 0; candidate < graph.candidates; candidate++) {
            if (graph.distance(candidate, candidate) < fewest
                    && (kind == Technique.FORCING_CHAIN || isGrouped(candidate))) {
                consider(new int[] {candidate}, candidate, null);
            }
        }
        if (kind == Technique.FORCING_CHAIN && graph.candidates > 0) {
            tryCases();
        }
        return starts.length == 0 ? null : strike();
    }

    private boolean isGrouped(int candidate) {
        return graph.path(candidate, candidate).stream().anyMatch(hop -> hop.cells().length > 1);
    }

    private void tryCases() {
        for (int cell = 0; cell < notes.marks.length; cell++) {
            int first = graph.number(cell, 1);
            tryCases(
                    IntStream.range(first, first + Integer.bitCount(notes.marks[cell]))
                            .toArray(),
                    null);
        }
        for (Unit each : notes.topology.houses) {
            for (int rest = notes.topology.allDigits & ~notes.placedIn(each.cells); rest != 0; rest &= rest - 1) {
                int bit = rest & -rest;
                tryCases(
                        Arrays.stream(notes.having(each.cells, bit))
                                .map(cell -> graph.number(cell, bit))
                                .toArray(),
                        each);
            }
        }
    }

    private void tryCases(int[] cases, @Nullable Unit within) {
        notes.budget().charge(2);
        if (cases.length > 1 && cases.length <= Math.min(MOST_CASES, fewest)) {
            BitSet common = graph.ruledOutByAll(cases, fewest - cases.length);
            notes.budget().charge(common.cardinality() / 2);
            common.stream().forEach(candidate -> consider(cases, candidate, within));
        }
    }

    /** Stating a further case is about as long as a hop. */
    private void consider(int[] cases, int candidate, @Nullable Unit within) {
        int length = cases.length - 1;
        for (int start : cases) {
            length += graph.distance(start, candidate);
        }
        Inference.Holds struck = graph.candidate(candidate);
        if (length < fewest && notes.wouldRecord(struck.cells()[0], struck.bit())) {
            fewest = length;
            starts = cases;
            target = candidate;
            house = within;
        }
    }

    private Reason strike() {
        List<List<Inference>> lines = Arrays.stream(starts)
                .mapToObj(start -> graph.line(start, target))
                .toList();
        notes.strike(graph.candidate(target).cells()[0], graph.candidate(target).bit());
        Technique technique =
                lines.size() == 1 ? kind : house == null ? Technique.CELL_FORCING_CHAIN : Technique.HOUSE_FORCING_CHAIN;
        return new Reason.Chain(technique, technique.rating() + ratingFor(2 * (fewest + 1)), lines, house);
    }
}
