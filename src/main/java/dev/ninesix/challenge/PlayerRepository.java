package dev.ninesix.challenge;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.ninesix.library.IdGenerator;
import dev.ninesix.library.Sql;
import dev.ninesix.runtime.ProblemException;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.time.Clock;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/** The players, with their tokens and accounts. Every method blocks on the database. */
@ApplicationScoped
@Transactional
public class PlayerRepository {
    private static final String REGISTER =
            "insert into player (id, name, token_hash, created_at) values (?1, ?2, ?3, ?4)";

    /** Of two first uses of an account at once, only one adds a player. Names are public, so none comes from the issuer. */
    private static final String OPEN_ACCOUNT = """
            with opened as (
                insert into account (issuer, subject, player_id) values (?1, ?2, gen_random_uuid())
                on conflict do nothing returning player_id)
            insert into player (id, name, created_at) select player_id, 'Player', ?3 from opened""";

    private final Sql sql;
    private final LeaderboardRepository leaderboards;
    private final PuzzleStatsRepository counts;
    private final IdGenerator ids;
    private final Clock clock;

    PlayerRepository(
            Sql sql, LeaderboardRepository leaderboards, PuzzleStatsRepository counts, IdGenerator ids, Clock clock) {
        this.sql = sql;
        this.leaderboards = leaderboards;
        this.counts = counts;
        this.ids = ids;
        this.clock = clock;
    }

    /** A token is too random to be guessed, so its hash needs no salt and need not be slow. */
    public NewPlayer register(String name) {
        Player player = new Player(UUID.randomUUID(), name);
        String token = ids.nextSecret();
        sql.run(REGISTER, player.id(), name, DigestUtils.sha256(token), clock.instant());
        return new NewPlayer(player, token);
    }

    /** Refuses with a 401 when the token is nobody's. */
    public Player holderOf(String token) {
        return findPlayer("token_hash = ?1", DigestUtils.sha256(token)).orElseThrow(PlayerRepository::unknownToken);
    }

    /** An account becomes a player on first use. */
    public Player holderOf(Account account) {
        String holder = "id = (select player_id from account where issuer = ?1 and subject = ?2)";
        return findPlayer(holder, account.issuer(), account.subject()).orElseGet(() -> {
            sql.run(OPEN_ACCOUNT, account.issuer(), account.subject(), clock.instant());
            return findPlayer(holder, account.issuer(), account.subject()).orElseThrow(PlayerRepository::unknownToken);
        });
    }

    public Player rename(Player player, String name) {
        if (sql.run("update player set name = ?1 where id = ?2", name, player.id()) == 0) {
            throw unknownToken();
        }
        return new Player(player.id(), name);
    }

    /** For the operator. What is null stays as it was. */
    public Optional<ModeratedPlayer> moderate(UUID id, @Nullable String name, @Nullable Boolean hidden) {
        if (!lockWithPuzzles(id)) {
            return Optional.empty();
        }
        PlayerRow row = row(id);
        ModeratedPlayer changed = new ModeratedPlayer(
                new Player(id, Objects.requireNonNullElse(name, row.name)),
                Objects.requireNonNullElse(hidden, row.hidden));
        if (changed.hidden()) {
            leaderboards.withdraw(id);
        } else if (row.hidden) {
            leaderboards.restore(id);
        }
        sql.run(
                "update player set name = ?1, hidden = ?2 where id = ?3",
                changed.player().name(),
                changed.hidden(),
                id);
        return Optional.of(changed);
    }

    /** Their attempts and their times go too. Gives whether they were still there. */
    public boolean remove(UUID id) {
        if (!lockWithPuzzles(id)) {
            return false;
        }
        leaderboards.withdraw(id);
        counts.uncount(id);
        return sql.run("delete from player where id = ?1", id) > 0;
    }

    /** Waits for the player's own requests, and makes a deletion of any puzzle of theirs wait. Gives whether they are there. */
    private boolean lockWithPuzzles(UUID id) {
        boolean present = sql.exists("select 1 from player where id = ?1 for update", id);
        sql.exists(
                "select 1 from puzzle where id in (select puzzle_id from attempt where player_id = ?1) for key share",
                id);
        return present;
    }

    private Optional<Player> findPlayer(String condition, Object... values) {
        return sql.rows(Player.class, "select id, name from player where " + condition, values).stream()
                .findAny();
    }

    PlayerRow row(UUID id) {
        return sql.rows(PlayerRow.class, "select name, hidden, created_at from player where id = ?1", id).stream()
                .findAny()
                .orElseThrow(PlayerRepository::unknownToken);
    }

    static ProblemException unknownToken() {
        return new ProblemException(401, "invalid-token", "no player has this token; POST /players makes a new one");
    }

    /** @param hidden whether the operator keeps them off every leaderboard */
    record PlayerRow(String name, boolean hidden, Instant createdAt) {}

    public record NewPlayer(@JsonUnwrapped Player player, String token) {
        /** The token must stay out of logs. */
        @Override
        public String toString() {
            return "New " + player;
        }
    }

    public record ModeratedPlayer(@JsonUnwrapped Player player, boolean hidden) {}
}
