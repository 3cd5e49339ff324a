package dev.ninesix.challenge;

import dev.ninesix.challenge.Leaderboard.Standing;
import dev.ninesix.library.StoredPuzzle;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The ranked times of each puzzle. Ranks are counted when they are asked for, so none goes stale as times come and go.
 * Every method blocks on the database.
 */
@ApplicationScoped
public class Leaderboards {
    /** The name is a subquery so that no plan reads more players than the page shows. */
    private static final String PAGE = """
            select player_id, (select name from player where id = player_id) as name, elapsed_millis, arrival
            from ranked_time
            where puzzle_id = ? and (elapsed_millis, arrival) > (?, ?)
            order by elapsed_millis, arrival
            limit ?""";

    /** The bands before a place's own, and the times of its own band up to it. */
    private static final String COUNT_UP_TO = """
            select (select coalesce(sum(times), 0) from ranked_band
                    where puzzle_id = place.puzzle and start_millis < band_start(place.millis))
                 + (select count(*) from ranked_time
                    where puzzle_id = place.puzzle and elapsed_millis between band_start(place.millis) and place.millis
                      and (elapsed_millis < place.millis or arrival <= place.arrival))
            from (values (?, ?, ?)) as place (puzzle, millis, arrival)""";

    private final Sql sql;

    Leaderboards(Sql sql) {
        this.sql = sql;
    }

    /** The page that follows a place, or the first one when that is null. */
    @Transactional
    public Leaderboard page(StoredPuzzle stored, @Nullable Place after, int limit, @Nullable Player viewer) {
        // One snapshot, so that the page, its ranks and the viewer's own agree.
        sql.update("set transaction isolation level repeatable read, read only");
        Place start = after == null ? Place.BEFORE_ALL : after;
        int ahead = after == null ? 0 : countUpTo(stored, after);
        List<Line> found = sql.list(
                PAGE,
                row -> new Line(standing(ahead + row.getRow(), row), place(row)),
                stored.id(),
                start.elapsedMillis(),
                start.arrival(),
                limit + 1);
        return new Leaderboard(
                found.stream().limit(limit).map(Line::standing).toList(),
                found.size() > limit ? found.get(limit - 1).place().text() : null,
                viewer == null ? null : standingOf(stored, viewer).orElse(null));
    }

    /** Adds a time, and gives its rank. */
    int enter(StoredPuzzle stored, Player player, long elapsedMillis) {
        Place place = sql.first(
                        "insert into ranked_time (puzzle_id, player_id, elapsed_millis) values (?, ?, ?) returning elapsed_millis, arrival",
                        Leaderboards::place,
                        stored.id(),
                        player.id(),
                        elapsedMillis)
                .orElseThrow();
        return countUpTo(stored, place);
    }

    boolean remove(StoredPuzzle stored, UUID playerId) {
        return sql.update("delete from ranked_time where puzzle_id = ? and player_id = ?", stored.id(), playerId);
    }

    private Optional<Standing> standingOf(StoredPuzzle stored, Player player) {
        return sql.first(
                        "select elapsed_millis, arrival from ranked_time where puzzle_id = ? and player_id = ?",
                        Leaderboards::place,
                        stored.id(),
                        player.id())
                .map(place -> new Standing(
                        countUpTo(stored, place), player.id().toString(), player.name(), place.elapsedMillis()));
    }

    private int countUpTo(StoredPuzzle stored, Place place) {
        return sql.first(COUNT_UP_TO, row -> row.getInt(1), stored.id(), place.elapsedMillis(), place.arrival())
                .orElseThrow();
    }

    private static Standing standing(int rank, ResultSet row) throws SQLException {
        return new Standing(rank, row.getString("player_id"), row.getString("name"), row.getLong("elapsed_millis"));
    }

    private static Place place(ResultSet row) throws SQLException {
        return new Place(row.getLong("elapsed_millis"), row.getLong("arrival"));
    }

    private record Line(Standing standing, Place place) {}
}
