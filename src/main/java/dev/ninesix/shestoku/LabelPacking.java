package dev.ninesix.shestoku;

import dev.ninesix.model.Budget;
import java.util.Arrays;
import java.util.List;

/**
 * Solves a coarser puzzle, in which a number is known only by its label: bit c says whether it is in crowd c, of up to
 * three. Connected hexagons take labels with no bit in common, and each label is used as often as the pool has it. Every
 * solution of the board gives one of this puzzle, so if this has none, neither has the board.
 *
 * <p>It is far quicker to exhaust, because numbers with one label are alike. Along a {@link SweepOrder}, all that matters of the
 * past is the labels left and, for each crowd, a word whose bit k bars it from the hexagon k places ahead. Such states are
 * remembered when they fail, in a table of fixed size:
 *
 * <pre>
 * entry:  | place and labels left | bars of crowd 0 | bars of crowd 1 | bars of crowd 2 | question |
 * </pre>
 */
final class LabelPacking {
    private static final int MOST_CROWDS = 3;
    private static final int LABELS = 1 << MOST_CROWDS;
    private static final int ENTRY = 5;
    private static final int MOST_ENTRIES = 1 << 17;

    private final HexNotes notes;
    private final SweepOrder sweep;
    private final long[] failed;
    /** For each place, bit l is set when a candidate there has the label l. */
    private final int[] allowed;
    /** For each crowd and place, no more of its numbers fit from there on. */
    private final int[][] room;

    private final int[] left = new int[LABELS];
    private final int[] needed = new int[MOST_CROWDS];
    private final long[] radix = new long[LABELS];
    private long question;

    LabelPacking(HexNotes notes, SweepOrder sweep, long steps) {
        this.notes = notes;
        this.sweep = sweep;
        this.failed = new long[ENTRY * Integer.highestOneBit(Math.clamp(steps / 4, 1, MOST_ENTRIES))];
        this.allowed = new int[sweep.length()];
        this.room = new int[MOST_CROWDS][sweep.length() + 1];
    }

    /** False only when the crowds cannot be laid out together; true too when the budget ran out. */
    boolean mayFit(List<long[]> crowds, Budget budget) {
        int[][] measured = new int[crowds.size()][];
        Arrays.setAll(measured, crowd -> measure(crowds.get(crowd), budget));
        System.arraycopy(measured, 0, room, 0, measured.length);
        ask(crowds, budget);
        return fits(0, 0, 0, 0, code(), budget);
    }

    /**
     * The room for one crowd, from the last place back. Each place adds at most one, and the room found so far bounds the
     * search that tells whether it does.
     */
    private int[] measure(long[] crowd, Budget budget) {
        ask(List.of(crowd), budget);
        int numbers = Bits.count(crowd);
        int[] bounds = new int[sweep.length() + 1];
        room[0] = bounds;
        for (int place = sweep.length() - 1; place >= 0; place--) {
            allowed[place] |= 1;
            bounds[place] = bounds[place + 1] + 1;
            left[1] = bounds[place];
            left[0] = sweep.length() - place - left[1];
            needed[0] = left[1];
            if (left[1] <= numbers && !fits(place, 0, 0, 0, code(), budget)) {
                bounds[place]--;
            }
        }
        return bounds;
    }

    private void ask(List<long[]> crowds, Budget budget) {
        question++;
        Arrays.fill(left, 0);
        Arrays.fill(needed, 0);
        Arrays.setAll(needed, crowd -> crowd < crowds.size() ? Bits.count(crowds.get(crowd)) : 0);
        long[][] labelled = new long[LABELS][];
        Arrays.setAll(labelled, label -> new long[crowds.getFirst().length]);
        for (int value : notes.unplaced()) {
            int label = 0;
            for (int crowd = 0; crowd < crowds.size(); crowd++) {
                label |= Bits.has(crowds.get(crowd), value) ? 1 << crowd : 0;
            }
            left[label]++;
            Bits.add(labelled[label], value);
        }
        for (int place = 0; place < allowed.length; place++) {
            allowed[place] = 0;
            for (int label = 0; label < 1 << crowds.size(); label++) {
                allowed[place] |= notes.countAmong(sweep.cell(place), labelled[label]) > 0 ? 1 << label : 0;
            }
        }
        // At most 999 numbers over seven labels, times the places, stay below 2^63. Label 0 takes what is left.
        radix[1] = sweep.length() + 1L;
        for (int label = 2; label < LABELS; label++) {
            radix[label] = radix[label - 1] * (left[label - 1] + 1);
        }
        budget.spend(5 + sweep.length() / 4);
    }

    private long code() {
        long code = 0;
        for (int label = 1; label < LABELS; label++) {
            code += radix[label] * left[label];
        }
        return code;
    }

    private boolean fits(int place, long bars0, long bars1, long bars2, long code, Budget budget) {
        if (needed[0] > room[0][place] || needed[1] > room[1][place] || needed[2] > room[2][place]) {
            return false;
        }
        if (place == allowed.length) {
            return true;
        }
        long key = code + place;
        int at = entry(key, bars0, bars1, bars2);
        if (failed[at + 4] == question
                && failed[at] == key
                && failed[at + 1] == bars0
                && failed[at + 2] == bars1
                && failed[at + 3] == bars2) {
            return false;
        }
        if (!budget.spend(1)) {
            return true;
        }
        long barred = (bars0 & 1) | (bars1 & 1) << 1 | (bars2 & 1) << 2;
        long ahead = sweep.ahead(place);
        for (int label = LABELS - 1; label >= 0; label--) {
            if (left[label] > 0 && (allowed[place] >> label & 1) != 0 && (label & barred) == 0) {
                use(label, 1);
                boolean fits = fits(
                        place + 1,
                        (bars0 | ahead * (label & 1)) >>> 1,
                        (bars1 | ahead * (label >> 1 & 1)) >>> 1,
                        (bars2 | ahead * (label >> 2)) >>> 1,
                        code - radix[label],
                        budget);
                use(label, -1);
                if (fits) {
                    return true;
                }
            }
        }
        failed[at] = key;
        failed[at + 1] = bars0;
        failed[at + 2] = bars1;
        failed[at + 3] = bars2;
        failed[at + 4] = question;
        return false;
    }

    private void use(int label, int times) {
        left[label] -= times;
        for (int crowd = 0; crowd < MOST_CROWDS; crowd++) {
            needed[crowd] -= times * (label >> crowd & 1);
        }
    }

    private int entry(long key, long bars0, long bars1, long bars2) {
        long odd = 0x9E3779B97F4A7C15L;
        long hash = (((key * odd + bars0) * odd + bars1) * odd + bars2) * odd;
        return ENTRY * ((int) (hash >>> 40) & (failed.length / ENTRY - 1));
    }
}
