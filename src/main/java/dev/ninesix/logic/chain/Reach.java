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
final class Reach {
    static final int NEVER = 1000;

    /** For each candidate, as {@link HopGraph.Node#excluded} numbers them. */
    final int[] hops;

    private final HopGraph.Node start;
    private final Trail[] trails;

    /** The last hop of a path, and the path before it. */
    private record Trail(
            HopGraph.Node end,
            HopGraph.@Nullable Hop hop,
            @Nullable Trail before,
            int length) {}

    /** @param allowed whether a hop may be taken after so many others */
    Reach(HopGraph.Node start, Notes notes, BiPredicate<HopGraph.Hop, Integer> allowed) {
        this.start = start;
        hops = new int[notes.marks.length * notes.topology.size];
        trails = new Trail[hops.length];
        Arrays.fill(hops, NEVER);
        Set<HopGraph.Node> seen = new HashSet<>(List.of(start));
        Deque<Trail> queue = new ArrayDeque<>(List.of(new Trail(start, null, null, 0)));
        while (!queue.isEmpty()) {
            Trail trail = queue.remove();
            for (int candidate : trail.end.excluded) {
                if (hops[candidate] == NEVER) {
                    hops[candidate] = trail.length;
                    trails[candidate] = trail;
                }
            }
            for (HopGraph.Hop hop : trail.end.hops) {
                if (allowed.test(hop, trail.length) && seen.add(hop.to())) {
                    queue.add(new Trail(hop.to(), hop, trail, trail.length + 1));
                }
            }
        }
        notes.budget().charge(hops.length / 128 + 2L * seen.size());
    }

    List<Inference> line(HopGraph graph, int candidate, int size) {
        List<HopGraph.Hop> path = new ArrayList<>();
        for (Trail trail = trails[candidate]; trail != null && trail.hop != null; trail = trail.before) {
            path.addFirst(trail.hop);
        }
        return graph.line(start, path, candidate / size, 1 << candidate % size);
    }
}
