package dev.ninesix.challenge;

import dev.ninesix.library.Page;
import dev.ninesix.library.PageCursor;
import dev.ninesix.runtime.ProblemException;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import io.quarkus.runtime.annotations.RegisterForReflection;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hibernate.query.MutationQuery;
import org.jspecify.annotations.Nullable;

/** The tables {@code attempt} and {@code help_given}. Every method blocks on the database. */
@ApplicationScoped
@Transactional
public class AttemptRepository implements PanacheRepositoryBase<Attempt, AttemptKey> {
    private static final String HISTORY = """
            select a.key.puzzleId, p.type, p.difficulty, a.watch
            from Attempt a join PuzzleRow p on p.id = a.key.puzzleId where a.key.playerId = :player""";

    @RegisterForReflection
    record HistoryRow(
            String puzzleId, String type, @Nullable String difficulty, Stopwatch watch) {}

    /** The latest start first. A filter that is not asked for is left out of the query, so each uses its own index. */
    public History history(
            Player player, @Nullable AttemptStatus status, @Nullable PageCursor after, int limit, Instant now) {
        String query = HISTORY;
        Map<String, Object> values = new HashMap<>(Map.of("player", player.id()));
        if (status != null) {
            query += " and function('attempt_status' as String, a.watch.elapsedMillis, a.watch.pausedAt) = :status";
            values.put("status", status.slug());
        }
        if (after != null) {
            query += " and (a.watch.startedAt, a.key.puzzleId) < (:time, :id)";
            values.putAll(Map.of("time", after.time(), "id", after.id()));
        }
        List<History.HistoryItem> found = getSession()
                .createSelectionQuery(query + " order by a.watch.startedAt desc, a.key.puzzleId desc", HistoryRow.class)
                .setProperties(values)
                .setMaxResults(limit + 1)
                .getResultStream()
                .map(row -> new History.HistoryItem(
                        row.puzzleId,
                        row.type,
                        row.difficulty,
                        row.watch.status().slug(),
                        row.watch.startedAt(),
                        row.watch.activeMillis(now)))
                .toList();
        Page<History.HistoryItem> page =
                Page.of(found, limit, last -> new PageCursor(last.startedAt(), last.puzzleId()).text());
        return new History(page.items(), page.nextCursor());
    }

    void insertUnlessStarted(AttemptKey key, Instant now) {
        statement(
                        "insert into attempt (puzzle_id, player_id, started_at) values (?1, ?2, ?3) on conflict do nothing",
                        key)
                .setParameter(3, now)
                .executeUpdate();
    }

    void insertHelp(AttemptKey key) {
        statement("insert into help_given (puzzle_id, player_id) values (?1, ?2) on conflict do nothing", key)
                .executeUpdate();
    }

    boolean wasHelped(AttemptKey key) {
        return getSession().find(HelpGiven.class, key) != null;
    }

    /**
     * Makes a deletion of the puzzle or the player wait for this transaction, or learns that it came first. A deletion
     * locks these rows before any attempt, so the same order here rules out a deadlock with it.
     */
    void lockOwners(AttemptKey key) {
        if (!lock("select 1 from puzzle where id = ?1 for key share", key.puzzleId())) {
            throw new ProblemException(404, "not-found", "puzzle " + key.puzzleId() + " has been deleted");
        }
        if (!lock("select 1 from player where id = ?1 for key share", key.playerId())) {
            throw PlayerRepository.unknownToken();
        }
    }

    private boolean lock(String sql, Object id) {
        return getSession()
                        .createNativeQuery(sql, Integer.class)
                        .setParameter(1, id)
                        .uniqueResult()
                != null;
    }

    private MutationQuery statement(String sql, AttemptKey key) {
        return getSession()
                .createNativeMutationQuery(sql)
                .setParameter(1, key.puzzleId())
                .setParameter(2, key.playerId());
    }
}
