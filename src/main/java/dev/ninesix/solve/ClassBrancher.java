package dev.ninesix.solve;

import dev.ninesix.network.Demand;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Some rules sort a cell's digits into a few classes, such as low, middle and high, or the digit that they count and the
 * rest. To guess a class spares a search from trying its digits one by one, when they would all fail alike.
 */
final class ClassBrancher {
    private static final int MOST_CLASSES = 3;
    /** A guess that a rule asks for counts for more than one among as many digits. */
    private static final float PREFERENCE = 1.6f;

    /** For each cell, its classes that have at most half of the digits. There are no cells where no rule has classes. */
    private int[][] classes = {};

    private final Weights weights;
    private final Domains domains;

    ClassBrancher(List<Demand.Sequence> sequences, Weights weights, Domains domains) {
        this.weights = weights;
        this.domains = domains;
        for (Demand.Sequence sequence : sequences) {
            int[][] sorted = IntStream.range(0, sequence.cells().length)
                    .mapToObj(entry -> sequence.filter().classes(entry, domains.size))
                    .takeWhile(own -> own.length <= MOST_CLASSES)
                    .toArray(int[][]::new);
            for (int entry = 0; sorted.length == sequence.cells().length && entry < sorted.length; entry++) {
                for (int digits : sorted[entry]) {
                    add(sequence.cells()[entry], digits);
                }
            }
        }
    }

    /** The best guess of a class, or this other guess if none scores more than it. */
    int improve(int otherGuess, float otherScore) {
        int guess = otherGuess;
        float best = otherScore / PREFERENCE;
        for (int cell = 0; cell < classes.length; cell++) {
            int open = weights.cells[cell] > 4 * best ? domains.state[cell] & Domains.OPEN : 0;
            int rest = open;
            int options = 0;
            int last = 0;
            for (int i = 0; rest != 0 && i < classes[cell].length; i++) {
                if ((rest & classes[cell][i]) != 0) {
                    options++;
                    last = rest & classes[cell][i];
                    rest &= ~last;
                }
            }
            options += Integer.signum(rest);
            if (options > 1 && options < Integer.bitCount(open) && weights.cells[cell] > best * options * options) {
                best = weights.cells[cell] / (options * options);
                guess = SearchPath.guess(cell, last);
            }
        }
        return guess;
    }

    private void add(int cell, int digits) {
        classes = classes.length == 0 ? new int[domains.cellCount][0] : classes;
        boolean wanted = 2 * Integer.bitCount(digits) <= domains.size;
        for (int known : classes[cell]) {
            wanted &= known != digits;
        }
        if (wanted) {
            classes[cell] = Arrays.copyOf(classes[cell], classes[cell].length + 1);
            classes[cell][classes[cell].length - 1] = digits;
        }
    }
}
