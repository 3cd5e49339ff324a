package dev.ninesix.challenge;

import dev.ninesix.library.Page;
import dev.ninesix.library.PageCursor;
import dev.ninesix.library.StoredPuzzle;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The ranked times of each puzzle. Ranks are counted when they are asked for, so none goes stale as times come and go.
 * Every method blocks on the database.
 */
@ApplicationScoped
@Transactional
public class LeaderboardRepository implements PanacheRepositoryBase<RankedTime, AttemptKey> {
    private static final String AFTER =
            "key.puzzleId = ?1 and (elapsedMillis, arrival) > (?2, ?3) order by elapsedMillis, arrival";

    /** Triggers count the times in each band of ten seconds, so only the rows of one band need to be read. */
    private static final String COUNT_UP_TO = """
            select (select coalesce(sum(times), 0) from ranked_band
                    where puzzle_id = :puzzle and start_millis < band_start(:millis))
                 + (select count(*) from ranked_time
                    where puzzle_id = :puzzle and elapsed_millis between band_start(:millis) and :millis
                      and (elapsed_millis < :millis or arrival <= :arrival))""";

    /** The page that follows the cursor, or the first one when that is null. */
    public Leaderboard page(StoredPuzzle stored, @Nullable PageCursor after, int limit, @Nullable Player viewer) {
        // One snapshot, so that the page, its ranks and the viewer's own agree.
        getSession()
                .createNativeMutationQuery("set transaction isolation level repeatable read, read only")
                .executeUpdate();
        PageCursor start = after == null ? new PageCursor(-1, "0") : after;
        int ahead = after == null ? 0 : countUpTo(stored.id(), after);
        List<RankedTime> found = find(AFTER, stored.id(), start.position(), start.number())
                .range(0, limit)
                .list();
        Page<RankedTime> page = Page.of(found, limit, last -> last.cursor().text());
        RankedTime own = viewer == null ? null : findById(AttemptKey.of(stored, viewer));
        return new Leaderboard(
                IntStream.range(0, page.items().size())
                        .mapToObj(i -> found.get(i).ranked(ahead + i + 1))
                        .toList(),
                page.nextCursor(),
                own == null ? null : own.ranked(countUpTo(stored.id(), own.cursor())));
    }

    /** Adds a time, and gives its rank. */
    int enter(AttemptKey key, long elapsedMillis) {
        RankedTime time = new RankedTime(key, elapsedMillis);
        persistAndFlush(time);
        return countUpTo(key.puzzleId(), time.cursor());
    }

    private int countUpTo(String puzzleId, PageCursor last) {
        return getSession()
                .createNativeQuery(COUNT_UP_TO, Integer.class)
                .setParameter("puzzle", puzzleId)
                .setParameter("millis", last.position())
                .setParameter("arrival", last.number())
                .getSingleResult();
    }
}
