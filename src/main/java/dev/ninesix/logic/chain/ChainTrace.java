package dev.ninesix.logic.chain;

import static dev.ninesix.logic.chain.ChainGraph.NONE;
import static dev.ninesix.logic.chain.ChainGraph.STRIDE;

import dev.ninesix.logic.notes.Unit;
import dev.ninesix.logic.technique.Reason;
import dev.ninesix.model.Technique;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Recovers, by a breadth-first search, the shortest chain by which a candidate is known to refute itself. */
final class ChainTrace {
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
        List<Reason.Hop> hops = new ArrayList<>();
        for (int node = last; node != start; node = previous[node]) {
            hops.addFirst(hopTo(node));
        }
        Reason reason = new Reason.Loop(kind, node(start), hops, graph.clueBetween(last, start));
        int bit = graph.bit(start);
        Reason.Node off = hops.getFirst().off();
        graph.notes.strike(graph.cell(start), bit);
        if (off != null && off.bit() == bit && graph.bit(last) == bit) {
            graph.notes.strikeSeeingBoth(off.cell(), graph.cell(last), bit);
        }
        return reason;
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

    private Reason.Hop hopTo(int node) {
        int link = linkTo[node];
        if (link < 0) {
            return new Reason.Hop(null, graph.clues.get(graph.forcing.entries[~link + 2]), null, node(node));
        }
        int off = graph.strong.entries[link];
        int via = graph.strong.entries[link + 2];
        Unit house = via == NONE ? null : graph.notes.topology.houses[via];
        return new Reason.Hop(node(off), graph.clueBetween(previous[node], off), house, node(node));
    }

    private Reason.Node node(int node) {
        return new Reason.Node(graph.cell(node), graph.bit(node));
    }
}
