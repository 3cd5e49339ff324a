package dev.ninesix.model.kind;

import dev.ninesix.model.Cell;
import dev.ninesix.model.Fault;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fields of one constraint as they came, for its kind to take what it needs. */
public record Fields(
        List<Cell> cells, @Nullable Integer sum, @Nullable Direction direction) {

    public int requiredSum() {
        return required("sum", sum);
    }

    public Direction requiredDirection() {
        return required("direction", direction);
    }

    private static <T> T required(String name, @Nullable T value) {
        if (value == null) {
            throw Fault.INVALID_REQUEST.at("/" + name, name + " is missing");
        }
        return value;
    }
}
