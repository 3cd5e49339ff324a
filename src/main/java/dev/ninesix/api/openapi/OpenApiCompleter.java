package dev.ninesix.api.openapi;

import dev.ninesix.api.common.PuzzleRequest;
import dev.ninesix.api.common.ReadingWarnings;
import dev.ninesix.api.common.Tags;
import dev.ninesix.catalog.Catalog;
import io.quarkus.smallrye.openapi.OpenApiFilter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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
public final class OpenApiCompleter implements OASFilter {
    private static final String JSON = "application/json";

    private final IndexView classes;
    private final RouteAnnotations annotations;

    public OpenApiCompleter(IndexView classes) {
        this.classes = classes;
        annotations = new RouteAnnotations(classes);
    }

    @Override
    public void filterOpenAPI(OpenAPI document) {
        Map<String, Schema> schemas = document.getComponents().getSchemas();
        RecordSchemas.align(schemas, classes);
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

    private void complete(String path, Operation operation, Components components) {
        Map<String, Schema> schemas = components.getSchemas();
        if (operation.getParameters() != null) {
            operation.getParameters().forEach(parameter -> describe(parameter, schemas));
        }
        if (operation.getTags().contains(Tags.BATCHES)) {
            operation.addParameter(components.getParameters().get("Accept"));
        }
        annotations.copyTo(operation);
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

    /** A query parameter is described by its schema, as a field of a body is. */
    private void describe(Parameter parameter, Map<String, Schema> schemas) {
        if (parameter.getIn() == Parameter.In.QUERY) {
            Schema schema = parameter.getSchema();
            schema.removeType(Schema.SchemaType.NULL);
            // The scanner takes a described enum, or a list of one, for an object.
            if (List.of(Schema.SchemaType.OBJECT).equals(schema.getType())) {
                boolean list = annotations.isList(parameter.getName());
                schema.type(List.of(list ? Schema.SchemaType.ARRAY : Schema.SchemaType.STRING))
                        .items(list ? OASFactory.createSchema().addType(Schema.SchemaType.STRING) : null);
            }
            KnownValues.open(parameter.getName(), schema, schemas);
            if (parameter.getDescription() == null) {
                parameter
                        .description(schema.getDescription())
                        .example(
                                schema.getExamples() == null
                                        ? null
                                        : schema.getExamples().getFirst());
            }
        } else if (parameter.getName().equals("id")) {
            parameter.description(PuzzleRequest.ID).example("7c0w3k9q2m5xv8t1b4hn6rdz");
        } else if (!KnownValues.sentence(parameter.getName()).isEmpty()) {
            parameter.description(KnownValues.sentence(parameter.getName()));
        }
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
