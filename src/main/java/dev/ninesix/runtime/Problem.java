package dev.ninesix.runtime;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An error as RFC 9457 has it. */
public record Problem(
        String title,
        int status,
        String code,
        String detail,
        List<FieldError> errors,
        @JsonIgnore @Nullable Duration retryAfter) {
    public static final String MEDIA_TYPE = "application/problem+json";

    public record FieldError(String pointer, String detail) {}

    /** The code is a stable name in lower case with hyphens, and the detail a sentence that names the cause. */
    public static Problem of(int status, String code, String detail) {
        String title = Character.toUpperCase(code.charAt(0)) + code.substring(1).replace('-', ' ');
        return new Problem(title, status, code, detail, List.of(), null);
    }

    /** Blaming the field at a JSON pointer, if there is one. */
    public Problem at(@Nullable String pointer) {
        return pointer == null
                ? this
                : new Problem(title, status, code, detail, List.of(new FieldError(pointer, detail)), retryAfter);
    }
}
