package dev.ninesix.model.constraint;

import dev.ninesix.model.Cell;
import java.util.List;

/** The two digits differ by 1. */
public record WhiteDot(List<Cell> cells) implements EdgeMark {
    public WhiteDot {
        cells = List.copyOf(cells);
    }

    @Override
    public ConstraintKind kind() {
        return ConstraintKind.WHITE_DOT;
    }

    public static boolean fits(int a, int b) {
        return Math.abs(a - b) == 1;
    }

    @Override
    public boolean holds(int a, int b, int size) {
        return fits(a, b);
    }

    @Override
    public String demand(int size) {
        return "digits joined by a white dot differ by 1";
    }
}
