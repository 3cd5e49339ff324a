package dev.ninesix.network;

import dev.ninesix.model.Automaton;
import dev.ninesix.model.Digits;
import dev.ninesix.model.PartialMessage;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * An automaton unrolled over a number of cells, as a graph with a layer of nodes before each cell. A digit of a cell can
 * be used exactly when it lies on a path from the first node to the last (Pesant, 2004). One pass lists the nodes that
 * are reached, and one back marks those that lead on. Neither branches on a node, which a processor would guess wrong.
 */
final class Diagram implements Filter {
    /** One for each cell, and one for the end. */
    final Layer[] layers;
    /** How many its unrolling had. */
    final long entries;

    private final Automaton automaton;
    private final int length;
    /** For each digit, once it has been asked for. */
    private final int[] fewestOf;

    private int needed;

    /** @throws SearchLimitException when its unrolling has more entries than the most */
    Diagram(Unrolling unrolling, int size, long mostEntries) {
        automaton = unrolling.automaton();
        length = unrolling.length();
        List<List<Unrolling.Column>> whole = unrolling.layers(size, mostEntries);
        entries = whole.stream()
                .flatMap(List::stream)
                .mapToLong(column -> column.to().length)
                .sum();
        layers = Unrolling.reduced(whole);
        fewestOf = new int[size];
        Arrays.fill(fewestOf, -1);
    }

    @Override
    public int narrow(int[] options) {
        int work = 0;
        for (int place = 0; place < length; place++) {
            work += layers[place].reach(options[place], layers[place + 1]);
        }
        layers[length].markEnd();
        for (int place = length - 1; place >= 0; place--) {
            options[place] = layers[place].support(layers[place + 1]);
        }
        needed = layers[0].takeNeeded();
        return work / 2 + 6 * length;
    }

    @Override
    public int needed() {
        return needed;
    }

    @Override
    public int fewest(int digit) {
        if (fewestOf[digit - 1] < 0) {
            int[] later = {length + 1, 0};
            for (int place = length - 1; place >= 0; place--) {
                Layer layer = layers[place];
                int[] fewest = new int[layer.width];
                Arrays.fill(fewest, length + 1);
                for (int column = 0; column < layer.columns.length; column++) {
                    int uses = layer.columns[column] == Digits.mask(digit) ? 1 : 0;
                    for (int node = 1; node < fewest.length; node++) {
                        fewest[node] = Math.min(fewest[node], later[layer.target(node, column)] + uses);
                    }
                }
                later = fewest;
            }
            fewestOf[digit - 1] = later[1] > length ? 0 : later[1];
        }
        return fewestOf[digit - 1];
    }

    @Override
    public int alike(int place, int digit) {
        int alike = -1;
        for (int digits : layers[place].columns) {
            alike &= (digits & digit) != 0 ? digits : ~digits;
        }
        return alike;
    }

    @Override
    public Optional<PartialMessage> whyNot(int[] options) {
        return automaton.whyNot(options);
    }
}
