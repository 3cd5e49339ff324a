package dev.ninesix.challenge;

import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.generate.Order;
import dev.ninesix.library.IdGenerator;
import dev.ninesix.library.PuzzleRepository;
import dev.ninesix.library.Sql;
import dev.ninesix.library.StoredPuzzle;
import dev.ninesix.model.Minutes;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** Chooses what a player plays next. Every method blocks on the database. */
@ApplicationScoped
@Transactional
public class NextPuzzleFinder {
    /**
     * The first line of conditions is that of the indexes {@code puzzle_next_by_*}. The subquery is a scalar one, so that it
     * looks up one attempt and never reads all of the player's.
     */
    private static final String UNPLAYED = """
            select id from puzzle
            where listed and origin <> 'challenge' and coalesce(content -> 'mixWith', '[]') = '[]'
              and (select true from attempt where puzzle_id = id and player_id = ?1) is null
              and type = ?2 and size = ?3
            """;

    private static final String BY_DIFFICULTY = UNPLAYED + "and difficulty = ?5 and id >= ?4 order by id limit 1";
    private static final String BY_MINUTES =
            UNPLAYED + "and (minutes, id) >= (?5, ?4) and minutes <= ?6 order by minutes, id limit 1";

    private final Sql sql;
    private final PuzzleRepository puzzles;
    private final SolveRepository solves;
    private final IdGenerator ids;

    NextPuzzleFinder(Sql sql, PuzzleRepository puzzles, SolveRepository solves, IdGenerator ids) {
        this.sql = sql;
        this.puzzles = puzzles;
        this.solves = solves;
        this.ids = ids;
    }

    /** An order for a puzzle that should take this player about so long. */
    public Order orderTaking(double minutes, Player player, PuzzleType type, @Nullable Integer size) {
        return PaceMatcher.order(type, size, minutes / PaceMatcher.pace(solves.latestTimed(player), type));
    }

    /** A listed puzzle that the player has not attempted. It starts at a random place, so as not to pass all they played. */
    public Optional<StoredPuzzle> unplayed(Player player, Order order) {
        Minutes range = order.minutes();
        double minutes = range.isAny()
                ? 0
                : Math.round(10 * ThreadLocalRandom.current().nextDouble(range.least(), range.most())) / 10.0;
        return firstFrom(player, order, minutes, ids.nextId())
                .or(() -> firstFrom(player, order, range.least(), ""))
                .flatMap(puzzles::findVisible);
    }

    private Optional<String> firstFrom(Player player, Order order, double minutes, String id) {
        String type = order.type().slug();
        String difficulty = Objects.requireNonNull(order.difficulty()).slug();
        List<String> found = order.minutes().isAny()
                ? sql.rows(String.class, BY_DIFFICULTY, player.id(), type, order.size(), id, difficulty)
                : sql.rows(
                        String.class,
                        BY_MINUTES,
                        player.id(),
                        type,
                        order.size(),
                        id,
                        minutes,
                        order.minutes().most());
        return found.stream().findFirst();
    }
}
