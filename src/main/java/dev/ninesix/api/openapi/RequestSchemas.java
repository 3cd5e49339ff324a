package dev.ninesix.api.openapi;

import static org.eclipse.microprofile.openapi.OASFactory.createParameter;
import static org.eclipse.microprofile.openapi.OASFactory.createSchema;

import dev.ninesix.api.request.BatchRequest;
import dev.ninesix.api.request.BoardRequest;
import dev.ninesix.api.request.FeedbackRequest;
import dev.ninesix.api.request.GenerateRequest;
import dev.ninesix.api.request.SetterRequest;
import dev.ninesix.api.request.SolveRequest;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.microprofile.openapi.models.Components;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.eclipse.microprofile.openapi.models.media.Schema.SchemaType;
import org.eclipse.microprofile.openapi.models.parameters.Parameter;
import org.jspecify.annotations.Nullable;

/** The schemas of the request bodies, from the same lists of fields that their readers accept. */
final class RequestSchemas {
    private RequestSchemas() {}

    static void addTo(Components components) {
        Schema written = Objects.requireNonNull(components.getSchemas().get("PuzzleDocument"));
        components
                .addSchema(
                        "PuzzleInput",
                        typed(
                                        SchemaType.OBJECT,
                                        "A puzzle as a request sends it. The type defaults to `classic` and the size to 9. Any puzzle from a response can be sent as it is, and so can a grid or a link as a string.")
                                .properties(copyOfFields(written)))
                .addSchema("GenerateRequest", body("Every field is optional.", GenerateRequest.FIELDS))
                .addSchema("BatchRequest", body("The fields of generate, and how many.", BatchRequest.FIELDS, "count"))
                .addSchema("BoardRequest", aboutPuzzle(BoardRequest.FIELDS))
                .addSchema("SolveRequest", aboutPuzzle(SolveRequest.FIELDS))
                .addSchema("ConflictsRequest", aboutPuzzle(FeedbackRequest.FIELDS, "board"))
                .addSchema("RenderRequest", aboutPuzzle(FeedbackRequest.FIELDS))
                .addSchema("SetterRequest", body("A puzzle that a person has set.", SetterRequest.FIELDS, "puzzle"));
    }

    static List<Parameter> generateParameters() {
        return GenerateRequest.FIELDS.stream()
                .map(name -> createParameter()
                        .name(name)
                        .in(Parameter.In.QUERY)
                        .description(field(name).getDescription())
                        .schema(field(name).description(null))
                        .example(name.equals("type") ? "killer" : null))
                .toList();
    }

    private static Map<String, Schema> copyOfFields(Schema schema) {
        Map<String, Schema> fields = new LinkedHashMap<>();
        schema.getProperties()
                .forEach((name, field) -> fields.put(
                        name,
                        createSchema()
                                .type(field.getType())
                                .format(field.getFormat())
                                .items(field.getItems())
                                .description(field.getDescription())));
        return fields;
    }

    private static Schema aboutPuzzle(List<String> fields, String... required) {
        return body("Send either `puzzle` or `puzzleId`.", fields, required);
    }

    private static Schema body(String description, List<String> fields, String... required) {
        Schema body = typed(SchemaType.OBJECT, description).required(required.length == 0 ? null : List.of(required));
        fields.forEach(name -> body.addProperty(name, field(name)));
        return body;
    }

    private static Schema field(String name) {
        return switch (name) {
            case "puzzle" -> createSchema().ref("PuzzleInput");
            case "puzzleId" -> text("The `id` of a stored puzzle.");
            case "board" ->
                typed(
                                SchemaType.ARRAY,
                                "A value for each cell in index order, with 0 for an empty one. An empty cell that has a given counts as holding it.")
                        .items(number(null));
            case "countLimit" ->
                number(
                        "Solutions are counted up to this. The default is 2.",
                        SolveRequest.LOWEST_COUNT_LIMIT,
                        SolveRequest.HIGHEST_COUNT_LIMIT);
            case "feedback" -> text("The default is `live` for a sudoku and `when-full` for a Shestoku.");
            case "type" -> text("The default is `classic`; `custom` is never generated.");
            case "difficulty" -> text("The default is the type's own; `extreme` is never generated.");
            case "seed" -> text("Any text. The default is a random one.").maxLength(GenerateRequest.LONGEST_SEED);
            case "size" ->
                number("The side of a sudoku, 9 by default, or the number of hexagons. GET /types has the offers.");
            case "layout" -> text("Of a Shestoku. The default is `cluster`.");
            case "technique" -> text("One that the solve must use. It sets the difficulty.");
            case "mixWith" ->
                typed(SchemaType.ARRAY, "Further types to mix in.").items(text(null));
            case "symmetry" -> text("Of the givens. The default is `half-turn` for a classic, and else `asymmetric`.");
            case "unique" ->
                flag(
                        "Exactly one solution: the default for a sudoku, but not for a Shestoku. False gives the open anti-knight or anti-king, which has no givens.");
            case "includeSolution" -> flag("Adds `solution`, for offline play.");
            case "listed" ->
                flag(
                        "Shows it, and its seed, to everyone in GET /puzzles. The default is true, but false in a batch. An operator may keep listing to those who send its key.");
            case "count" ->
                number("How many puzzles: up to 1,000 unless the operator has set another limit.")
                        .minimum(BigDecimal.ONE);
            case "offset" -> number("The index of the first item. The default is 0.", 0, BatchRequest.HIGHEST_OFFSET);
            case "title", "author" -> text(null).maxLength(SetterRequest.LONGEST_CREDIT);
            default -> throw new IllegalArgumentException("the request field " + name + " has no schema");
        };
    }

    private static Schema text(@Nullable String description) {
        return typed(SchemaType.STRING, description);
    }

    private static Schema flag(String description) {
        return typed(SchemaType.BOOLEAN, description);
    }

    private static Schema number(@Nullable String description) {
        return typed(SchemaType.INTEGER, description).format("int32");
    }

    private static Schema number(String description, int lowest, int highest) {
        return number(description).minimum(BigDecimal.valueOf(lowest)).maximum(BigDecimal.valueOf(highest));
    }

    private static Schema typed(SchemaType type, @Nullable String description) {
        return createSchema().addType(type).description(description);
    }
}
