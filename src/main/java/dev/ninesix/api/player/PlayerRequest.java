package dev.ninesix.api.player;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.ninesix.api.common.Checks;
import dev.ninesix.challenge.Player;
import io.quarkus.runtime.annotations.RegisterForReflection;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

@RegisterForReflection
@Schema(description = "What a player is called.")
public record PlayerRequest(
        @Schema(
                description =
                        "In any script, and need not be unique. It must be visible, with no control characters and no bidirectional override.",
                minLength = 1,
                maxLength = Player.LONGEST_NAME)
        @JsonProperty(required = true)
        String name) {

    public PlayerRequest {
        Player.objectionToName(name).ifPresent(objection -> {
            throw Checks.invalid("name", objection);
        });
        Checks.legible("name", name, Player.LONGEST_NAME);
    }
}
