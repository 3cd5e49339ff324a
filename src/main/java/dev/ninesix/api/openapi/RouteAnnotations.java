package dev.ninesix.api.openapi;

import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.ninesix.api.common.BodyExample;
import dev.ninesix.api.common.GivesHelp;
import dev.ninesix.api.signin.Callers;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.QueryParam;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.models.Operation;
import org.eclipse.microprofile.openapi.models.media.MediaType;
import org.jboss.jandex.AnnotationInstance;
import org.jboss.jandex.AnnotationTarget;
import org.jboss.jandex.AnnotationValue;
import org.jboss.jandex.DotName;
import org.jboss.jandex.IndexView;
import org.jboss.jandex.MethodInfo;
import org.jboss.jandex.Type;

/** Copies to an operation what this project's own annotations say on its method. */
final class RouteAnnotations {
    private final IndexView classes;
    private final Map<String, MethodInfo> methods;

    RouteAnnotations(IndexView classes) {
        this.classes = classes;
        methods = classes.getAnnotations(org.eclipse.microprofile.openapi.annotations.Operation.class).stream()
                .collect(Collectors.toMap(
                        RouteAnnotations::operationId, route -> route.target().asMethod(), (first, again) -> first));
    }

    void copyTo(Operation operation) {
        MethodInfo method = Objects.requireNonNull(methods.get(operation.getOperationId()));
        if (method.hasDeclaredAnnotation(GivesHelp.class)) {
            // It needs a player's token while its puzzle is an open challenge, and none otherwise.
            operation.setSecurity(List.of(
                    OASFactory.createSecurityRequirement(),
                    OASFactory.createSecurityRequirement().addScheme(Callers.SCHEME)));
        }
        for (AnnotationInstance example : method.declaredAnnotationsWithRepeatable(BodyExample.class, classes)) {
            String body = example.value("body").asString();
            Map.Entry<String, MediaType> content = operation
                    .getRequestBody()
                    .getContent()
                    .getMediaTypes()
                    .entrySet()
                    .iterator()
                    .next();
            Object value = content.getKey().equals("application/json")
                    ? Uncheck.get(() -> new YAMLMapper().readValue(body, Object.class))
                    : body;
            content.getValue()
                    .addExample(
                            example.value("name").asString(),
                            OASFactory.createExample().value(value));
        }
    }

    Type typeOfQueryParameter(Operation operation, String name) {
        return Objects.requireNonNull(methods.get(operation.getOperationId())).annotations().stream()
                .flatMap(this::queryParameters)
                .filter(parameter -> parameter.value().asString().equals(name))
                .map(parameter -> typeOf(parameter.target()))
                .findFirst()
                .orElseThrow();
    }

    private Stream<AnnotationInstance> queryParameters(AnnotationInstance annotation) {
        if (annotation.name().equals(DotName.createSimple(BeanParam.class))) {
            return classes.getClassByName(typeOf(annotation.target()).name()).fields().stream()
                    .flatMap(field -> field.annotations().stream())
                    .flatMap(this::queryParameters);
        }
        return Stream.of(annotation).filter(each -> each.name().equals(DotName.createSimple(QueryParam.class)));
    }

    private static Type typeOf(AnnotationTarget target) {
        return target.kind() == AnnotationTarget.Kind.FIELD
                ? target.asField().type()
                : target.asMethodParameter().type();
    }

    /** An operation is named after its method, unless it says otherwise. */
    private static String operationId(AnnotationInstance route) {
        AnnotationValue id = route.value("operationId");
        return id == null ? route.target().asMethod().name() : id.asString();
    }
}
