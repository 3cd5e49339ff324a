package dev.ninesix.generate;

import dev.ninesix.model.constraint.Arrow;
import dev.ninesix.model.constraint.Constraint;
import dev.ninesix.model.constraint.Palindrome;
import dev.ninesix.model.constraint.Renban;
import dev.ninesix.model.constraint.Thermo;
import dev.ninesix.model.constraint.Whisper;
import dev.ninesix.model.kind.Fields;
import dev.ninesix.model.kind.Kind;
import java.util.List;

/**
 * What one kind of line asks of the digits along it, and how long it is drawn at size 9.
 *
 * @param cornerSteps whether the line may step to a cell that touches only at a corner
 */
public record LineStyle(Kind kind, Fit fit, boolean cornerSteps, int shortest, int longest) {
    public static final LineStyle WHISPER = new LineStyle(Whisper.KIND, LineStyle::whispers, true, 4, 8);
    public static final LineStyle PALINDROME = new LineStyle(Palindrome.KIND, LineStyle::mirrors, true, 4, 7);
    public static final LineStyle RENBAN = new LineStyle(Renban.KIND, LineStyle::runs, false, 3, 6);
    public static final LineStyle THERMO = new LineStyle(Thermo.KIND, LineStyle::rises, true, 4, 6);
    public static final LineStyle ARROW = new LineStyle(Arrow.KIND, LineStyle::addsUp, true, 3, 5);

    /** Whether {@code digits[last]} may follow the digits before it, on a line that will be as long as the array. */
    @FunctionalInterface
    public interface Fit {
        boolean test(int[] digits, int last, int size);
    }

    /** The lines, or none when the grid has room for too few. */
    List<Constraint> draw(Sketch sketch) {
        return new LineFinder(sketch, this)
                .lines().stream()
                        .map(cells -> kind.reader().apply(Fields.of(cells)))
                        .toList();
    }

    private static boolean whispers(int[] digits, int last, int size) {
        return Math.abs(digits[last] - digits[last - 1]) >= Whisper.gap(size);
    }

    private static boolean mirrors(int[] digits, int last, int size) {
        int mirror = digits.length - 1 - last;
        return mirror >= last || digits[mirror] == digits[last];
    }

    private static boolean runs(int[] digits, int last, int size) {
        for (int i = 0; i < last; i++) {
            if (digits[i] == digits[last] || Math.abs(digits[i] - digits[last]) >= digits.length) {
                return false;
            }
        }
        return true;
    }

    private static boolean rises(int[] digits, int last, int size) {
        return digits[last] > digits[last - 1];
    }

    private static boolean addsUp(int[] digits, int last, int size) {
        int missing = digits[0];
        for (int i = 1; i <= last; i++) {
            missing -= digits[i];
        }
        return last == digits.length - 1 ? missing == 0 : missing > 0;
    }
}
