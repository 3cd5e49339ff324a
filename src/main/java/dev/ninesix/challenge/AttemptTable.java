package dev.ninesix.challenge;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ninesix.library.StoredPuzzle;
import dev.ninesix.model.Board;
import dev.ninesix.model.Puzzle;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** The statements on the table {@code attempt}. A list of numbers prints as the JSON that is stored. */
@Singleton
final class AttemptTable {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final JavaType NOTES = JSON.getTypeFactory()
            .constructCollectionType(
                    List.class, JSON.getTypeFactory().constructCollectionType(List.class, Integer.class));
    private static final String ONE = " where puzzle_id = ? and player_id = ?";
    private static final String SELECT =
            "select " + Stopwatch.COLUMNS + ", board, notes, rank, unranked_reason from attempt" + ONE;

    private final Sql sql;

    AttemptTable(Sql sql) {
        this.sql = sql;
    }

    void insertUnlessStarted(StoredPuzzle stored, Player player, Instant now) {
        sql.update(
                "insert into attempt (puzzle_id, player_id, started_at) values (?, ?, ?) on conflict do nothing",
                stored.id(),
                player.id(),
                now);
    }

    Optional<Attempt> find(StoredPuzzle stored, Player player) {
        return sql.first(SELECT, row -> read(row, stored.puzzle()), stored.id(), player.id());
    }

    /** Others who would change it wait until this transaction ends. */
    Optional<Attempt> lock(StoredPuzzle stored, Player player) {
        return sql.first(SELECT + " for update", row -> read(row, stored.puzzle()), stored.id(), player.id());
    }

    void update(StoredPuzzle stored, Player player, Attempt attempt) {
        Result result = attempt.result();
        sql.update(
                "update attempt set board = ?::jsonb, notes = ?::jsonb, elapsed_millis = ?, rank = ?, unranked_reason = ?"
                        + ONE,
                Arrays.toString(attempt.board().toArray()),
                attempt.notes().toString(),
                result == null ? null : result.elapsedMillis(),
                result == null ? null : result.rank(),
                result == null ? null : result.unrankedReason(),
                stored.id(),
                player.id());
    }

    void updatePauses(StoredPuzzle stored, Player player, Stopwatch watch) {
        sql.update(
                "update attempt set paused_at = ?, paused_millis = ?" + ONE,
                watch.pausedAt(),
                watch.pausedMillis(),
                stored.id(),
                player.id());
    }

    /** Whether it was ranked. */
    boolean unrank(StoredPuzzle stored, UUID playerId, UnrankedReason reason) {
        return sql.update(
                "update attempt set rank = null, unranked_reason = ?" + ONE + " and rank is not null",
                reason.slug(),
                stored.id(),
                playerId);
    }

    private static Attempt read(ResultSet row, Puzzle puzzle) throws SQLException {
        String board = row.getString("board");
        String notes = row.getString("notes");
        Stopwatch watch = Stopwatch.read(row);
        Long millis = watch.elapsedMillis();
        try {
            return new Attempt(
                    watch,
                    board == null ? puzzle.givens() : Board.of(JSON.readValue(board, int[].class)),
                    notes == null ? Collections.nCopies(puzzle.cellCount(), List.of()) : JSON.readValue(notes, NOTES),
                    millis == null
                            ? null
                            : Result.solvedIn(
                                    millis, row.getObject("rank", Integer.class), row.getString("unranked_reason")));
        } catch (JsonProcessingException impossible) {
            throw new SQLException("a jsonb column does not hold numbers", impossible);
        }
    }
}
