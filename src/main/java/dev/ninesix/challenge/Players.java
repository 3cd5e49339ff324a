package dev.ninesix.challenge;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.ninesix.runtime.ProblemException;
import io.quarkus.runtime.annotations.RegisterForReflection;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.util.Optional;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** The players and their tokens. Every method blocks on the database. */
@Singleton
public final class Players {
    /** Of a player who signs in. Names are public, so none is taken from the issuer. */
    private static final String FIRST_NAME = "Player";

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
        return sql.first("select id, name from player where token_hash = ?", Players::read, Secrets.hash(token))
                .orElseThrow(Players::unknownToken);
    }

    /** An account becomes a player on first use. Of two first uses at once, the account's key lets one through. */
    public Player holderOf(Account account) {
        return find(account).orElseGet(() -> {
            sql.update("""
                    with opened as (
                        insert into account (issuer, subject, player_id) values (?, ?, ?)
                        on conflict do nothing returning player_id)
                    insert into player (id, name, created_at) select player_id, ?, ? from opened
                    """, account.issuer(), account.subject(), UUID.randomUUID(), FIRST_NAME, clock.instant());
            return find(account).orElseThrow(Players::unknownToken);
        });
    }

    /** The name is one that {@link Player#objectionToName} lets pass. */
    public Player rename(Player player, String name) {
        if (!sql.update("update player set name = ? where id = ?", name, player.id())) {
            throw unknownToken();
        }
        return new Player(player.id(), name);
    }

    /** With their attempts and their times. False when another request did it first. */
    public boolean delete(Player player) {
        return sql.update("delete from player where id = ?", player.id());
    }

    private Optional<Player> find(Account account) {
        return sql.first(
                "select id, name from account join player on id = player_id where issuer = ? and subject = ?",
                Players::read,
                account.issuer(),
                account.subject());
    }

    private static Player read(ResultSet row) throws SQLException {
        return new Player(row.getObject("id", UUID.class), row.getString("name"));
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
