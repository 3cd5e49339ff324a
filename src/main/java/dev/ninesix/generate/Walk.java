package dev.ninesix.generate;

import dev.ninesix.model.Cell;
import dev.ninesix.model.constraint.Whisper;
import java.util.Arrays;

/** A line that is being walked through a full grid, and for each kind of line, whether it may go on as it has. */
final class Walk {
    /** As long as the line will be. */
    final int[] cells;

    private final int[] digits;
    private final int[] regions;
    private final RecipeContext context;
    private final int size;
    private int last;

    Walk(RecipeContext context, int length) {
        this.context = context;
        size = context.grid().size();
        cells = new int[length];
        digits = new int[length];
        regions = new int[length];
    }

    /** Makes this the last cell so far. */
    void stepTo(int place, int cell) {
        last = place;
        cells[place] = cell;
        digits[place] = context.solution()[cell];
        regions[place] = context.region(new Cell(cell));
    }

    boolean whispers() {
        return Math.abs(digits[last] - digits[last - 1]) >= Whisper.gap(size);
    }

    boolean mirrors() {
        return mirror() >= last || digits[mirror()] == digits[last];
    }

    boolean runs() {
        for (int i = 0; i < last; i++) {
            if (digits[i] == digits[last] || Math.abs(digits[i] - digits[last]) >= digits.length) {
                return false;
            }
        }
        return true;
    }

    boolean rises() {
        return digits[last] > digits[last - 1];
    }

    boolean addsUp() {
        int missing = digits[0];
        for (int i = 1; i <= last; i++) {
            missing -= digits[i];
        }
        return isWhole() ? missing == 0 : missing > 0;
    }

    /** Every digit lies on one side of the first, and the last lies beyond them all. */
    boolean staysBetween() {
        int side = Integer.signum(digits[1] - digits[0]);
        for (int i = 1; i < last && isWhole(); i++) {
            if (Integer.signum(digits[last] - digits[i]) != side) {
                return false;
            }
        }
        return side != 0 && Integer.signum(digits[last] - digits[0]) == side;
    }

    boolean sumsByRegion() {
        int total = 0;
        int piece = digits[0];
        for (int i = 1; i <= last; i++) {
            if (regions[i] != regions[i - 1]) {
                if (total != 0 && piece != total) {
                    return false;
                }
                total = piece;
                piece = 0;
            }
            piece += digits[i];
        }
        return isWhole() ? piece == total : total == 0 ? 2 * last < digits.length : piece <= total;
    }

    boolean cyclesThirds() {
        return third(last) != third(last - 1) && (last == 1 || third(last) != third(last - 2));
    }

    boolean zips() {
        int middle = digits.length / 2;
        if (last == mirror()) {
            return Arrays.stream(digits, 0, last).allMatch(digit -> digit < digits[last]);
        }
        return last < middle
                || digits[last] + digits[mirror()]
                        == digits[middle] + (digits.length % 2 == 0 ? digits[middle - 1] : 0);
    }

    private boolean isWhole() {
        return last == digits.length - 1;
    }

    private int mirror() {
        return digits.length - 1 - last;
    }

    private int third(int place) {
        return (digits[place] - 1) * 3 / size;
    }
}
