package dev.ninesix.logic.chain;

import static dev.ninesix.logic.chain.ChainGraph.STRIDE;

import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.technique.Finder;
import dev.ninesix.logic.technique.Reason;
import dev.ninesix.model.Technique;
import org.jspecify.annotations.Nullable;

/**
 * A candidate goes when supposing it true leads, hop by hop, to a candidate that rules it out. A hop is a weak link and
 * a strong one, or a clue that leaves a cell one digit, so six hops are twelve links.
 *
 * <p>All candidates are supposed at once. Row x of {@code causes} has a bit for each candidate that makes x true within
 * the hops taken so far, so a hop is a few unions of rows, and a search that finds nothing stays cheap.
 */
public final class ChainFinder extends Finder {
    private static final int MOST_HOPS = 6;

    private final Technique kind;
    private final ChainGraph graph;
    private long[] causes = {};
    private long[] nextCauses = {};
    /** The nodes that some hop ends on; no other row of {@code causes} has a bit. */
    private long[] reachable = {};
    /** The candidates that make one node false, and at the end of a hop those that refute themselves. */
    private long[] row = {};

    public ChainFinder(Notes notes, ChainGraph graph, Technique kind) {
        super(notes, Trigger.ANY_CHANGE, everywhere(1), 0);
        this.kind = kind;
        this.graph = graph;
    }

    @Override
    public @Nullable Reason examine(int item) {
        graph.build(kind);
        int length = graph.nodes * graph.words;
        causes = ChainGraph.cleared(causes, length);
        nextCauses = ChainGraph.cleared(nextCauses, length);
        reachable = ChainGraph.cleared(reachable, graph.words);
        row = ChainGraph.cleared(row, graph.words);
        for (int hop = 1; hop <= MOST_HOPS; hop++) {
            hopOn();
            System.arraycopy(nextCauses, 0, causes, 0, length);
            Reason reason = notes.isRecorded() || hop == MOST_HOPS ? strikeSelfRefuting() : null;
            if (reason != null) {
                return reason;
            }
        }
        return null;
    }

    private void hopOn() {
        int words = graph.words;
        int unions = graph.nodes;
        int[] strong = graph.strong.entries;
        for (int link = 0; link < graph.strong.end; link += STRIDE) {
            int off = strong[link] * words;
            int on = strong[link + 1] * words;
            union(nextCauses, on, graph.weak, off);
            for (int word = 0; word < words; word++) {
                for (long rest = graph.weak[off + word] & reachable[word]; rest != 0; rest &= rest - 1) {
                    union(nextCauses, on, causes, (word * Long.SIZE + Long.numberOfTrailingZeros(rest)) * words);
                    unions++;
                }
            }
        }
        int[] forcing = graph.forcing.entries;
        for (int link = 0; link < graph.forcing.end; link += STRIDE) {
            int from = forcing[link];
            int on = forcing[link + 1] * words;
            nextCauses[on + (from >> 6)] |= 1L << from;
            union(nextCauses, on, causes, from * words);
            unions++;
        }
        markReachable(graph.strong);
        markReachable(graph.forcing);
        notes.budget().charge((long) unions * (words + 3) / 128);
    }

    private void markReachable(ChainGraph.Arcs links) {
        for (int link = 0; link < links.end; link += STRIDE) {
            int on = links.entries[link + 1];
            reachable[on >> 6] |= 1L << on;
        }
    }

    private void union(long[] target, int to, long[] source, int from) {
        for (int word = 0; word < graph.words; word++) {
            target[to + word] |= source[from + word];
        }
    }

    private @Nullable Reason strikeSelfRefuting() {
        int words = graph.words;
        for (int node = 0; node < graph.nodes; node++) {
            for (int word = 0; word < words; word++) {
                row[word] |= causes[node * words + word] & graph.weak[node * words + word];
            }
        }
        for (int word = 0; word < words; word++) {
            for (long rest = row[word]; rest != 0; rest &= rest - 1) {
                int node = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
                if (notes.wouldRecord(graph.cell(node), graph.bit(node))) {
                    return new ChainTrace(graph, node).strike(kind);
                }
                notes.strike(graph.cell(node), graph.bit(node));
            }
        }
        return null;
    }
}
