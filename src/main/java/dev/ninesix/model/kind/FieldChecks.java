package dev.ninesix.model.kind;

import dev.ninesix.model.Fault;
import dev.ninesix.model.Geometry;
import dev.ninesix.model.constraint.Constraint;
import java.util.List;

/** The checks that several kinds make of their fields. A refusal points from the constraint. */
public final class FieldChecks {
    private FieldChecks() {}

    /** Refuses a constraint whose number is below the least that means anything. */
    public static void checkNumber(int least, Constraint constraint) {
        for (KindField field : constraint.kind().fields()) {
            if (field.valueIn(constraint) instanceof Integer number && number < least) {
                throw Fault.INVALID_PUZZLE.at(
                        "/" + field.name(),
                        constraint.kind() + " needs a " + field.name() + " of at least " + least + ", not " + number);
            }
        }
    }

    /** Refuses a list that is empty or too long, or that holds what is no digit of the grid. */
    public static void checkDigits(List<Integer> digits, int most, String pointer, Geometry geometry) {
        if (digits.isEmpty() || digits.size() > most) {
            throw Fault.INVALID_PUZZLE.at(pointer, "expected 1 to " + most + " digits, but there are " + digits.size());
        }
        for (int i = 0; i < digits.size(); i++) {
            checkDigit(digits.get(i), pointer + "/" + i, geometry);
        }
    }

    public static void checkDigit(int digit, String pointer, Geometry geometry) {
        if (digit < 1 || digit > geometry.size()) {
            throw Fault.INVALID_PUZZLE.at(pointer, "digits run from 1 to " + geometry.size() + ", not " + digit);
        }
    }
}
