package dev.ninesix.network;

import dev.ninesix.model.Automaton;
import dev.ninesix.model.Digits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * An automaton unrolled over a number of cells, as a graph with a layer of nodes before each cell. A digit of a cell can
 * be used exactly when it lies on a path from the first node to the last (Pesant, 2004). Dead ends are left out, and
 * nodes with the same future are one.
 *
 * <pre>
 * edges  | to, digits | to, digits | ...      those of node n start at firstEdge[n]; the nodes run from last to first
 * </pre>
 */
public final class Diagram {
    private static final int END = 0;
    private static final int DEAD = -1;

    private final Automaton automaton;
    private final int length;
    private final int size;
    private final int start;
    private final int[] firstEdge;
    private final int[] edges;

    /** For each node, the turn in which it was last reached: positive if it led to the end, and else negative. */
    private final long[] visits;

    private final int[] supported;
    private long turn;
    private int work;

    Diagram(Automaton automaton, int length, int size) {
        this.automaton = automaton;
        this.length = length;
        this.size = size;
        Map<List<Integer>, Integer> nodes = new LinkedHashMap<>();
        nodes.put(List.of(), END);
        start = unroll(0, 0, new HashMap<>(), nodes);
        edges = nodes.keySet().stream()
                .flatMap(List::stream)
                .mapToInt(Integer::intValue)
                .toArray();
        firstEdge = new int[nodes.size() + 1];
        nodes.forEach((out, node) -> firstEdge[node + 1] = firstEdge[node] + out.size());
        visits = new long[nodes.size()];
        supported = new int[length];
    }

    private int unroll(int place, int state, Map<Long, Integer> known, Map<List<Integer>, Integer> nodes) {
        if (place == length) {
            return END;
        }
        long key = (long) place << Integer.SIZE | state;
        Integer node = known.get(key);
        if (node == null) {
            Map<Integer, Integer> digitsTo = new TreeMap<>();
            for (int digit = 1; digit <= size; digit++) {
                int next = automaton.next(state, place, digit);
                digitsTo.merge(
                        next == Automaton.REJECT ? DEAD : unroll(place + 1, next, known, nodes),
                        Digits.mask(digit),
                        Integer::sum);
            }
            digitsTo.remove(DEAD);
            List<Integer> out = new ArrayList<>();
            digitsTo.forEach((to, digits) -> Collections.addAll(out, to, digits));
            node = out.isEmpty() ? DEAD : nodes.computeIfAbsent(out, unseen -> nodes.size());
            known.put(key, node);
        }
        return node;
    }

    /** Keeps the options that some path uses, and returns how many edges it looked at. With no path, all become 0. */
    public int narrow(int[] options) {
        Arrays.fill(supported, 0);
        turn++;
        work = length;
        visits[END] = turn;
        if (start != DEAD) {
            leadsOn(start, 0, options);
        }
        System.arraycopy(supported, 0, options, 0, length);
        return work;
    }

    private boolean leadsOn(int node, int place, int[] options) {
        if (Math.abs(visits[node]) != turn) {
            int used = 0;
            for (int edge = firstEdge[node]; edge < firstEdge[node + 1]; edge += 2) {
                int digits = edges[edge + 1] & options[place];
                used |= digits != 0 && leadsOn(edges[edge], place + 1, options) ? digits : 0;
                work++;
            }
            supported[place] |= used;
            visits[node] = used == 0 ? -turn : turn;
        }
        return visits[node] > 0;
    }
}
