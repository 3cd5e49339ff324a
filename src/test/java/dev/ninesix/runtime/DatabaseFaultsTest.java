package dev.ninesix.runtime;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ninesix.testing.Warnings;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import javax.sql.DataSource;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class DatabaseFaultsTest {
    private static final String VALUE = "not-for-the-log";

    @Inject
    DataSource pool;

    @AfterEach
    void mend() throws SQLException {
        execute("drop function fail cascade");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'No space left on device' | 53100 | 503 | No space left on device (SQLSTATE 53100)
            new::text                 | 23514 | 500 | SQLSTATE 23514
            """)
    void theLogNamesTheCauseButNoStatementOrValue(String message, String state, int status, String cause)
            throws SQLException {
        execute("""
                create function fail() returns trigger language plpgsql as $$
                begin raise using message = %s, detail = new::text, errcode = '%s'; end $$;
                create trigger fail before insert on puzzle for each row execute function fail();
                create trigger fail before insert on player for each row execute function fail()""".formatted(message, state));

        try (Warnings warnings = new Warnings()) {
            given().get("/puzzles/generate?size=4&seed=" + VALUE).then().statusCode(status);
            given().contentType("application/json")
                    .body("{\"name\": \"" + VALUE + "\"}")
                    .post("/players")
                    .then()
                    .statusCode(status);

            assertThat(warnings.lines())
                    .hasSize(2)
                    .allSatisfy(
                            line -> assertThat(line).contains(cause).doesNotContain(VALUE, "insert into", "solution"));
        }
    }

    private void execute(String sql) throws SQLException {
        try (Connection connection = pool.getConnection();
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }
}
