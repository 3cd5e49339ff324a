package dev.ninesix.library;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.ApplicationScoped;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Types;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The statements on the table {@code puzzle}. Each needs a transaction. */
@ApplicationScoped
class PuzzleRepository implements PanacheRepositoryBase<PuzzleRow, String> {
    private static final String INSERT = """
            insert into puzzle (id, lookup_key, origin, type, difficulty, listed, created_at,
                                period, opens_at, closes_at, format, content, size, minutes)
            values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, cast(? as jsonb), ?, ?)
            on conflict (lookup_key) do nothing""";

    private static final String DELETE_EXPIRED = """
            delete from puzzle where id in (
                select id from puzzle where origin = 'generated' and created_at < :cutoff
                order by created_at limit :most for update skip locked)""";

    /** Inserts those whose keys are free, in one round trip, and returns them. */
    List<Submission> insertNew(List<Submission> submissions, boolean listed) {
        // Two transactions that take their keys in the same order cannot deadlock.
        List<Submission> sorted = submissions.stream()
                .sorted(Comparator.comparing(each -> each.key().digest()))
                .toList();
        int[] counts = getSession().doReturningWork(connection -> {
            try (PreparedStatement insert = connection.prepareStatement(INSERT)) {
                for (Submission submission : sorted) {
                    bind(insert, submission, listed);
                    insert.addBatch();
                }
                return insert.executeBatch();
            }
        });
        return IntStream.range(0, counts.length)
                .filter(i -> counts[i] == 1)
                .mapToObj(sorted::get)
                .toList();
    }

    List<PuzzleRow> withKeys(Collection<LookupKey> keys) {
        return list("lookupKey in ?1 order by lookupKey", digests(keys));
    }

    List<LookupKey> takenAmong(Collection<LookupKey> keys) {
        return getSession()
                .createSelectionQuery("select lookupKey from PuzzleRow where lookupKey in :keys", String.class)
                .setParameterList("keys", digests(keys))
                .getResultList()
                .stream()
                .map(LookupKey::new)
                .toList();
    }

    void markListed(String id) {
        update("listed = true where id = ?1", id);
    }

    /** A filter that is not asked for is left out of the statement, so each combination is planned on its own index. */
    List<PuzzleRow> newestListed(Browse browse, int most, Instant now) {
        Map<String, Object> values = new HashMap<>(Map.of("now", now));
        StringBuilder query = new StringBuilder("from PuzzleRow where listed and (opensAt is null or opensAt <= :now)");
        BiConsumer<String, @Nullable Object> where = (comparison, value) -> {
            if (value != null) {
                String name = "value" + values.size();
                values.put(name, value);
                query.append(" and " + comparison + " :" + name);
            }
        };
        where.accept("type =", browse.type() == null ? null : browse.type().slug());
        where.accept(
                "difficulty =",
                browse.difficulty() == null ? null : browse.difficulty().slug());
        where.accept("size =", browse.size());
        where.accept("minutes >=", browse.minMinutes());
        where.accept("minutes <=", browse.maxMinutes());
        if (browse.after() != null) {
            query.append(" and (createdAt, id) < (:createdAt, :id)");
            values.putAll(Map.of(
                    "createdAt",
                    browse.after().createdAt(),
                    "id",
                    browse.after().id()));
        }
        return first(most, query + " order by createdAt desc, id desc", values);
    }

    /** The order is that of the index, whose first two columns are null here. */
    List<PuzzleRow> newestWithoutSize(int most) {
        return first(
                most, "from PuzzleRow where size is null order by size desc, minutes desc, createdAt desc", Map.of());
    }

    int fillIn(StoredPuzzle timed) {
        return update(
                "size = ?1, minutes = ?2 where id = ?3 and size is null",
                timed.puzzle().geometry().size(),
                timed.minutes(),
                timed.id());
    }

    /** Rows that another replica is deleting are skipped, so sweeps never wait for each other. */
    int deleteGeneratedBefore(Instant cutoff, int most) {
        return getSession()
                .createNativeMutationQuery(DELETE_EXPIRED)
                .setParameter("cutoff", cutoff)
                .setParameter("most", most)
                .executeUpdate();
    }

    private List<PuzzleRow> first(int most, String query, Map<String, Object> values) {
        return getSession()
                .createSelectionQuery(query, PuzzleRow.class)
                .setProperties(values)
                .setReadOnly(true)
                .setMaxResults(most)
                .getResultList();
    }

    private static List<String> digests(Collection<LookupKey> keys) {
        return keys.stream().map(LookupKey::digest).toList();
    }

    private static void bind(PreparedStatement insert, Submission submission, boolean listed) throws SQLException {
        StoredPuzzle stored = submission.puzzle();
        StoredGrade grade = stored.grade();
        Provenance.Challenge challenge = stored.challenge().orElse(null);
        insert.setString(1, stored.id());
        insert.setString(2, submission.key().digest());
        insert.setString(3, PuzzleRow.Origin.of(stored.provenance()).slug());
        insert.setString(4, stored.puzzle().type().slug());
        insert.setString(5, grade == null ? null : grade.difficulty());
        insert.setBoolean(6, listed);
        bindTime(insert, 7, stored.createdAt());
        insert.setString(8, challenge == null ? null : challenge.period());
        bindTime(insert, 9, challenge == null ? null : challenge.opensAt());
        bindTime(insert, 10, challenge == null ? null : challenge.closesAt());
        insert.setShort(11, Content.FORMAT);
        insert.setString(12, Content.write(stored));
        insert.setInt(13, stored.puzzle().geometry().size());
        insert.setObject(14, stored.minutes(), Types.DOUBLE);
    }

    private static void bindTime(PreparedStatement insert, int place, @Nullable Instant time) throws SQLException {
        insert.setObject(place, time == null ? null : time.atOffset(ZoneOffset.UTC), Types.TIMESTAMP_WITH_TIMEZONE);
    }
}
