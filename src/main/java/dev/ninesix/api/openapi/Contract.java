package dev.ninesix.api.openapi;

import dev.ninesix.api.Operator;
import dev.ninesix.api.Tags;
import io.quarkus.smallrye.openapi.OpenApiFilter;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.Operation;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.eclipse.microprofile.openapi.models.parameters.Parameter;
import org.eclipse.microprofile.openapi.models.security.SecurityScheme;
import org.jboss.jandex.IndexView;
import org.jspecify.annotations.Nullable;

/** Puts the parts of this package together. */
@OpenApiFilter(stages = OpenApiFilter.RunStage.BUILD)
public final class Contract implements OASFilter {
    private static final String INTRODUCTION = """
            Generates, grades, solves and explains Sudoku, its variants and Shestoku.

            Start with **POST /puzzles/generate**, then send its `id` and a board to **POST /puzzles/conflicts**. \
            Neither needs a key. On solve, hints and the like, the padlock applies only to an open daily or weekly.

            The API only grows: expect new fields, and new values in strings such as `type`, `kind` and `code`. \
            An optional field with no value is left out. Every error is a problem document with a stable `code`.""";

    private final IndexView classes;

    public Contract(IndexView classes) {
        this.classes = classes;
    }

    @Override
    public void filterOpenAPI(OpenAPI document) {
        document.setInfo(OASFactory.createInfo().title("Ninesix").description(INTRODUCTION));
        addSecuritySchemes(document);
        RequiredFields.mark(document.getComponents().getSchemas(), classes);
        RequestSchemas.addTo(document.getComponents());
        Responses.addTo(document.getComponents());
        document.getComponents().getSchemas().values().forEach(Contract::describeFields);
        document.getPaths()
                .getPathItems()
                .forEach((path, item) -> item.getOperations().values().forEach(operation -> complete(path, operation)));
        orderTags(document);
    }

    private static void complete(String path, Operation operation) {
        if (operation.getOperationId() != null && operation.getOperationId().equals("generateByQuery")) {
            RequestSchemas.generateParameters().forEach(operation::addParameter);
        }
        for (Parameter parameter : Objects.requireNonNullElse(operation.getParameters(), List.<Parameter>of())) {
            KnownValues.of(parameter.getName(), parameter.getSchema())
                    .ifPresent(values -> parameter.setDescription(join(parameter.getDescription(), values)));
            if (parameter.getName().equals("id") && parameter.getDescription() == null) {
                parameter.description("The `id` of a stored puzzle.").example(Examples.ID);
            }
        }
        if (operation.getTags() != null && operation.getTags().contains(Tags.BATCHES)) {
            operation.addParameter(acceptArray());
        }
        Examples.addTo(operation);
        Responses.addTo(path, operation);
    }

    /** Some generated clients send no Accept of their own, and would read the NDJSON that they get as one array. */
    private static Parameter acceptArray() {
        String json = "application/json";
        return OASFactory.createParameter()
                .name("Accept")
                .in(Parameter.In.HEADER)
                .required(true)
                .description(
                        "For generated clients, which read one array. Any other caller may leave it out, and gets NDJSON.")
                .schema(OASFactory.createSchema()
                        .addType(Schema.SchemaType.STRING)
                        .addEnumeration(json)
                        .defaultValue(json));
    }

    private static void describeFields(Schema schema) {
        Objects.requireNonNullElse(schema.getProperties(), Map.<String, Schema>of())
                .forEach((name, field) -> KnownValues.of(name, field)
                        .ifPresent(values -> field.setDescription(join(field.getDescription(), values))));
    }

    private static String join(@Nullable String description, String more) {
        return description == null ? more : description + " " + more;
    }

    private static void addSecuritySchemes(OpenAPI document) {
        document.getComponents()
                .addSecurityScheme(
                        Operator.SCHEME,
                        OASFactory.createSecurityScheme()
                                .type(SecurityScheme.Type.APIKEY)
                                .in(SecurityScheme.In.HEADER)
                                .name(Operator.HEADER)
                                .description("The key that the operator set as NINESIX_OPERATOR_KEY."))
                .addSecurityScheme(
                        Responses.PLAYER_SCHEME,
                        OASFactory.createSecurityScheme()
                                .type(SecurityScheme.Type.HTTP)
                                .scheme("bearer")
                                .description("The token that POST /players gave."));
    }

    /** Swagger UI shows the sections in this order, and then any others. */
    private static void orderTags(OpenAPI document) {
        List<String> first = List.of(Tags.PUZZLES, Tags.TYPES, Tags.TEACHING, Tags.LIBRARY);
        document.setTags(document.getTags().stream()
                .sorted(Comparator.comparingInt(
                        tag -> first.contains(tag.getName()) ? first.indexOf(tag.getName()) : first.size()))
                .toList());
    }
}
