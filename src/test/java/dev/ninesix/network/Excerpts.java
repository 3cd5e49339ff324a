package dev.ninesix.network;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A network with only some of its constraints. A puzzle without the others would not do, as marks lift a negative rule. */
public final class Excerpts {
    private Excerpts() {}

    /** The frame stays, and so do the constraints at these indexes. */
    public static Network of(Network whole, Collection<Integer> constraints) {
        Map<Class<? extends Demand>, List<Demand>> kept = new LinkedHashMap<>();
        whole.forEach(demand -> {
            if (demand.origin().isFrame() || constraints.contains(((Origin.Listed) demand.origin()).index())) {
                kept.computeIfAbsent(demand.getClass(), sort -> new ArrayList<>())
                        .add(demand);
            }
        });
        return new Network(whole.grid(), kept);
    }
}
