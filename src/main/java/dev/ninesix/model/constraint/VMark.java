package dev.ninesix.model.constraint;

import dev.ninesix.model.Cell;
import java.util.List;

/** The two digits add up to 5. */
public record VMark(List<Cell> cells) implements EdgeMark {
    public VMark {
        cells = List.copyOf(cells);
    }

    @Override
    public ConstraintKind kind() {
        return ConstraintKind.V_MARK;
    }

    public static boolean fits(int a, int b) {
        return a + b == 5;
    }

    @Override
    public boolean holds(int a, int b, int size) {
        return fits(a, b);
    }

    @Override
    public String demand(int size) {
        return "digits joined by a V add up to 5";
    }
}
