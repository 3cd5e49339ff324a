package dev.ninesix.challenge;

import dev.ninesix.library.Sql;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The statistics of each player's solves. Every method blocks on the database. */
@ApplicationScoped
@Transactional
public class SolveRepository implements PanacheRepositoryBase<SolveRow, AttemptKey> {
    private static final String BY_TYPE = """
            select type, size, difficulty, cast(count(*) as integer), min(active_millis),
                   cast(round(percentile_cont(0.5) within group (order by active_millis)) as bigint)
            from solve where player_id = ?1 group by 1, 2, 3 order by 1, 2, 3""";

    /** Subtracting each day's row number gives the same date for all the days of one streak. */
    private static final String STREAKS = """
            select max(streak_day), cast(count(*) as integer)
            from (select streak_day, streak_day - cast(row_number() over (order by streak_day) as integer) as run
                  from solve where player_id = ?1 and streak_day is not null group by 1) as days
            group by run order by 1""";

    /**
     * The limits keep each join a lookup for one of the latest attempts. PostgreSQL would otherwise plan for the usual player,
     * who has few, and read all of a keen one's.
     */
    private static final String LATEST = """
            select type, active_millis, minutes
            from (select puzzle_id, player_id, started_at from attempt
                  where player_id = ?1 and attempt_status(elapsed_millis, paused_at) = 'solved'
                  order by started_at desc limit 100) as latest,
                 lateral (select type, active_millis from solve
                          where (puzzle_id, player_id) = (latest.puzzle_id, latest.player_id) limit 1) as solved,
                 lateral (select minutes from puzzle where id = latest.puzzle_id limit 1) as predicted
            where active_millis is not null and minutes > 0 order by started_at desc limit 50""";

    private final Sql sql;

    SolveRepository(Sql sql) {
        this.sql = sql;
    }

    public PlayerStats stats(Player player, Instant now) {
        List<PlayerStats.TypeStats> byType = sql.rows(PlayerStats.TypeStats.class, BY_TYPE, player.id());
        List<Streak> streaks = sql.rows(Streak.class, STREAKS, player.id());
        int present = !streaks.isEmpty() && streaks.getLast().canGrow(now)
                ? streaks.getLast().days()
                : 0;
        int longest = streaks.stream().mapToInt(Streak::days).max().orElse(0);
        return new PlayerStats(
                byType.stream().mapToInt(PlayerStats.TypeStats::solved).sum(), present, longest, byType);
    }

    List<PaceMatcher.TimedSolve> latestTimed(Player player) {
        return sql.rows(PaceMatcher.TimedSolve.class, LATEST, player.id());
    }

    public record Streak(LocalDate lastDay, int days) {
        boolean canGrow(Instant now) {
            return now.isBefore(
                    ChallengePeriod.DAILY.containing(lastDay.plusDays(1)).closesAt());
        }
    }

    public record PlayerStats(int solved, int streak, int longestStreak, List<TypeStats> byType) {
        public record TypeStats(
                String type,
                int size,
                @Nullable String difficulty,
                int solved,
                @Nullable Long bestMillis,
                @Nullable Long medianMillis) {}
    }
}
