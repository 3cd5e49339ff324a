package dev.ninesix.challenge;

import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.generate.Minutes;
import dev.ninesix.generate.Order;
import dev.ninesix.library.Ids;
import dev.ninesix.library.Library;
import dev.ninesix.library.StoredPuzzle;
import dev.ninesix.model.Difficulty;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** Chooses what a player plays next. Every method blocks on the database. */
@Singleton
public final class NextPuzzles {
    /** The first line of conditions is that of the indexes {@code puzzle_next_by_*}. */
    private static final String UNPLAYED = """
            select id from puzzle
            where listed and origin <> 'challenge' and coalesce(content -> 'mixWith', '[]') = '[]'
              and not exists (select from attempt where puzzle_id = id and player_id = ?)
              and type = ? and size = ?
            """;

    private static final String LATEST_LAPS = """
            select solve.type, active_millis, minutes
            from (select puzzle_id, player_id from attempt
                  where player_id = ? and attempt_status(elapsed_millis, paused_at) = 'solved'
                  order by started_at desc limit 50) as latest
            join solve using (puzzle_id, player_id) join puzzle on id = puzzle_id
            where minutes > 0""";

    private final Sql sql;
    private final Library library;
    private final Ids ids;

    NextPuzzles(Sql sql, Library library, Ids ids) {
        this.sql = sql;
        this.library = library;
        this.ids = ids;
    }

    public static Order byDifficulty(PuzzleType type, @Nullable Difficulty difficulty, @Nullable Integer size) {
        return Fitting.plain(type, difficulty, size);
    }

    /** For a puzzle that should take this player about so long. */
    public Order byMinutes(Player player, PuzzleType type, @Nullable Integer size, double minutes) {
        List<Fitting.Lap> laps = sql.list(
                LATEST_LAPS,
                row -> new Fitting.Lap(row.getString("type"), row.getLong("active_millis"), row.getDouble("minutes")),
                player.id());
        return Fitting.order(type, size, minutes / Fitting.pace(laps, type));
    }

    /**
     * A listed puzzle that fits the order, and that the player has not attempted. The search starts at a random place and
     * wraps round, since from a fixed one it would have to pass all that they have played.
     */
    public Optional<StoredPuzzle> unplayed(Player player, Order order) {
        Minutes range = order.minutes();
        double minutes = range.isAny()
                ? 0
                : Math.round(10 * ThreadLocalRandom.current().nextDouble(range.least(), range.most())) / 10.0;
        return firstFrom(player, order, minutes, ids.nextId())
                .or(() -> firstFrom(player, order, range.least(), ""))
                .flatMap(library::find);
    }

    private Optional<String> firstFrom(Player player, Order order, double minutes, String id) {
        Sql.RowReader<String> found = row -> row.getString("id");
        String type = order.type().slug();
        return order.minutes().isAny()
                ? sql.first(
                        UNPLAYED + "and difficulty = ? and id >= ? order by id limit 1",
                        found,
                        player.id(),
                        type,
                        order.size(),
                        Objects.requireNonNull(order.difficulty()).slug(),
                        id)
                : sql.first(
                        UNPLAYED + "and (minutes, id) >= (?, ?) and minutes <= ? order by minutes, id limit 1",
                        found,
                        player.id(),
                        type,
                        order.size(),
                        minutes,
                        id,
                        order.minutes().most());
    }
}
