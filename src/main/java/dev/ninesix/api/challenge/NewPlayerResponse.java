package dev.ninesix.api.challenge;

import dev.ninesix.challenge.Player;
import dev.ninesix.challenge.Players;
import io.quarkus.runtime.annotations.RegisterForReflection;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

@RegisterForReflection
@Schema(name = "NewPlayer", description = "A player with their token.")
public record NewPlayerResponse(
        @Schema(description = PlayerResponse.ID) String id,
        String name,

        @Schema(description = "Send it as `Authorization: Bearer <token>`. It cannot be shown again.")
        String token) {

    static NewPlayerResponse of(Players.Registration registration) {
        Player player = registration.player();
        return new NewPlayerResponse(player.id().toString(), player.name(), registration.token());
    }
}
