package dev.ninesix.api.openapi;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.jboss.jandex.AnnotationInstance;
import org.jboss.jandex.AnnotationValue;
import org.jboss.jandex.ClassInfo;
import org.jboss.jandex.DotName;
import org.jboss.jandex.IndexView;
import org.jboss.jandex.RecordComponentInfo;
import org.jboss.jandex.Type;
import org.jspecify.annotations.Nullable;

/** Lists a record's fields in order, as generated clients take them. Each is required unless it is {@link Nullable}. */
record RecordSchemas(IndexView classes, ApiReference reference) {
    private static final DotName SCHEMA =
            DotName.createSimple(org.eclipse.microprofile.openapi.annotations.media.Schema.class);
    private static final DotName NULLABLE = DotName.createSimple(Nullable.class);

    private static final String OUTSIDE_THE_CORE = "dev\\.ninesix\\.(api|challenge|document|library|runtime)\\..*";

    /** A field of the schema that is named as its owner, with its Java type. */
    record TypedField(String owner, String name, Type type, Schema schema) {}

    /** Gives all the fields. */
    List<TypedField> align(Map<String, Schema> schemas) {
        List<TypedField> all = new ArrayList<>();
        Map<String, Schema> unaligned = new HashMap<>(schemas);
        // A record of the api comes before a namesake in the layers below it, which is never written as JSON.
        for (ClassInfo type : classes.getKnownClasses().stream()
                .sorted(Comparator.comparing(each -> each.name().toString()))
                .toList()) {
            Schema schema = (type.isRecord() || type.isInterface())
                            && type.name().toString().matches(OUTSIDE_THE_CORE)
                    ? unaligned.remove(schemaName(type))
                    : null;
            if (schema != null) {
                reference.describe(type, schema);
                Map<String, Schema> scanned = Map.copyOf(SchemaGraph.fields(schema));
                add(type, true, scanned, schema.properties(null))
                        .forEach(component -> all.add(new TypedField(
                                schemaName(type),
                                component.name(),
                                component.type(),
                                Objects.requireNonNull(schema.getProperties().get(component.name())))));
            }
        }
        return all;
    }

    private List<RecordComponentInfo> add(ClassInfo type, boolean present, Map<String, Schema> scanned, Schema schema) {
        List<RecordComponentInfo> added = new ArrayList<>();
        for (RecordComponentInfo component : type.recordComponentsInDeclarationOrder()) {
            boolean required = present && !component.type().hasAnnotation(NULLABLE);
            // These are read from several forms, of which the document shows the plainest.
            Schema field = switch (component.type().name().withoutPackagePrefix()) {
                case "Puzzle" -> OASFactory.createSchema().ref("PuzzleInput");
                case "SentBoard" -> ConstraintSchema.listOf(ConstraintSchema.number());
                case "SentNotes" -> ConstraintSchema.listOf(ConstraintSchema.listOf(ConstraintSchema.number()));
                default -> scanned.get(component.name());
            };
            if (component.field().hasAnnotation(JsonUnwrapped.class)) {
                added.addAll(add(classes.getClassByName(component.type().name()), required, scanned, schema));
            } else if (field != null) {
                added.add(component);
                field.removeType(Schema.SchemaType.NULL);
                reference.describe(component.field(), field);
                schema.addProperty(component.name(), field);
                if (required
                        && (schema.getRequired() == null
                                || !schema.getRequired().contains(component.name()))) {
                    schema.addRequired(component.name());
                }
            }
        }
        return added;
    }

    private static String schemaName(ClassInfo type) {
        AnnotationInstance annotation = type.declaredAnnotation(SCHEMA);
        AnnotationValue name = annotation == null ? null : annotation.value("name");
        return name == null ? type.simpleName() : name.asString();
    }
}
