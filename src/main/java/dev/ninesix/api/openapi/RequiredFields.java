package dev.ninesix.api.openapi;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.jboss.jandex.AnnotationInstance;
import org.jboss.jandex.AnnotationValue;
import org.jboss.jandex.ClassInfo;
import org.jboss.jandex.DotName;
import org.jboss.jandex.IndexView;
import org.jboss.jandex.RecordComponentInfo;
import org.jspecify.annotations.Nullable;

/** A record's field is required unless it is {@link Nullable}, and then it is left out rather than null. */
final class RequiredFields {
    private static final DotName SCHEMA =
            DotName.createSimple(org.eclipse.microprofile.openapi.annotations.media.Schema.class);
    private static final DotName NULLABLE = DotName.createSimple(Nullable.class);

    private RequiredFields() {}

    static void mark(Map<String, Schema> schemas, IndexView classes) {
        for (ClassInfo type : classes.getKnownClasses()) {
            Schema schema = isWireRecord(type) ? schemas.get(schemaName(type)) : null;
            if (schema != null && schema.getProperties() != null) {
                mark(schema, type.recordComponentsInDeclarationOrder());
            }
        }
    }

    private static void mark(Schema schema, List<RecordComponentInfo> components) {
        List<String> required = new ArrayList<>();
        for (RecordComponentInfo component : components) {
            Schema field = schema.getProperties().get(component.name());
            if (field != null && field.getType() != null) {
                field.setType(field.getType().stream()
                        .filter(type -> type != Schema.SchemaType.NULL)
                        .toList());
            }
            if (field != null && !component.type().hasAnnotation(NULLABLE)) {
                required.add(component.name());
            }
        }
        schema.setRequired(required.isEmpty() ? null : required);
    }

    /** The core has records of the same names, which are never written as JSON. */
    private static boolean isWireRecord(ClassInfo type) {
        String name = type.name().toString();
        return type.isRecord() && (name.startsWith("dev.ninesix.api.") || name.startsWith("dev.ninesix.document."));
    }

    private static String schemaName(ClassInfo type) {
        AnnotationInstance annotation = type.declaredAnnotation(SCHEMA);
        AnnotationValue name = annotation == null ? null : annotation.value("name");
        return name == null ? type.simpleName() : name.asString();
    }
}
