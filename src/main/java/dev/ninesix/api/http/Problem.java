package dev.ninesix.api.http;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.ninesix.runtime.ProblemException;
import java.time.Duration;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** An error as RFC 9457 has it. */
@Schema(description = "An error, as RFC 9457 describes it.")
public record Problem(
        @Schema(description = "The code in words.", examples = "Invalid puzzle")
        String title,

        @Schema(description = "The HTTP status.", examples = "422")
        int status,

        @Schema(description = CODES, examples = "invalid-puzzle")
        String code,

        @Schema(description = "The cause.", examples = "R10C1 is outside the 9x9 grid")
        String detail,

        @Schema(description = "The fields at fault, when some are.")
        List<FieldError> errors,

        @JsonIgnore @Nullable Duration retryAfter) {
    public static final String MEDIA_TYPE = "application/problem+json";

    private static final String CODES = "A stable name for the kind of error. More may be added. Known values include"
            + " `unreadable-request`, `invalid-request`, `invalid-puzzle`, `not-offered`, `search-limit`, `too-large`,"
            + " `unsupported-rule`, `not-found`, `method-not-allowed`, `not-acceptable`, `unsupported-media-type`,"
            + " `request-timeout`, `rate-limited`, `overloaded`, `search-timeout`, `database-unavailable`,"
            + " `unauthorized`, `invalid-token`, `forbidden`, `challenge-not-open`, `attempt-not-started`,"
            + " `attempt-finished`, `attempt-changed`, `puzzle-in-use` and `challenge-is-fixed`.";

    public record FieldError(
            @Schema(description = "A JSON pointer into the request.", examples = "/puzzle/constraints/3/cells/1")
            String pointer,

            @Schema(examples = "R10C1 is outside the 9x9 grid")
            String detail) {}

    static Problem of(ProblemException failure) {
        String code = failure.code();
        String pointer = failure.pointer();
        return new Problem(
                Character.toUpperCase(code.charAt(0)) + code.substring(1).replace('-', ' '),
                failure.status(),
                code,
                failure.detail(),
                pointer == null ? List.of() : List.of(new FieldError(pointer, failure.detail())),
                failure.retryAfter());
    }
}
