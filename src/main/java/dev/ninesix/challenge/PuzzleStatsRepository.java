package dev.ninesix.challenge;

import dev.ninesix.library.Sql;
import dev.ninesix.library.StoredPuzzle;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * How all players have done at each puzzle, from the table {@code puzzle_count}. Its rows are changed in the order of their
 * keys, and after any leaderboard's, so no two changes can deadlock. Every method blocks on the database.
 */
@ApplicationScoped
@Transactional
public class PuzzleStatsRepository {
    /** The running totals of the bands say where the one or two middle times are, and only those bands are read. */
    private static final String STATS = """
            with counts as (select * from puzzle_count where puzzle_id = ?1),
            bands as (
                select slot, players, sum(players) over (order by slot) - players as ahead, sum(players) over () as total
                from counts where kind = 'timed')
            select (select cast(coalesce(sum(players), 0) as integer) from counts where kind = 'started'),
                   (select cast(coalesce(sum(players), 0) as integer) from counts where kind <> 'started'),
                   (select cast(round(avg(active_millis)) as bigint)
                    from bands, lateral (values ((total - 1) / 2), (total / 2)) as middle (place),
                         lateral (select active_millis from solve where puzzle_id = ?1 and active_millis >= slot
                                  order by 1 offset case when place - ahead between 0 and players - 1 then place - ahead end
                                  limit 1) as found
                    where place - ahead between 0 and players - 1)""";

    private static final String SHARE_SLOWER = """
            select cast(round((coalesce(sum(players) filter (where slot > band_start(?2)), 0)
                               + (select count(*) from solve where puzzle_id = ?1
                                  and active_millis > ?2 and active_millis < band_start(?2) + 10000))
                              * 1.0 / nullif(sum(players), 0), 3) as double precision)
            from puzzle_count where puzzle_id = ?1 and kind = 'timed'""";

    /** The medians of a large group come from its first solves in the order of a hash, which {@code solve_sample} keeps. */
    private static final String CALIBRATION = """
            select type, size, difficulty, solves, median_millis, minutes
            from (select type, size, difficulty, cast(count(*) as integer) as solves from solve
                  where active_millis is not null and difficulty is not null group by 1, 2, 3) as sort,
                 lateral (select cast(round(percentile_cont(0.5) within group (order by active_millis)) as bigint) as median_millis,
                                 percentile_disc(0.5) within group (order by (select minutes from puzzle where id = puzzle_id)) as minutes
                          from (select active_millis, puzzle_id from solve
                                where (type, size, difficulty) = (sort.type, sort.size, sort.difficulty) and active_millis is not null
                                order by uuid_hash_extended(player_id, hashtext(puzzle_id)) limit 500) as sample) as medians
            order by type, size, minutes""";

    private static final String COUNT = """
            insert into puzzle_count as present
            select puzzle_id, kind, slot, ?2 from counted_play where player_id = ?1 and %s order by 1, 2, 3
            on conflict (puzzle_id, kind, slot) do update set players = present.players + excluded.players""";

    private final Sql sql;

    PuzzleStatsRepository(Sql sql) {
        this.sql = sql;
    }

    public record PuzzleStats(
            int started, int solved, @Nullable Long medianMillis) {}

    public record CalibrationItem(
            String type,
            int size,
            String difficulty,
            int count,
            long medianMillis,
            @Nullable Double minutes) {}

    public PuzzleStats of(StoredPuzzle stored) {
        return sql.rows(PuzzleStats.class, STATS, stored.id()).getFirst();
    }

    public List<CalibrationItem> calibration() {
        return sql.rows(CalibrationItem.class, CALIBRATION);
    }

    /** The share of the counted times that are longer than this one, if there are any. */
    @Nullable
    Double shareSlowerThan(StoredPuzzle stored, long millis) {
        return sql.rows(Double.class, SHARE_SLOWER, stored.id(), millis).getFirst();
    }

    void countStart(AttemptKey key) {
        sql.run(COUNT.formatted("puzzle_id = ?3 and kind = 'started'"), key.playerId(), 1, key.puzzleId());
    }

    void countSolve(AttemptKey key) {
        sql.run(COUNT.formatted("puzzle_id = ?3 and kind <> 'started'"), key.playerId(), 1, key.puzzleId());
    }

    /** For a player who is about to be deleted. */
    void uncount(UUID playerId) {
        sql.run(COUNT.formatted("true"), playerId, -1);
    }
}
