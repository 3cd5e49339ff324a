package dev.ninesix.library;

import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Slugged;
import dev.ninesix.runtime.ProblemException;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.persistence.LockModeType;
import jakarta.persistence.Tuple;
import jakarta.transaction.Transactional;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The stored puzzles. Every method blocks on the database, and has committed by the time that it returns. */
@ApplicationScoped
@Transactional
public class PuzzleRepository implements PanacheRepositoryBase<PuzzleRow, String> {
    private static final String EXPIRED = """
            origin = 'generated' and created_at < ?1
            and not exists (select from pack_level where puzzle_id = puzzle.id)
            and not exists (select from attempt where puzzle_id = puzzle.id and coalesce(saved_at, started_at) > ?2
                            and (elapsed_millis is null or replay_started_at is not null and replay_elapsed_millis is null))""";

    private static final String LIST =
            "listed = true where lookupKey in ?1 and not listed and (hiddenUntil is null or hiddenUntil <= ?2)";

    private static final String SHOWN = " and (hiddenUntil is null or hiddenUntil <= ?3)";
    private static final String HIDE = "listed = false, hiddenUntil = ?1 where id = ?2" + SHOWN;

    private final Sql sql;
    private final Clock clock;
    private final Event<PuzzleCache.Withdrawal> withdrawals;

    PuzzleRepository(Sql sql, Clock clock, Event<PuzzleCache.Withdrawal> withdrawals) {
        this.sql = sql;
        this.clock = clock;
        this.withdrawals = withdrawals;
    }

    /** Nothing gives away a challenge that is still to come. */
    public Optional<StoredPuzzle> findVisible(String id) {
        return row(id, LockModeType.NONE)
                .filter(row -> !row.isHiddenAt(clock.instant()))
                .map(PuzzleRow::toStoredPuzzle);
    }

    /** For the operator, from whom nothing is hidden. */
    public Optional<StoredPuzzle> findAny(String id) {
        return row(id, LockModeType.NONE).map(PuzzleRow::toStoredPuzzle);
    }

    /** Refuses unless each of these is still there and not hidden. None can be deleted or hidden until the transaction ends. */
    List<StoredPuzzle> holdVisible(List<StoredPuzzle> puzzles) {
        String[] ids = puzzles.stream().map(StoredPuzzle::id).distinct().toArray(String[]::new);
        String hold =
                "select id from puzzle where id = any(?1) and (hidden_until is null or hidden_until <= ?2) order by id for share";
        if (sql.rows(String.class, hold, ids, clock.instant()).size() < ids.length) {
            throw new ProblemException(
                    409, "puzzle-in-use", "the operator has set one of these puzzles aside, or has just deleted it");
        }
        return puzzles;
    }

    /** Gives whether the puzzle now is as asked. A hidden one cannot be listed. */
    public boolean setListed(StoredPuzzle stored, boolean listed) {
        return update("listed = ?1 where id = ?2" + SHOWN, listed, stored.id(), clock.instant()) > 0;
    }

    /** Stores a copy of the source in place of whatever the key has. The source is unlisted, and hidden until that closes. */
    public StoredPuzzle saveChosenChallenge(StoredPuzzle copy) {
        Provenance.Challenge challenge = copy.challenge().orElseThrow();
        String sourceId = Objects.requireNonNull(challenge.sourceId());
        if (row(sourceId, LockModeType.PESSIMISTIC_WRITE).isEmpty()
                || update(HIDE, challenge.closesAt(), sourceId, clock.instant()) == 0) {
            throw inUse("it is set as another challenge");
        }
        if (sql.exists("select 1 from pack_level where puzzle_id = ?1 limit 1", sourceId)) {
            throw inUse("it is in a pack, which anyone can read");
        }
        if (sql.exists("select 1 from attempt where puzzle_id = ?1 and elapsed_millis is null limit 1", sourceId)) {
            throw inUse("someone is playing it");
        }
        withdrawals.fire(new PuzzleCache.Withdrawal(sourceId));
        while (true) {
            StoredPuzzle saved = Objects.requireNonNull(
                    saveAll(List.of(copy), ListingChoice.NEVER).get(copy.key()));
            if (saved.id().equals(copy.id())) {
                return saved;
            }
            remove(saved);
        }
    }

    private static ProblemException inUse(String why) {
        return new ProblemException(409, "puzzle-in-use", "this puzzle cannot be a challenge, since " + why)
                .at("/puzzleId");
    }

    private Optional<PuzzleRow> row(String id, LockModeType lock) {
        return IdGenerator.couldBeId(id) ? findByIdOptional(id, lock) : Optional.empty();
    }

