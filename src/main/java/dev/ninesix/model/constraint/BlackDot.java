package dev.ninesix.model.constraint;

import dev.ninesix.model.Cell;
import java.util.List;

/** One digit is twice the other. */
public record BlackDot(List<Cell> cells) implements EdgeMark {
    public BlackDot {
        cells = List.copyOf(cells);
    }

    @Override
    public ConstraintKind kind() {
        return ConstraintKind.BLACK_DOT;
    }

    public static boolean fits(int a, int b) {
        return a == 2 * b || b == 2 * a;
    }

    @Override
    public boolean holds(int a, int b, int size) {
        return fits(a, b);
    }

    @Override
    public String demand(int size) {
        return "one of the digits joined by a black dot is twice the other";
    }
}
