package dev.ninesix.api.openapi;

import dev.ninesix.model.constraint.Kinds;
import dev.ninesix.model.kind.KindField;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.models.media.Schema;

/** Gives the schema of a constraint the fields that the kinds declare. It stays one flat shape, so a new kind breaks no client. */
final class ConstraintSchema {
    /** Generated clients take the fields in order, so these stay first. */
    private static final List<String> RELEASED =
            List.of("cells", "sum", "direction", "value", "digits", "groups", "allowed");

    private ConstraintSchema() {}

    static void addFields(Schema constraint) {
        Kinds.FIELDS.stream()
                .sorted(Comparator.comparingInt(
                        field -> RELEASED.contains(field.name()) ? RELEASED.indexOf(field.name()) : RELEASED.size()))
                .forEachOrdered(
                        field -> constraint.addProperty(field.name(), of(field).description(meaning(field))));
    }

    private static Schema of(KindField field) {
        return switch (field.content()) {
            case CELLS -> listOf(text());
            case LISTS_OF_CELLS -> listOf(listOf(text()));
            case NUMBER, OPTIONAL_NUMBER -> number();
            case NUMBERS -> listOf(number());
            case LISTS_OF_NUMBERS -> listOf(listOf(number()));
            case DIRECTION -> text();
        };
    }

    private static String meaning(KindField field) {
        return switch (field.content()) {
            case CELLS -> "In line order, bulb or circle first. A rule on the whole grid has none.";
            case DIRECTION -> "Of a diagonal: `main` starts at R1C1, and `anti` is the other.";
            default ->
                Kinds.ALL.stream()
                        .filter(kind -> kind.takes(field.name()))
                        .map(kind -> "`" + kind + "`")
                        .collect(Collectors.joining(", ", "A field of ", "."));
        };
    }

    private static Schema text() {
        return OASFactory.createSchema().addType(Schema.SchemaType.STRING);
    }

    private static Schema number() {
        return OASFactory.createSchema().addType(Schema.SchemaType.INTEGER).format("int32");
    }

    private static Schema listOf(Schema items) {
        return OASFactory.createSchema().addType(Schema.SchemaType.ARRAY).items(items);
    }
}
