package dev.ninesix.challenge;

import dev.ninesix.library.Cursor;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What each player has played. Every method blocks on the database. */
@Singleton
public final class Histories {
    private static final String TALLIES = """
            select type, size, difficulty, count(*) as solved, min(active_millis) as best,
                   round(percentile_cont(0.5) within group (order by active_millis))::bigint as median
            from solve where player_id = ? group by 1, 2, 3 order by 1, 2, 3""";

    /** Consecutive days lie the same distance from their place in the order. */
    private static final String STREAKS = """
            select max(streak_day) as last_day, count(*) as days
            from (select streak_day, streak_day - (row_number() over (order by streak_day))::integer as run
                  from solve where player_id = ? and streak_day is not null group by 1) as days
            group by run order by 1""";

    private final Sql sql;

    Histories(Sql sql) {
        this.sql = sql;
    }

    /** A filter that is not asked for is left out of the statement, so each is planned on its own index. */
    public History page(Player player, @Nullable AttemptStatus status, @Nullable Cursor after, int limit, Instant now) {
        String query = "select puzzle_id, type, difficulty, " + Stopwatch.COLUMNS
                + " from attempt join puzzle on id = puzzle_id where player_id = ?";
        List<Object> values = new ArrayList<>(List.of(player.id()));
        if (status != null) {
            query += " and attempt_status(elapsed_millis, paused_at) = ?";
            values.add(status.slug());
        }
        if (after != null) {
            query += " and (started_at, puzzle_id) < (?, ?)";
            values.addAll(List.of(after.createdAt(), after.id()));
        }
        values.add(limit + 1);
        List<History.Item> found = sql.list(
                query + " order by started_at desc, puzzle_id desc limit ?", row -> item(row, now), values.toArray());
        if (found.size() <= limit) {
            return new History(found, null);
        }
        History.Item last = found.get(limit - 1);
        return new History(found.subList(0, limit), new Cursor(last.startedAt(), last.puzzleId()).text());
    }

    public Stats stats(Player player, Instant now) {
        List<Stats.Tally> tallies = sql.list(TALLIES, Histories::tally, player.id());
        List<Streak> streaks = sql.list(
                STREAKS,
                row -> new Streak(row.getObject("last_day", LocalDate.class), row.getInt("days")),
                player.id());
        return new Stats(
                tallies.stream().mapToInt(Stats.Tally::solved).sum(),
                !streaks.isEmpty() && streaks.getLast().canGrow(now)
                        ? streaks.getLast().days()
                        : 0,
                streaks.stream().mapToInt(Streak::days).max().orElse(0),
                tallies);
    }

    private static History.Item item(ResultSet row, Instant now) throws SQLException {
        Stopwatch watch = Stopwatch.read(row);
        return new History.Item(
                row.getString("puzzle_id"),
                row.getString("type"),
                row.getString("difficulty"),
                watch.status().slug(),
                watch.startedAt(),
                watch.activeMillis(now));
    }

    private static Stats.Tally tally(ResultSet row) throws SQLException {
        return new Stats.Tally(
                row.getString("type"),
                row.getInt("size"),
                row.getString("difficulty"),
                row.getInt("solved"),
                row.getLong("best"),
                row.getLong("median"));
    }

    private record Streak(LocalDate lastDay, int days) {
        boolean canGrow(Instant now) {
            return now.isBefore(Period.DAILY.containing(lastDay.plusDays(1)).closesAt());
        }
    }
}
