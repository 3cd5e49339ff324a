package dev.ninesix.network;

import dev.ninesix.model.Automaton;
import dev.ninesix.model.Digits;
import dev.ninesix.model.SearchLimitException;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An automaton over a number of cells. Equal ones make the same {@link Diagram}. */
record Unrolling(Automaton automaton, int length) {
    /** Where some digits lead from each node of a layer. Nodes count from 1 in each layer, and 0 is a dead end. */
    @SuppressWarnings("ArrayRecordComponent") // Nothing compares two of them.
    record Column(int digits, int[] to) {}

    /**
     * The columns of each layer, with a node for each state that is reached. A digit has several where it may lead to several.
     *
     * @throws SearchLimitException when they would have more entries than the most
     */
    List<List<Column>> layers(int size, long mostEntries) {
        List<List<Column>> layers = new ArrayList<>();
        Map<Integer, Integer> nodes = Map.of(0, 1);
        long entries = 0;
        for (int place = 0; place < length; place++) {
            List<Column> columns = new ArrayList<>();
            Map<Integer, Integer> next = new LinkedHashMap<>();
            int[] states = nodes.keySet().stream().mapToInt(state -> state).toArray();
            for (int digit = 1; digit <= size; digit++) {
                int first = columns.size();
                for (int node = 0; node < states.length; node++) {
                    int column = first;
                    for (int state : automaton.targets(states[node], place, digit)) {
                        if (column == columns.size()) {
                            entries += states.length;
                            if (entries > mostEntries) {
                                throw new SearchLimitException(
                                        "the clues have too many ways to be filled for the engines to hold");
                            }
                            columns.add(new Column(Digits.mask(digit), new int[states.length + 1]));
                        }
                        columns.get(column++).to[node + 1] =
                                place == length - 1 ? 1 : next.computeIfAbsent(state, unseen -> next.size() + 1);
                    }
                }
            }
            layers.add(columns);
            nodes = next;
        }
        return layers;
    }

    /** Leaves dead ends out. Nodes with the same future become one, and so do digits that lead the same way. */
    static Layer[] reduced(List<List<Column>> layers) {
        Layer[] reduced = new Layer[layers.size() + 1];
        Arrays.setAll(reduced, place -> new Layer(new int[0], 2, new int[0]));
        int[] renamed = {0, 1};
        for (int place = layers.size() - 1; place >= 0 && !layers.getLast().isEmpty(); place--) {
            List<Column> columns = layers.get(place);
            int[] later = renamed;
            renamed = new int[columns.getFirst().to.length];
            Map<IntBuffer, Integer> rows = new LinkedHashMap<>();
            for (int node = 0; node < renamed.length; node++) {
                int[] row = new int[columns.size()];
                for (int i = 0; i < row.length; i++) {
                    row[i] = later[columns.get(i).to[node]];
                }
                renamed[node] = rows.computeIfAbsent(IntBuffer.wrap(row), unseen -> rows.size());
            }
            reduced[place] = merged(columns, List.copyOf(rows.keySet()));
        }
        return reduced;
    }

    private static Layer merged(List<Column> columns, List<IntBuffer> rows) {
        Map<IntBuffer, Integer> digits = new LinkedHashMap<>();
        for (int i = 0; i < columns.size(); i++) {
            int[] to = new int[rows.size()];
            for (int node = 0; node < to.length; node++) {
                to[node] = rows.get(node).get(i);
            }
            digits.merge(IntBuffer.wrap(to), columns.get(i).digits, (some, more) -> some | more);
        }
        digits.remove(IntBuffer.allocate(rows.size()));
        List<IntBuffer> kept = List.copyOf(digits.keySet());
        int[] targets = new int[rows.size() * kept.size()];
        for (int at = 0; at < targets.length; at++) {
            targets[at] = kept.get(at % kept.size()).get(at / kept.size());
        }
        return new Layer(digits.values().stream().mapToInt(mask -> mask).toArray(), rows.size(), targets);
    }
}
