package dev.ninesix.logic.chain;

import static dev.ninesix.logic.chain.ChainGraph.NONE;
import static dev.ninesix.logic.chain.ChainGraph.STRIDE;

import dev.ninesix.logic.clue.Clue;
import dev.ninesix.logic.technique.Inference;
import dev.ninesix.logic.technique.Reason;
import dev.ninesix.model.Technique;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Recovers, by a breadth-first search, the shortest chain by which a candidate is known to refute itself. */
final class ChainTrace {
    private static final int SHORT = 3;
    private static final double RATING_PER_HOP = 0.1;

    private final ChainGraph graph;
    private final int start;
    private final int[] previous;
    /** The offset of the link that made each node true: as it is for a strong one, and inverted for a forcing one. */
    private final int[] linkTo;

    private final ArrayDeque<Integer> queue = new ArrayDeque<>();

    ChainTrace(ChainGraph graph, int start) {
        this.graph = graph;
        this.start = start;
        previous = new int[graph.nodes];
        linkTo = new int[graph.nodes];
        Arrays.fill(previous, NONE);
    }

    /** Strikes the candidate, and the same digit wherever the chain rules it out in the same way. */
    Reason strike(Technique kind) {
        int last = search();
        List<Inference> line = new ArrayList<>();
        int hops = 0;
        for (int node = last; node != start; node = previous[node], hops++) {
            line.addAll(0, hopTo(node));
        }
        int bit = graph.bit(start);
        int first = last;
        while (previous[first] != start) {
            first = previous[first];
        }
        int off = linkTo[first] < 0 ? NONE : graph.strong.entries[linkTo[first]];
        line.addFirst(Inference.Holds.of(graph.cell(start), bit));
        line.addAll(through(last, start));
        boolean bySightAlone = line.get(1) instanceof Inference.Holds && line.getLast() instanceof Inference.Holds;
        graph.notes.strike(graph.cell(start), bit);
        if (bySightAlone && off != NONE && graph.bit(off) == bit && graph.bit(last) == bit) {
            graph.notes.strikeSeeingBoth(graph.cell(off), graph.cell(last), bit);
        }
        return new Reason.Chain(kind, kind.rating() + RATING_PER_HOP * Math.max(0, hops - SHORT), List.of(line), null);
    }

    private int search() {
        previous[start] = start;
        int node = start;
        while (!graph.isWeak(node, start)) {
            graph.notes.budget().charge(1 + (graph.strong.end + graph.forcing.end) / 256);
            int[] strong = graph.strong.entries;
            for (int link = 0; link < graph.strong.end; link += STRIDE) {
                if (graph.isWeak(node, strong[link])) {
                    reach(strong[link + 1], node, link);
                }
            }
            int[] forcing = graph.forcing.entries;
            for (int link = 0; link < graph.forcing.end; link += STRIDE) {
                if (forcing[link] == node) {
                    reach(forcing[link + 1], node, ~link);
                }
            }
            node = queue.remove();
        }
        return node;
    }

    private void reach(int node, int from, int link) {
        if (previous[node] == NONE) {
            previous[node] = from;
            linkTo[node] = link;
            queue.add(node);
        }
    }

    private List<Inference> hopTo(int node) {
        int link = linkTo[node];
        int cell = graph.cell(node);
        if (link < 0) {
            Clue clue = graph.clues.get(graph.forcing.entries[~link + 2]);
            return List.of(
                    new Inference.Barred(clue, cell, graph.notes.marks[cell] & ~graph.bit(node)),
                    Inference.Holds.of(cell, graph.bit(node)));
        }
        int via = graph.strong.entries[link + 2];
        List<Inference> moves = new ArrayList<>(through(previous[node], graph.strong.entries[link]));
        moves.add(new Inference.Holds(
                new int[] {cell}, graph.bit(node), via == NONE ? null : graph.notes.topology.houses[via]));
        return moves;
    }

    /** The move that a weak link takes, if it passes through a clue. */
    private List<Inference> through(int on, int off) {
        Clue clue = graph.clueBetween(on, off);
        return clue == null ? List.of() : List.of(new Inference.Barred(clue, graph.cell(off), graph.bit(off)));
    }
}
