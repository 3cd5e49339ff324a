package dev.ninesix.challenge;

import com.fasterxml.jackson.annotation.JsonRawValue;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.ninesix.library.Sql;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.Tuple;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Reads all that is stored of a player, their attempts a few at a time. Every method blocks on the database. */
@ApplicationScoped
@Transactional
public class PlayerExporter {
    private static final int ATTEMPTS_AT_ONCE = 25;
    private static final String ATTEMPTS = """
            select a, s.activeMillis, s.streakDay from Attempt a left join SolveRow s on s.key = a.key
            where a.key.playerId = ?1 and (a.watch.startedAt, a.key.puzzleId) > (?2, ?3)
            order by a.watch.startedAt, a.key.puzzleId""";

    private final PlayerRepository players;
    private final Sql sql;

    PlayerExporter(PlayerRepository players, Sql sql) {
        this.players = players;
        this.sql = sql;
    }

    public record PlayerRecord(
            @JsonUnwrapped Player player,
            Instant createdAt,
            boolean hidden,
            List<Account> accounts,
            List<String> helpedWith) {}

    public record AttemptRecord(
            String puzzleId,
            Stopwatch clock,
            @Nullable Stopwatch replayClock,
            boolean restarted,
            @Nullable Instant savedAt,
            @Nullable List<Integer> board,
            @Nullable List<List<Integer>> notes,

            @Schema(type = SchemaType.OBJECT, implementation = Object.class) @JsonRawValue @Nullable
            String state,

            @Nullable AttemptResult result,
            @Nullable Long countedMillis,
            @Nullable String streakDate) {}

    public PlayerRecord player(Player player) {
        var row = players.row(player.id());
        var accounts = sql.rows(Account.class, "select issuer, subject from account where player_id = ?1", player.id());
        var helped =
                sql.rows(String.class, "select puzzle_id from help_given where player_id = ?1 order by 1", player.id());
        return new PlayerRecord(player, row.createdAt(), row.hidden(), accounts, helped);
    }

    /** The next few in the order of their starts, and none at the end. */
    public List<AttemptRecord> attemptsAfter(@Nullable AttemptRecord last, Player player) {
        return sql.session()
                .createSelectionQuery(ATTEMPTS, Tuple.class)
                .setParameter(1, player.id())
                .setParameter(2, last == null ? Instant.EPOCH : last.clock().startedAt())
                .setParameter(3, last == null ? "" : last.puzzleId())
                .setMaxResults(ATTEMPTS_AT_ONCE)
                .getResultStream()
                .map(row -> record(row.get(0, Attempt.class), row.get(1, Long.class), row.get(2, LocalDate.class)))
                .toList();
    }

    private static AttemptRecord record(Attempt attempt, @Nullable Long countedMillis, @Nullable LocalDate streakDay) {
        return new AttemptRecord(
                attempt.key.puzzleId(),
                attempt.watch,
                attempt.replay,
                attempt.restarted,
                attempt.savedAt,
                attempt.board,
                attempt.notes,
                attempt.state,
                attempt.result(),
                countedMillis,
                Objects.toString(streakDay, null));
    }
}
