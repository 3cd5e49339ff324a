package dev.ninesix.challenge;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.ninesix.runtime.ProblemException;
import io.quarkus.runtime.annotations.RegisterForReflection;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** The players and their tokens. Every method blocks on the database. */
@Singleton
public final class Players {
    private final Sql sql;
    private final Secrets secrets;
    private final Clock clock;

    Players(Sql sql, Secrets secrets, Clock clock) {
        this.sql = sql;
        this.secrets = secrets;
        this.clock = clock;
    }

    /** The name is one that {@link Player#objectionToName} lets pass. */
    public Registration register(String name) {
        Player player = new Player(UUID.randomUUID(), name);
        String token = secrets.next();
        sql.update(
                "insert into player (id, name, token_hash, created_at) values (?, ?, ?, ?)",
                player.id(),
                name,
                Secrets.hash(token),
                clock.instant());
        return new Registration(player, token);
    }

    /** Refuses with a 401 when the token is nobody's. */
    public Player holderOf(String token) {
        return sql.first(
                        "select id, name from player where token_hash = ?",
                        row -> new Player(row.getObject("id", UUID.class), row.getString("name")),
                        Secrets.hash(token))
                .orElseThrow(Players::unknownToken);
    }

    /** With their attempts and their times. False when another request did it first. */
    public boolean delete(Player player) {
        return sql.update("delete from player where id = ?", player.id());
    }

    static ProblemException unknownToken() {
        return new ProblemException(401, "invalid-token", "no player has this token; POST /players makes a new one");
    }

    /** The one time that a token is known to the service. */
    @RegisterForReflection
    @Schema(name = "NewPlayer", description = "A player with their token.")
    public record Registration(
            @JsonUnwrapped Player player,

            @Schema(description = "Send it as `Authorization: Bearer <token>`. It cannot be shown again.")
            String token) {
        @Override
        public String toString() {
            return "Registration of " + player;
        }
    }
}
