package dev.ninesix.challenge;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ninesix.library.StoredPuzzle;
import dev.ninesix.model.Board;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.Slugged;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The statements on the table {@code attempt}. A list of numbers prints as the JSON that is stored. */
@Singleton
final class AttemptTable {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final String ONE = " where puzzle_id = ? and player_id = ?";
    private static final String SELECT =
            "select started_at, board, notes, elapsed_millis, rank, unranked_reason from attempt" + ONE;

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
                result instanceof Result.Ranked ranked ? ranked.rank() : null,
                result instanceof Result.Unranked unranked ? unranked.reason().slug() : null,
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
        Instant startedAt = row.getObject("started_at", OffsetDateTime.class).toInstant();
        String board = row.getString("board");
        String notes = row.getString("notes");
        return new Attempt(
                startedAt,
                board == null
                        ? puzzle.givens()
                        : Board.of(items(board).mapToInt(JsonNode::intValue).toArray()),
                notes == null
                        ? Collections.nCopies(puzzle.cellCount(), List.of())
                        : items(notes)
                                .map(cell -> cell.valueStream()
                                        .map(JsonNode::intValue)
                                        .toList())
                                .toList(),
                result(row));
    }

    private static @Nullable Result result(ResultSet row) throws SQLException {
        Long elapsedMillis = row.getObject("elapsed_millis", Long.class);
        if (elapsedMillis == null) {
            return null;
        }
        String reason = row.getString("unranked_reason");
        return reason == null
                ? new Result.Ranked(elapsedMillis, row.getInt("rank"))
                : new Result.Unranked(
                        elapsedMillis,
                        Slugged.parse(UnrankedReason.class, reason).orElseThrow());
    }

    private static Stream<JsonNode> items(String json) throws SQLException {
        try {
            return JSON.readTree(json).valueStream();
        } catch (JsonProcessingException impossible) {
            throw new SQLException("a jsonb column does not hold JSON", impossible);
        }
    }
}
