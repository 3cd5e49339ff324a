package dev.ninesix.library;

import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.model.Difficulty;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.ApplicationScoped;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Types;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.hibernate.query.SelectionQuery;
import org.jspecify.annotations.Nullable;

/** The statements on the table {@code puzzle}. Each needs a transaction. */
@ApplicationScoped
class PuzzleRepository implements PanacheRepositoryBase<PuzzleRow, String> {
    private static final String INSERT = """
            insert into puzzle (id, lookup_key, origin, type, difficulty, listed, created_at,
                                period, opens_at, closes_at, format, content)
            values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, cast(? as jsonb))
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
        PuzzleType type = browse.type();
        Difficulty difficulty = browse.difficulty();
        Cursor after = browse.after();
        SelectionQuery<PuzzleRow> query = getSession()
                .createSelectionQuery(
                        "from PuzzleRow where listed and (opensAt is null or opensAt <= :now)"
                                + (type == null ? "" : " and type = :type")
                                + (difficulty == null ? "" : " and difficulty = :difficulty")
                                + (after == null ? "" : " and (createdAt, id) < (:createdAt, :id)")
                                + " order by createdAt desc, id desc",
                        PuzzleRow.class);
        if (type != null) {
            query.setParameter("type", type.slug());
        }
        if (difficulty != null) {
            query.setParameter("difficulty", difficulty.slug());
        }
        if (after != null) {
            query.setParameter("createdAt", after.createdAt()).setParameter("id", after.id());
        }
        return query.setParameter("now", now)
                .setReadOnly(true)
                .setMaxResults(most)
                .getResultList();
    }

    /** Rows that another replica is deleting are skipped, so sweeps never wait for each other. */
    int deleteGeneratedBefore(Instant cutoff, int most) {
        return getSession()
                .createNativeMutationQuery(DELETE_EXPIRED)
                .setParameter("cutoff", cutoff)
                .setParameter("most", most)
                .executeUpdate();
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
    }

    private static void bindTime(PreparedStatement insert, int place, @Nullable Instant time) throws SQLException {
        insert.setObject(place, time == null ? null : time.atOffset(ZoneOffset.UTC), Types.TIMESTAMP_WITH_TIMEZONE);
    }
}
