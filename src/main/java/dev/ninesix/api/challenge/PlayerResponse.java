package dev.ninesix.api.challenge;

import dev.ninesix.challenge.Player;
import io.quarkus.runtime.annotations.RegisterForReflection;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

@RegisterForReflection
@Schema(name = "Player", description = "Someone who attempts puzzles.")
public record PlayerResponse(@Schema(description = ID) String id, String name) {
    static final String ID = "Public, as on a leaderboard. It grants nothing.";

    static PlayerResponse of(Player player) {
        return new PlayerResponse(player.id().toString(), player.name());
    }
}
