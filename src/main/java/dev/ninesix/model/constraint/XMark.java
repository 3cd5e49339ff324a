package dev.ninesix.model.constraint;

import dev.ninesix.model.Cell;
import java.util.List;

/** The two digits add up to 10. */
public record XMark(List<Cell> cells) implements EdgeMark {
    public XMark {
        cells = List.copyOf(cells);
    }

    @Override
    public ConstraintKind kind() {
        return ConstraintKind.X_MARK;
    }

    public static boolean fits(int a, int b) {
        return a + b == 10;
    }

    @Override
    public boolean holds(int a, int b, int size) {
        return fits(a, b);
    }

    @Override
    public String demand(int size) {
        return "digits joined by an X add up to 10";
    }
}
