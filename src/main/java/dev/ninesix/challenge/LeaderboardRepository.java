package dev.ninesix.challenge;

import dev.ninesix.library.Page;
import dev.ninesix.library.PageCursor;
import dev.ninesix.library.Sql;
import dev.ninesix.library.StoredPuzzle;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The ranked times of each puzzle. Ranks are counted when asked for, so none goes stale. */
@ApplicationScoped
@Transactional
public class LeaderboardRepository implements PanacheRepositoryBase<RankedTime, AttemptKey> {
    private static final String BEFORE = "< (:millis, :arrival) order by elapsedMillis desc, arrival desc";
    private static final String AFTER = "> (:millis, :arrival) order by elapsedMillis, arrival";
    private static final String TOTAL = "select coalesce(sum(times), 0) from ranked_band where puzzle_id = ?1";

    /** Triggers count the times in each band of ten seconds, so a rank needs the rows of only one band. */
    private static final String RANKS = """
            select (select coalesce(sum(times), 0) from ranked_band
                    where puzzle_id = ?1 and start_millis < band_start(millis))
                 + (select count(*) from ranked_time
                    where puzzle_id = ?1 and elapsed_millis between band_start(millis) and millis
                      and (elapsed_millis < millis or arrival <= arrived))
            from unnest(cast(?2 as bigint[]), cast(?3 as bigint[])) with ordinality as asked (millis, arrived, place)
            order by place""";

    private final Sql sql;

    LeaderboardRepository(Sql sql) {
        this.sql = sql;
    }

    /** Which times a page shows: those after a cursor or around the viewer's, and only those of the players, if any are named. */
    public record LeaderboardFilter(@Nullable PageCursor after, boolean aroundViewer, List<UUID> players, int limit) {}

    public Leaderboard page(StoredPuzzle stored, LeaderboardFilter filter, @Nullable Player viewer) {
        // One snapshot, so that the page, its ranks and the viewer's own agree.
        sql.run("set transaction isolation level repeatable read, read only");
        RankedTime own = viewer == null ? null : findById(AttemptKey.of(stored, viewer));
        PageCursor start = Objects.requireNonNullElse(filter.after(), new PageCursor(-1, "0"));
        if (own != null && filter.aroundViewer()) {
            int half = (filter.limit() - 1) / 2;
            List<RankedTime> ahead = times(stored, filter, BEFORE, own.cursor(), half + 1);
            start = ahead.size() > half ? ahead.getLast().cursor() : start;
        }
        List<RankedTime> found = times(stored, filter, AFTER, start, filter.limit() + 1);
        Page<RankedTime> page =
                Page.of(found, filter.limit(), last -> last.cursor().text());
        // On a page with no gaps, the first rank gives the rest.
        boolean gapless = filter.players().isEmpty();
        List<Integer> ranks = ranks(
                stored.id(),
                Stream.concat(page.items().stream().limit(gapless ? 1 : filter.limit()), Stream.ofNullable(own))
                        .toList());

        return new Leaderboard(
                IntStream.range(0, page.items().size())
                        .mapToObj(i -> found.get(i).ranked(gapless ? ranks.getFirst() + i : ranks.get(i)))
                        .toList(),
                page.nextCursor(),
                own == null ? null : own.ranked(ranks.getLast()),
                sql.rows(Integer.class, TOTAL, stored.id()).getFirst());
    }

    /** Takes the player's times off every leaderboard. Their attempts keep them. */
    void withdraw(UUID playerId) {
        delete("key.playerId", playerId);
    }

    /** Puts back the times that were withdrawn, each behind any that it ties with. */
    void restore(UUID playerId) {
        sql.run("""
                insert into ranked_time (puzzle_id, player_id, elapsed_millis)
                select puzzle_id, player_id, elapsed_millis from attempt where player_id = ?1 and rank is not null
                on conflict do nothing""", playerId);
    }

    private List<RankedTime> times(
            StoredPuzzle stored, LeaderboardFilter filter, String beyond, PageCursor from, int most) {
        String among = filter.players().isEmpty() ? "" : " and key.playerId in :players";
        String query =
                "from RankedTime where key.puzzleId = :puzzle" + among + " and (elapsedMillis, arrival) " + beyond;
        return getSession()
                .createSelectionQuery(query, RankedTime.class)
                .setProperties(Map.of("puzzle", stored.id(), "players", filter.players()))
                .setProperties(Map.of("millis", from.position(), "arrival", from.number()))
                .setMaxResults(most)
                .list();
    }

    /** Adds a time, and gives its rank. */
    int enter(AttemptKey key, long elapsedMillis) {
        RankedTime time = new RankedTime(key, elapsedMillis);
        persistAndFlush(time);
        return ranks(key.puzzleId(), List.of(time)).getFirst();
    }

    private List<Integer> ranks(String puzzleId, List<RankedTime> times) {
        Long[] millis = times.stream().map(time -> time.elapsedMillis).toArray(Long[]::new);
        Long[] arrivals = times.stream().map(time -> time.arrival).toArray(Long[]::new);
        return sql.rows(Integer.class, RANKS, puzzleId, millis, arrivals);
    }

    public record Leaderboard(
            List<LeaderboardItem> items,
            @Nullable String nextCursor,
            @Nullable LeaderboardItem me,
            int total) {
        public record LeaderboardItem(int rank, String playerId, String name, long elapsedMillis) {}
    }
}
