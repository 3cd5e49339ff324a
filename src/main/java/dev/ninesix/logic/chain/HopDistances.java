package dev.ninesix.logic.chain;

import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.technique.Inference;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** The fewest hops by which one candidate, taken as true, rules out each other. */
final class HopDistances {
    static final int NEVER = 1000;

    /** For each candidate, as {@link HopGraph.Node#excluded} numbers them. */
    final int[] hops;

    private final HopGraph.Node start;
    private final HopPath[] paths;

    /** The last hop of a path, and the path before it. */
    private record HopPath(
            HopGraph.Node end,
            HopGraph.@Nullable Hop hop,
            @Nullable HopPath before,
            int length) {}

    /** @param allowed whether a hop may be taken after so many others */
    HopDistances(HopGraph.Node start, Notes notes, BiPredicate<HopGraph.Hop, Integer> allowed) {
        this.start = start;
        hops = new int[notes.marks.length * notes.topology.size];
        paths = new HopPath[hops.length];
        Arrays.fill(hops, NEVER);
        Set<HopGraph.Node> seen = new HashSet<>(List.of(start));
        Deque<HopPath> queue = new ArrayDeque<>(List.of(new HopPath(start, null, null, 0)));
        while (!queue.isEmpty()) {
            HopPath last = queue.remove();
            for (int candidate : last.end.excluded) {
                if (hops[candidate] == NEVER) {
                    hops[candidate] = last.length;
                    paths[candidate] = last;
                }
            }
            for (HopGraph.Hop hop : last.end.hops) {
                if (allowed.test(hop, last.length) && seen.add(hop.to())) {
                    queue.add(new HopPath(hop.to(), hop, last, last.length + 1));
                }
            }
        }
        notes.budget().charge(hops.length / 128 + 2L * seen.size());
    }

    List<Inference> line(HopGraph graph, int candidate, int size) {
        List<HopGraph.Hop> path = new ArrayList<>();
        for (HopPath last = paths[candidate]; last != null && last.hop != null; last = last.before) {
            path.addFirst(last.hop);
        }
        return graph.line(start, path, candidate / size, 1 << candidate % size);
    }
}
