package dev.ninesix.challenge;

import dev.ninesix.library.Page;
import dev.ninesix.library.PageCursor;
import dev.ninesix.library.Sql;
import dev.ninesix.runtime.ProblemException;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.Tuple;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The tables {@code attempt} and {@code help_given}. Every method blocks on the database. */
@ApplicationScoped
@Transactional
public class AttemptRepository implements PanacheRepositoryBase<Attempt, AttemptKey> {
    private static final String HISTORY = """
            select a.key.puzzleId, p.type, p.size, p.difficulty, p.period, p.opensAt, a.watch
            from Attempt a join PuzzleRow p on p.id = a.key.puzzleId where a.key.playerId = :player""";

    private final Sql sql;

    AttemptRepository(Sql sql) {
        this.sql = sql;
    }

    record HistoryRow(
            String puzzleId,
            String type,
            Integer size,
            @Nullable String difficulty,
            @Nullable String period,
            @Nullable Instant opensAt,
            Stopwatch watch) {
        History.HistoryItem at(Instant now) {
            var window = period == null || opensAt == null ? null : Edition.ChallengeWindow.of(period, opensAt);
            String status = watch.status().slug();
            return new History.HistoryItem(
                    puzzleId, type, size, difficulty, status, watch.startedAt(), watch.activeMillis(now), window);
        }
    }

    /** The latest start first. A filter that is not asked for is left out of the query, so each uses its own index. */
    public History history(
            Player player,
            Stopwatch.@Nullable AttemptStatus status,
            @Nullable String packId,
            @Nullable PageCursor after,
            int limit,
            Instant now) {
        String query = HISTORY;
        Map<String, Object> values = new HashMap<>(Map.of("player", player.id()));
        if (status != null) {
            query += " and function('attempt_status' as String, a.watch.elapsedMillis, a.watch.pausedAt) = :status";
            values.put("status", status.slug());
        }
        if (packId != null) {
            query += " and a.key.puzzleId in :levels";
            values.put("levels", sql.rows(String.class, "select puzzle_id from pack_level where pack_id = ?1", packId));
        }
        if (after != null) {
            query += " and (a.watch.startedAt, a.key.puzzleId) < (:time, :id)";
            values.putAll(Map.of("time", after.time(), "id", after.id()));
        }
        query += " order by a.watch.startedAt desc, a.key.puzzleId desc";
        var rows = getSession()
                .createSelectionQuery(query, HistoryRow.class)
                .setProperties(values)
                .setMaxResults(limit + 1);
        List<History.HistoryItem> found =
                rows.getResultStream().map(row -> row.at(now)).toList();
        Page<History.HistoryItem> page =
                Page.of(found, limit, last -> new PageCursor(last.startedAt(), last.puzzleId()).text());
        return new History(page.items(), page.nextCursor());
    }

    /** The first clock of each of these puzzles that the player has attempted. */
    Map<String, Stopwatch> watches(Player player, Collection<String> puzzleIds) {
        Map<String, Stopwatch> watches = new HashMap<>();
        getSession()
                .createSelectionQuery(
                        "select key.puzzleId, watch from Attempt where key.playerId = ?1 and key.puzzleId in ?2",
                        Tuple.class)
                .setParameter(1, player.id())
                .setParameter(2, puzzleIds)
                .list()
                .forEach(row -> watches.put(row.get(0, String.class), row.get(1, Stopwatch.class)));
        return watches;
    }

    /** Gives whether it is new. */
    boolean insertUnlessStarted(AttemptKey key, Instant now) {
        return sql.run(
                        "insert into attempt (puzzle_id, player_id, started_at) values (?1, ?2, ?3) on conflict do nothing",
                        key.puzzleId(),
                        key.playerId(),
                        now)
                > 0;
    }

    /** Help is no part of an attempt, since it may come before one. */
    void insertHelp(AttemptKey key) {
        sql.run(
                "insert into help_given (puzzle_id, player_id) values (?1, ?2) on conflict do nothing",
                key.puzzleId(),
                key.playerId());
    }

    boolean wasHelped(AttemptKey key) {
        return sql.exists(
                "select 1 from help_given where puzzle_id = ?1 and player_id = ?2", key.puzzleId(), key.playerId());
    }

    /**
     * Makes a deletion of the puzzle or the player wait for this transaction, or learns that it came first. A deletion
     * locks these rows before any attempt, so the same order here rules out a deadlock with it.
     */
    void lockOwners(AttemptKey key) {
        if (!sql.exists("select 1 from puzzle where id = ?1 for key share", key.puzzleId())) {
            throw new ProblemException(404, "not-found", "puzzle " + key.puzzleId() + " has been deleted");
        }
        if (!lockPlayer(key.playerId())) {
            throw PlayerRepository.unknownToken();
        }
    }

    /** Makes the player's deletion or hiding wait for this transaction. Gives whether they are still there. */
    boolean lockPlayer(UUID playerId) {
        return sql.exists("select 1 from player where id = ?1 for key share", playerId);
    }

    boolean isHidden(UUID playerId) {
        return sql.exists("select 1 from player where id = ?1 and hidden", playerId);
    }

    public record History(List<HistoryItem> items, @Nullable String nextCursor) {
        public record HistoryItem(
                String puzzleId,
                String type,
                int size,
                @Nullable String difficulty,
                String status,
                Instant startedAt,
                long activeMillis,
                Edition.@Nullable ChallengeWindow challenge) {}
    }
}
