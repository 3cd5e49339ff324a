package dev.ninesix.library;

import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SearchLimitException;
import dev.ninesix.play.Engine;
import io.quarkus.flyway.FlywayConfigurationCustomizer;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.flywaydb.core.api.migration.BaseJavaMigration;
import org.flywaydb.core.api.migration.Context;
import org.jspecify.annotations.Nullable;

/**
 * The migration that needs the engine. Flyway reads its version from its name.
 * It gives a size and minutes to the puzzles that release 1.0.0 stored, and to
 * setters' puzzles the key that ignores a line's direction. Each page is committed by itself, so that only a few rows are
 * locked at a time and a run that is cut short loses nothing.
 */
@Singleton
final class V10__older_puzzles extends BaseJavaMigration implements FlywayConfigurationCustomizer {
    private static final String NEXT_PAGE = """
            select id, content, size is null and difficulty is not null as untimed, origin = 'setter' as handmade
            from puzzle where id > ? and (size is null or origin = 'setter') order by id limit 100""";

    /** A puzzle that was stored twice, with a line listed from either end, keeps its second key. */
    private static final String UPDATE = """
            update puzzle set size = ?, minutes = coalesce(?, minutes), lookup_key = coalesce(
                (select new_key from (values (?)) as given (new_key)
                 where not exists (select from puzzle where lookup_key = new_key)), lookup_key)
            where id = ?""";

    @Override
    public void customize(FluentConfiguration flyway) {
        flyway.javaMigrations(this);
    }

    @Override
    public void migrate(Context context) throws SQLException {
        Connection connection = context.getConnection();
        try (PreparedStatement select = connection.prepareStatement(NEXT_PAGE);
                PreparedStatement update = connection.prepareStatement(UPDATE)) {
            String lastId = "";
            do {
                select.setString(1, lastId);
                try (ResultSet rows = select.executeQuery()) {
                    while (rows.next()) {
                        lastId = rows.getString("id");
                        addUpdate(rows, update);
                    }
                }
            } while (commit(update, connection) > 0);
        }
    }

    private static void addUpdate(ResultSet row, PreparedStatement update) throws SQLException {
        PuzzleContent content = PuzzleContent.parse(row.getString("content"));
        Puzzle puzzle = content.toPuzzle();
        update.setInt(1, puzzle.size());
        update.setObject(2, row.getBoolean("untimed") ? minutes(puzzle, content.solutionBoard()) : null, Types.DOUBLE);
        update.setString(
                3, row.getBoolean("handmade") ? LookupKey.ofContent(puzzle).digest() : null);
        update.setString(4, row.getString("id"));
        update.addBatch();
    }

    private static int commit(PreparedStatement update, Connection connection) throws SQLException {
        int rows = update.executeBatch().length;
        connection.commit();
        return rows;
    }

    private static @Nullable Double minutes(Puzzle puzzle, Board solution) {
        try {
            return Engine.of(puzzle).grade(solution, Budget.standard()).minutes();
        } catch (SearchLimitException tooHardToGrade) {
            return null;
        }
    }
}