    /** Newest first. A filter that is not asked for is left out of the query, so each combination uses its own index. */
    public Page<StoredPuzzle> browse(LibraryFilter filter, @Nullable PageCursor after, int limit) {
        List<Object> values = new ArrayList<>();
        StringBuilder query = new StringBuilder("listed and origin <> 'challenge'");
        BiConsumer<String, @Nullable Object> where = (comparison, value) -> {
            if (value != null) {
                values.add(value instanceof Slugged constant ? constant.slug() : value);
                query.append(" and " + comparison + " ?" + values.size());
            }
        };
        where.accept("type =", filter.type());
        where.accept("difficulty =", filter.difficulty());
        where.accept("size =", filter.size());
        where.accept("minutes >=", filter.minMinutes());
        where.accept("minutes <=", filter.maxMinutes());
        if (after != null) {
            query.append(" and (createdAt, id) < (?" + (values.size() + 1) + ", ?" + (values.size() + 2) + ")");
            values.addAll(List.of(after.time(), after.id()));
        }
        List<PuzzleRow> rows = find(query + " order by createdAt desc, id desc", values.toArray())
                .range(0, limit)
                .list();
        List<StoredPuzzle> found = rows.stream().map(PuzzleRow::toStoredPuzzle).toList();
        return Page.of(found, limit, last -> new PageCursor(last.createdAt(), last.id()).text());
    }

    /** Its attempts and its leaderboard go with it, and a challenge's source is hidden no more. Gives whether it was still there. */
    public boolean remove(StoredPuzzle stored) {
        withdrawals.fire(new PuzzleCache.Withdrawal(stored.id()));
        stored.challenge()
                .filter(challenge -> challenge.sourceId() != null)
                .ifPresent(challenge -> update(
                        "hiddenUntil = null where id = ?1 and hiddenUntil = ?2",
                        challenge.sourceId(),
                        challenge.closesAt()));
        return delete("id", stored.id()) > 0;
    }

    /** The puzzles that are stored under these keys, which are listed from now on if that is the choice. */
    public Map<LookupKey, StoredPuzzle> findByKeys(List<LookupKey> keys, ListingChoice listing) {
        List<String> digests = keys.stream().map(LookupKey::digest).toList();
        if (listing == ListingChoice.ALWAYS) {
            update(LIST, digests, clock.instant());
        }
        return list("lookupKey in ?1", digests).stream()
                .map(PuzzleRow::toStoredPuzzle)
                .collect(Collectors.toMap(StoredPuzzle::key, found -> found));
    }

    /** The id of each puzzle that is stored under one of these keys. An array has no limit on its length, as a list has. */
    public Map<LookupKey, String> idsByKey(List<LookupKey> keys) {
        Object digests = keys.stream().map(LookupKey::digest).toArray(String[]::new);
        return sql.rows(Tuple.class, "select lookup_key, id from puzzle where lookup_key = any(?1)", digests).stream()
                .collect(Collectors.toMap(
                        row -> new LookupKey(row.get(0, String.class)), row -> row.get(1, String.class)));
    }

    /** Gives the puzzle that each key has from now on: the new one, unless another was stored under the key first. */
    Map<LookupKey, StoredPuzzle> saveAll(List<StoredPuzzle> puzzles, ListingChoice listing) {
        getSession().setJdbcBatchSize(puzzles.size());
        // Two transactions that take their keys in the same order cannot deadlock.
        persist(puzzles.stream()
                .sorted(Comparator.comparing(each -> each.key().digest()))
                .map(each -> new PuzzleRow(each, listing != ListingChoice.NEVER)));
        flush();
        getSession().clear();
        Map<LookupKey, String> ids =
                idsByKey(puzzles.stream().map(StoredPuzzle::key).toList());
        Map<LookupKey, StoredPuzzle> saved = new HashMap<>();
        for (StoredPuzzle each : puzzles) {
            Map<LookupKey, StoredPuzzle> found = each.id().equals(ids.get(each.key()))
                    ? Map.of(each.key(), each)
                    : findByKeys(List.of(each.key()), listing);
            // Nothing is found if the puzzle that was there first has just been deleted.
            saved.putAll(found.isEmpty() ? saveAll(List.of(each), listing) : found);
        }
        return saved;
    }

    /** Deletes up to {@code most} generated puzzles from before the cutoff that no pack has and nobody is playing, and counts them. */
    int deleteGeneratedBefore(Instant cutoff, Instant idleSince, int most) {
        // Rows that another replica is deleting are skipped, so replicas never wait for each other.
        String lock = "select id from puzzle where " + EXPIRED + " order by created_at limit ?3 for update skip locked";
        String[] ids = sql.rows(String.class, lock, cutoff, idleSince, most).toArray(String[]::new);
        // A second statement sees an attempt or a pack that was committed just before the rows were locked.
        return sql.run("delete from puzzle where id = any(?3) and " + EXPIRED, cutoff, idleSince, ids);
    }

    /** Which listed puzzles are wanted. A field that is null lets all through. */
    public record LibraryFilter(
            @Nullable PuzzleType type,
            @Nullable Difficulty difficulty,
            @Nullable Integer size,
            @Nullable Double minMinutes,
            @Nullable Double maxMinutes) {}
}
