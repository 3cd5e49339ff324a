package dev.ninesix.api.openapi;

import dev.ninesix.api.common.PuzzleRequest;
import dev.ninesix.api.common.ReadingWarnings;
import dev.ninesix.api.common.Tags;
import dev.ninesix.api.signin.Callers;
import dev.ninesix.catalog.Catalog;
import io.quarkus.smallrye.openapi.OpenApiFilter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.Components;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.Operation;
import org.eclipse.microprofile.openapi.models.examples.Example;
import org.eclipse.microprofile.openapi.models.media.MediaType;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.eclipse.microprofile.openapi.models.parameters.Parameter;
import org.jboss.jandex.IndexView;

/** Completes the document by the rules that hold for every operation. Its fixed parts are in META-INF/openapi.yaml. */
@OpenApiFilter(stages = OpenApiFilter.RunStage.BUILD)
public final class Contract implements OASFilter {
    private static final String JSON = "application/json";

    /** These need a player's token while their puzzle is an open challenge, and none otherwise. */
    private static final List<String> SPOILING =
            List.of("solve", "validate", "analyze", "candidates", "hint", "walkthrough", "getPuzzle", "getImage");

    private final IndexView classes;

    public Contract(IndexView classes) {
        this.classes = classes;
    }

    @Override
    public void filterOpenAPI(OpenAPI document) {
        Map<String, Schema> schemas = document.getComponents().getSchemas();
        RecordFields.align(schemas, classes);
        ConstraintSchema.addFields(Objects.requireNonNull(schemas.get("Constraint")));
        schemas.values()
                .forEach(schema -> Objects.requireNonNullElse(schema.getProperties(), Map.<String, Schema>of())
                        .forEach((name, field) -> KnownValues.open(name, field, schemas)));
        document.getPaths()
                .getPathItems()
                .forEach((path, item) -> item.getOperations()
                        .values()
                        .forEach(operation -> complete(path, operation, document.getComponents())));
        addExampleOfEachType(document);
    }

    private static void complete(String path, Operation operation, Components components) {
        Map<String, Schema> schemas = components.getSchemas();
        if (operation.getParameters() != null) {
            operation.setParameters(operation.getParameters().stream()
                    .flatMap(parameter -> spread(parameter, schemas))
                    .toList());
        }
        if (operation.getTags().contains(Tags.BATCHES)) {
            operation.addParameter(components.getParameters().get("Accept"));
        }
        if (SPOILING.contains(operation.getOperationId())) {
            operation.setSecurity(List.of(
                    OASFactory.createSecurityRequirement(),
                    OASFactory.createSecurityRequirement().addScheme(Callers.SCHEME)));
        }
        MediaType json = operation.getRequestBody() == null
                ? null
                : operation.getRequestBody().getContent().getMediaType(JSON);
        boolean takesId = json != null
                && KnownValues.target(json.getSchema(), schemas).getProperties().containsKey("puzzleId");
        if (json != null
                && KnownValues.target(json.getSchema(), schemas).getProperties().containsKey("puzzle")) {
            addWarnings(operation, schemas);
        }
        addProblems(operation, takesId || path.contains("{"));
    }

    private static void addWarnings(Operation operation, Map<String, Schema> schemas) {
        Schema warnings = OASFactory.createSchema()
                .addType(Schema.SchemaType.ARRAY)
                .items(OASFactory.createSchema().addType(Schema.SchemaType.STRING))
                .description(ReadingWarnings.MEANING);
        operation.getResponses().getAPIResponses().forEach((status, response) -> {
            MediaType json =
                    response.getContent() == null ? null : response.getContent().getMediaType(JSON);
            if (status.startsWith("2") && json != null) {
                KnownValues.target(json.getSchema(), schemas).addProperty(ReadingWarnings.FIELD, warnings);
            }
        });
    }

    private static void addExampleOfEachType(OpenAPI document) {
        MediaType generate = document.getPaths()
                .getPathItem("/puzzles/generate")
                .getPOST()
                .getRequestBody()
                .getContent()
                .getMediaType(JSON);
        Map<String, Example> examples = new LinkedHashMap<>();
        Catalog.types()
                .forEach(type ->
                        examples.put(type.slug(), OASFactory.createExample().value(Map.of("type", type.slug()))));
        examples.putAll(generate.getExamples());
        generate.setExamples(examples);
    }

    /** A record that stands for the whole query becomes a parameter for each of its fields. */
    private static Stream<Parameter> spread(Parameter parameter, Map<String, Schema> schemas) {
        if (parameter.getIn() != Parameter.In.QUERY) {
            return Stream.of(
                    switch (parameter.getName()) {
                        case "id" -> parameter.description(PuzzleRequest.ID).example("7c0w3k9q2m5xv8t1b4hn6rdz");
                        case "type", "technique" -> parameter.description(KnownValues.sentence(parameter.getName()));
                        default -> parameter;
                    });
        }
        Schema query = KnownValues.target(parameter.getSchema().getAllOf().getFirst(), schemas);
        List<String> required = Objects.requireNonNullElse(query.getRequired(), List.of());
        return query.getProperties().entrySet().stream()
                .map(field -> OASFactory.createParameter()
                        .name(field.getKey())
                        .in(Parameter.In.QUERY)
                        .required(required.contains(field.getKey()) ? true : null)
                        .description(field.getValue().getDescription())
                        .example(
                                field.getValue().getExamples() == null
                                        ? null
                                        : field.getValue().getExamples().getFirst())
                        .schema(field.getValue()));
    }

    /** The problem responses that the operation's shape makes possible. */
    private static void addProblems(Operation operation, boolean looksUp) {
        boolean body = operation.getRequestBody() != null;
        boolean input = body || operation.getParameters() != null;
        boolean guarded = operation.getSecurity() != null;
        addProblem(operation, "400", "BadRequest", input);
        addProblem(operation, "401", "Unauthorized", guarded);
        addProblem(operation, "403", "Forbidden", guarded);
        addProblem(operation, "404", "NotFound", looksUp);
        addProblem(operation, "409", "StateConflict", false);
        addProblem(operation, "413", "TooLarge", body);
        addProblem(operation, "422", "Unprocessable", input);
        addProblem(operation, "429", "TooManyRequests", true);
        addProblem(operation, "503", "Unavailable", true);
        addProblem(operation, "default", "OtherProblem", true);
    }

    private static void addProblem(Operation operation, String status, String component, boolean possible) {
        if (possible || operation.getResponses().hasAPIResponse(status)) {
            operation
                    .getResponses()
                    .addAPIResponse(status, OASFactory.createAPIResponse().ref(component));
        }
    }
}
