package dev.ninesix.model.constraint;

import dev.ninesix.model.Cell;
import java.util.List;

/** Each of the cells holds an even digit. */
public record Even(List<Cell> cells) implements Parity {
    public Even {
        cells = List.copyOf(cells);
    }

    @Override
    public ConstraintKind kind() {
        return ConstraintKind.EVEN;
    }

    @Override
    public boolean allows(int digit) {
        return digit % 2 == 0;
    }
}
