package dev.ninesix.document;

import dev.ninesix.model.Cell;
import dev.ninesix.model.Family;
import dev.ninesix.model.Geometry;
import dev.ninesix.model.Refusal;
import dev.ninesix.model.constraint.Constraint;
import dev.ninesix.model.constraint.Kinds;
import dev.ninesix.model.kind.Direction;
import dev.ninesix.model.kind.Fields;
import dev.ninesix.model.kind.Kind;
import java.util.List;
import java.util.Objects;

/** Reads one item of a document's {@code constraints}. A field that its kind does not take is refused, never dropped. */
public final class ConstraintReader {
    private static final List<String> FIELDS =
            List.of("kind", "cells", "sum", "direction", "value", "digits", "groups", "allowed");

    private ConstraintReader() {}

    public static Constraint read(Field field, Geometry geometry) {
        Kind kind = field.object(FIELDS).get("kind").oneOf(Kinds.ALL);

        Fields fields = new Fields(
                cells(field.get("cells"), geometry),
                field.get("sum").optional(Field::integer),
                field.get("direction").optional(name -> name.constant(Direction.class)),
                field.get("value").optional(Field::integer),
                numbers(field.get("digits")),
                field.get("groups").each(group -> cells(group, geometry)),
                field.get("allowed").each(ConstraintReader::numbers));
        Constraint constraint = DocumentReader.within(field, () -> kind.reader().apply(fields));
        refuseUnless(constraint.cells().equals(fields.cells()), kind, field, "cells");
        refuseUnless(Objects.equals(constraint.sum(), fields.sum()), kind, field, "sum");
        refuseUnless(constraint.direction() == fields.direction(), kind, field, "direction");
        refuseUnless(Objects.equals(constraint.value(), fields.value()), kind, field, "value");
        refuseUnless(constraint.digits().equals(fields.digits()), kind, field, "digits");
        refuseUnless(constraint.groups().equals(fields.groups()), kind, field, "groups");
        refuseUnless(constraint.allowed().equals(fields.allowed()), kind, field, "allowed");
        return constraint;
    }

    private static List<Integer> numbers(Field list) {
        return list.each(Field::integer);
    }

    private static List<Cell> cells(Field names, Geometry geometry) {
        return names.each(name -> cell(name, geometry));
    }

    private static void refuseUnless(boolean kept, Kind kind, Field constraint, String name) {
        if (!kept) {
            throw constraint.get(name).malformed(kind + " takes no " + name);
        }
    }

    private static Cell cell(Field field, Geometry geometry) {
        String name = field.text();
        return geometry.cell(name).orElseThrow(() -> {
            String board = geometry.family() == Family.SUDOKU ? "the " + geometry : "the board";
            return field.malformed(Refusal.quote(name) + " is outside " + board + ", whose cells run from "
                    + geometry.name(new Cell(0)) + " to " + geometry.name(new Cell(geometry.cellCount() - 1)));
        });
    }
}
