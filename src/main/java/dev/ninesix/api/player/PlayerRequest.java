package dev.ninesix.api.player;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.ninesix.api.common.RequestChecks;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

@Schema(description = "What a player is called.")
public record PlayerRequest(
        @Schema(
                description =
                        "In any script, and need not be unique. It must be visible, with no control characters and no bidirectional override.",
                minLength = 1,
                maxLength = LONGEST_NAME)
        @JsonProperty(required = true)
        String name) {

    static final int LONGEST_NAME = 32;

    public PlayerRequest {
        check(name);
    }

    static void check(String name) {
        int length = name.codePointCount(0, name.length());
        if (length == 0 || length > LONGEST_NAME) {
            throw RequestChecks.invalid(
                    "name", "a name has 1 to " + LONGEST_NAME + " characters, but this one has " + length);
        }
        for (int point : name.codePoints().toArray()) {
            if (Character.isISOControl(point) || Character.getType(point) == Character.SURROGATE) {
                throw RequestChecks.invalid(
                        "name",
                        "a name cannot hold U+%04X, which is a control character or half of a surrogate pair"
                                .formatted(point));
            }
        }
        RequestChecks.legible("name", name, LONGEST_NAME);
    }
}
