package dev.ninesix.shestoku;

import dev.ninesix.model.HexBoard;
import java.util.Arrays;

/** Refutes a board whose connectors join more hexagons to each other than the pool has numbers with no digit in common. */
final class CapacityCheck {
    static boolean suffices(HexNetwork network) {
        return largestClique(network) <= mostMutualPartners(network);
    }

    /** The size of some large set of mutually connected hexagons, found greedily. */
    private static int largestClique(HexNetwork network) {
        int[] clique = new int[network.size()];
        int largest = 0;
        for (int cell = 0; cell < network.size(); cell++) {
            int size = 0;
            for (int neighbour : byFallingDegree(network, cell)) {
                int seen = 0;
                while (seen < size && network.connected(neighbour, clique[seen])) {
                    seen++;
                }
                if (seen == size && size < HexNetwork.DIGITS) {
                    clique[size++] = neighbour;
                }
            }
            largest = Math.max(largest, size + 1);
        }
        return largest;
    }

    private static int[] byFallingDegree(HexNetwork network, int cell) {
        int size = network.size();
        int[] keys = network.neighbours(cell).clone();
        Arrays.setAll(keys, i -> (size - network.neighbours(keys[i]).length) * size + keys[i]);
        Arrays.sort(keys);
        Arrays.setAll(keys, i -> keys[i] % size);
        return keys;
    }

    /** The most numbers of the pool that have no digit in common, two by two. */
    private static int mostMutualPartners(HexNetwork network) {
        int all = (1 << HexNetwork.DIGITS) - 1;
        int[] most = new int[all + 1];
        for (int value = 0; value < network.size(); value++) {
            int digits = HexBoard.digitsOf(network.number(value));
            int others = all & ~digits;
            for (int rest = others; rest > 0; rest = (rest - 1) & others) {
                most[rest | digits] = Math.max(most[rest | digits], most[rest] + 1);
            }
            most[digits] = Math.max(most[digits], 1);
        }
        return most[all];
    }
}
