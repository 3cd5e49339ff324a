package dev.ninesix.model.constraint;

import dev.ninesix.model.Cell;
import java.util.List;

/** Each of the cells holds an odd digit. */
public record Odd(List<Cell> cells) implements Parity {
    public Odd {
        cells = List.copyOf(cells);
    }

    @Override
    public ConstraintKind kind() {
        return ConstraintKind.ODD;
    }

    @Override
    public boolean allows(int digit) {
        return digit % 2 == 1;
    }
}
