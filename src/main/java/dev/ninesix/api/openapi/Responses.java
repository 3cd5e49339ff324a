package dev.ninesix.api.openapi;

import static org.eclipse.microprofile.openapi.OASFactory.createAPIResponse;
import static org.eclipse.microprofile.openapi.OASFactory.createContent;
import static org.eclipse.microprofile.openapi.OASFactory.createMediaType;
import static org.eclipse.microprofile.openapi.OASFactory.createSchema;
import static org.eclipse.microprofile.openapi.OASFactory.createSecurityRequirement;

import dev.ninesix.api.http.Problem;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.models.Components;
import org.eclipse.microprofile.openapi.models.Operation;
import org.eclipse.microprofile.openapi.models.responses.APIResponse;
import org.eclipse.microprofile.openapi.models.responses.APIResponses;

/** Gives each operation the problem responses that its shape makes possible. */
final class Responses {
    static final String PLAYER_SCHEME = "playerToken";

    /** These need a player's token while their puzzle is an open challenge, and none otherwise. */
    private static final List<String> SPOILING =
            List.of("solve", "validate", "hint", "walkthrough", "getPuzzle", "getImage");

    private static final List<String> TAKING_AN_ID =
            List.of("solve", "validate", "conflicts", "candidates", "hint", "walkthrough", "render");

    private Responses() {}

    private enum Refusal {
        BAD_REQUEST("400", "BadRequest", "The body or a parameter cannot be read.", "unreadable-request"),
        UNAUTHORIZED("401", "Unauthorized", "The token or the key is missing or wrong.", "unauthorized"),
        FORBIDDEN("403", "Forbidden", "The caller may not do this.", "forbidden"),
        NOT_FOUND("404", "NotFound", "There is no such thing.", "not-found"),
        CONFLICT("409", "StateConflict", "The thing is in a state that does not allow this.", "attempt-finished"),
        TOO_LARGE("413", "TooLarge", "Past a size limit.", "too-large"),
        UNPROCESSABLE(
                "422",
                "Unprocessable",
                "Readable but meaningless, not offered, or past the work budget.",
                "invalid-puzzle"),
        TOO_MANY("429", "TooManyRequests", "Too many requests from this client. See `Retry-After`.", "rate-limited"),
        UNAVAILABLE("503", "Unavailable", "Overloaded, or the database is down. See `Retry-After`.", "overloaded"),
        OTHER("default", "OtherProblem", "Any other error.", "unsupported-media-type");

        private final String status;
        private final String component;
        private final String description;
        private final String typicalCode;

        Refusal(String status, String component, String description, String typicalCode) {
            this.status = status;
            this.component = component;
            this.description = description;
            this.typicalCode = typicalCode;
        }

        /** Without one, Swagger UI shows the schema's own example, a 422, under every status. */
        Map<String, Object> example() {
            String words = typicalCode.replace('-', ' ');
            Map<String, Object> problem = new LinkedHashMap<>();
            problem.put("title", Character.toUpperCase(words.charAt(0)) + words.substring(1));
            problem.put("status", this == OTHER ? 415 : Integer.parseInt(status));
            problem.put("code", typicalCode);
            problem.put("detail", "a sentence that names the cause");
            problem.put("errors", List.of());
            return problem;
        }
    }

    static void addTo(Components components) {
        for (Refusal refusal : Refusal.values()) {
            components.addResponse(
                    refusal.component,
                    createAPIResponse()
                            .description(refusal.description)
                            .content(createContent()
                                    .addMediaType(
                                            Problem.MEDIA_TYPE,
                                            createMediaType()
                                                    .schema(createSchema().ref("Problem"))
                                                    .example(refusal.example()))));
        }
    }

    static void addTo(String path, Operation operation) {
        if (SPOILING.contains(String.valueOf(operation.getOperationId()))) {
            operation.setSecurity(List.of(
                    createSecurityRequirement(), createSecurityRequirement().addScheme(PLAYER_SCHEME)));
        }
        APIResponses responses = operation.getResponses();
        for (Refusal refusal : Refusal.values()) {
            APIResponse declared = responses.getAPIResponse(refusal.status);
            boolean described = declared != null && declared.getContent() != null;
            if (!described && (declared != null || applies(refusal, path, operation))) {
                responses.addAPIResponse(refusal.status, createAPIResponse().ref(refusal.component));
            }
        }
    }

    private static boolean applies(Refusal refusal, String path, Operation operation) {
        boolean hasBody = operation.getRequestBody() != null;
        boolean hasInput = hasBody || operation.getParameters() != null;
        return switch (refusal) {
            case BAD_REQUEST, UNPROCESSABLE -> hasInput;
            case UNAUTHORIZED, FORBIDDEN -> operation.getSecurity() != null;
            case NOT_FOUND -> path.contains("{") || TAKING_AN_ID.contains(String.valueOf(operation.getOperationId()));
            case CONFLICT -> false;
            case TOO_LARGE -> hasBody;
            case TOO_MANY, UNAVAILABLE, OTHER -> true;
        };
    }
}
