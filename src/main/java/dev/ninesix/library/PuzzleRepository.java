package dev.ninesix.library;

import dev.ninesix.model.Slugged;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.persistence.Tuple;
import jakarta.transaction.Transactional;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The stored puzzles. Every method blocks on the database, and has committed by the time that it returns. */
@ApplicationScoped
@Transactional
public class PuzzleRepository implements PanacheRepositoryBase<PuzzleRow, String> {
    /** Rows that another replica is deleting are skipped, so replicas never wait for each other. */
    private static final String DELETE_EXPIRED = """
            delete from puzzle where id in (
                select id from puzzle where origin = 'generated' and created_at < :cutoff
                order by created_at limit :most for update skip locked)""";

    private final Clock clock;
    private final Event<PuzzleCache.Withdrawal> withdrawals;

    PuzzleRepository(Clock clock, Event<PuzzleCache.Withdrawal> withdrawals) {
        this.clock = clock;
        this.withdrawals = withdrawals;
    }

    /** A challenge is not found before it opens. */
    public Optional<StoredPuzzle> findVisible(String id) {
        return Optional.of(id)
                .filter(IdGenerator::couldBeId)
                .flatMap(this::findByIdOptional)
                .filter(row -> row.opensAt == null || !clock.instant().isBefore(row.opensAt))
                .map(PuzzleRow::toStoredPuzzle);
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

    /** Its attempts and its leaderboard go with it. Gives whether it was still there. */
    public boolean remove(StoredPuzzle stored) {
        withdrawals.fire(new PuzzleCache.Withdrawal(stored.id()));
        return delete("id", stored.id()) > 0;
    }

    /** The puzzles that are stored under these keys, which are listed from now on if that is the choice. */
    public Map<LookupKey, StoredPuzzle> findByKeys(List<LookupKey> keys, ListingChoice listing) {
        List<PuzzleRow> rows = list(
                "lookupKey in ?1 order by lookupKey",
                keys.stream().map(LookupKey::digest).toList());
        if (listing == ListingChoice.ALWAYS) {
            rows.forEach(PuzzleRow::markListed);
        }
        return rows.stream()
                .map(PuzzleRow::toStoredPuzzle)
                .collect(Collectors.toMap(StoredPuzzle::key, found -> found));
    }

    /** The id of each puzzle that is stored under one of these keys. An array has no limit on its length, as a list has. */
    Map<LookupKey, String> idsByKey(List<LookupKey> keys) {
        return getSession()
                .createNativeQuery("select lookup_key, id from puzzle where lookup_key = any(:keys)", Tuple.class)
                .setParameter("keys", keys.stream().map(LookupKey::digest).toArray(String[]::new))
                .getResultStream()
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

    /** Deletes up to {@code most} generated puzzles from before the cutoff, and counts them. */
    int deleteGeneratedBefore(Instant cutoff, int most) {
        return getSession()
                .createNativeMutationQuery(DELETE_EXPIRED)
                .setParameter("cutoff", cutoff)
                .setParameter("most", most)
                .executeUpdate();
    }
}
