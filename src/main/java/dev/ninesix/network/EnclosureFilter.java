package dev.ninesix.network;

import dev.ninesix.model.Digits;
import java.util.Arrays;

/** A sandwich. Each pair of places for its crusts is tried with each set of digits that would fill the gap. */
public final class EnclosureFilter implements Filter {
    public final int total;
    public final int crusts;
    private final int size;

    /** For each length, the sets without a crust that reach the total. */
    private final int[][] fillings;

    private final Matching matching;
    private final int[] supported;
    private final int[] scratch;

    EnclosureFilter(int total, int size) {
        this.total = total;
        this.size = size;
        matching = new Matching(size);
        crusts = Digits.mask(1) | Digits.mask(size);
        fillings = new int[size - 1][];
        Arrays.setAll(
                fillings,
                length -> Arrays.stream(Combinations.of(size).adding(length, total))
                        .filter(set -> (set & crusts) == 0)
                        .toArray());
        supported = new int[size];
        scratch = new int[size];
    }

    public int[] fillings(int length) {
        return fillings[length];
    }

    /** Whether the options allow the crusts in these two places, around this set. */
    public boolean fits(int[] options, int left, int right, int set) {
        return (options[right] & opposite(options[left])) != 0 && fill(options, left, right, new int[] {set});
    }

    @Override
    public int narrow(int[] options) {
        Arrays.fill(supported, 0);
        int mustBeCrust = 0;
        for (int i = 0; i < size; i++) {
            mustBeCrust |= (options[i] & ~crusts) == 0 ? 1 << i : 0;
        }
        int tried = 0;
        for (int left = 0; left < size; left++) {
            int opposite = opposite(options[left]);
            for (int right = left + 1; opposite != 0 && right < size; right++) {
                int ends = options[right] & opposite;
                int[] sets = fillings[right - left - 1];
                if (ends != 0 && sets.length > 0 && (mustBeCrust & ~(1 << left | 1 << right)) == 0) {
                    tried += sets.length;
                    if (fill(options, left, right, sets)) {
                        supported[left] |= opposite(ends);
                        supported[right] |= ends;
                    }
                }
            }
        }
        System.arraycopy(supported, 0, options, 0, size);
        return tried * size / 2;
    }

    private int opposite(int digits) {
        return (digits & 1) << (size - 1) | (digits >>> (size - 1) & 1);
    }

    /** Whether some set fits between the two places; the options that those sets use join the support. */
    private boolean fill(int[] options, int left, int right, int[] sets) {
        int taken = matching.open(options, left + 1, right);
        int housed = 0;
        for (int i = 0; i < size; i++) {
            housed |= i < left || i > right ? options[i] : 0;
        }
        int outside = 0;
        for (int set : sets) {
            int others = Digits.all(size) & ~crusts & ~set;
            boolean offered = ((others & (taken | ~housed)) | (set & ~taken & ~matching.offered())) == 0;
            if (offered && (taken & crusts) == 0 && fitsOutside(options, left, right, others)) {
                outside |= (others & ~outside) != 0 && matching.fills(set & ~taken) ? others : 0;
                matching.addSupport(set & ~taken);
            }
        }
        if (!matching.isSupported()) {
            return false;
        }
        for (int i = 0; i < size; i++) {
            scratch[i] = i < left || i > right ? options[i] & outside : i == left || i == right ? 0 : options[i];
        }
        matching.keepSupported(scratch);
        for (int i = 0; i < size; i++) {
            supported[i] |= scratch[i];
        }
        return true;
    }

    /** Whether each cell outside can hold one of the digits. */
    private boolean fitsOutside(int[] options, int left, int right, int digits) {
        for (int i = 0; i < size; i++) {
            if ((i < left || i > right) && (options[i] & digits) == 0) {
                return false;
            }
        }
        return true;
    }
}
