package dev.ninesix.shestoku;

import dev.ninesix.model.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Refutes a board by showing that its most crowded digits cannot be laid out, alone or two or three together. A crowd is a
 * set of unplaced numbers of which no two are partners: those with one digit, and any that the rules keep from them all.
 *
 * <p>Five islands with the numbers 1 to 35 show why one digit is not enough. There is room for the thirteen numbers with a
 * 1, and for the thirteen with a 2, but only if some island holds three numbers with both, and there are two.
 */
final class DigitPackingCheck {
    private static final int CROWDS_TO_PAIR = 5;
    private static final int CROWDS_TO_TRIPLE = 4;

    private final HexNotes notes;
    private final List<long[]> crowds = new ArrayList<>();
    /** The choices of crowds, by index, that are not yet known to fit. */
    private final List<int[]> doubts = new ArrayList<>();

    private final SweepOrder sweep;

    DigitPackingCheck(HexNotes notes) {
        this.notes = notes;
        this.sweep = new SweepOrder(notes);
        for (int digit = 0; digit < HexNetwork.DIGITS; digit++) {
            long[] crowd = crowdOf(digit);
            if (Bits.count(crowd) >= 2) {
                crowds.add(crowd);
            }
        }
        crowds.sort(Comparator.comparingDouble(crowd -> (double) places(crowd) / Bits.count(crowd)));
        for (int a = 0; a < crowds.size(); a++) {
            doubts.add(new int[] {a});
            for (int b = 0; a < CROWDS_TO_PAIR && b < a; b++) {
                doubts.add(new int[] {b, a});
                for (int c = 0; a < CROWDS_TO_TRIPLE && c < b; c++) {
                    doubts.add(new int[] {c, b, a});
                }
            }
        }
    }

    /** Whether it can show, in about so many steps, that the board has no solution. */
    boolean overflow(long steps, Budget budget) {
        if (doubts.isEmpty()) {
            return false;
        }
        long share = steps / 2;
        LabelPacking packing = new LabelPacking(notes, sweep, share);
        for (int i = 0, tried = 0; i < doubts.size() && !budget.isExhausted(); ) {
            // The most crowded come first and get the most time.
            Budget slice = budget.slice(share / (1 + tried));
            if (!packing.mayFit(
                    Arrays.stream(doubts.get(i)).mapToObj(crowds::get).toList(), slice)) {
                return true;
            }
            if (slice.isExhausted()) {
                i++;
                tried += 1 + tried / 2;
            } else {
                doubts.remove(i);
            }
        }
        return false;
    }

    private long[] crowdOf(int digit) {
        HexNetwork network = notes.network();
        int[] unplaced = notes.unplaced();
        long[] crowd = new long[network.words()];
        Arrays.setAll(crowd, word -> network.withDigit(digit)[word] & notes.unplacedWord(word));
        for (int value : unplaced) {
            long[] partners = network.partners(value);
            if (IntStream.range(0, crowd.length).allMatch(word -> (partners[word] & crowd[word]) == 0)) {
                Bits.add(crowd, value);
            }
        }
        return crowd;
    }

    private long places(long[] crowd) {
        return IntStream.range(0, sweep.length())
                .filter(place -> notes.countAmong(sweep.cell(place), crowd) > 0)
                .count();
    }
}
