package dev.ninesix.api.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninesix.model.Fault;
import dev.ninesix.runtime.Problem;
import jakarta.persistence.PersistenceException;
import jakarta.transaction.RollbackException;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProblemMapperTest {
    @Test
    void aMalformedPuzzlePointsAtItsField() {
        Problem problem = ProblemMapper.of(
                Fault.INVALID_PUZZLE.at("/givens/3", "10 is no digit").under("/puzzle"));

        var fields = List.of(new Problem.FieldError("/puzzle/givens/3", "10 is no digit"));
        assertThat(problem)
                .isEqualTo(new Problem("Invalid puzzle", 422, "invalid-puzzle", "10 is no digit", fields, null));
    }

    @ParameterizedTest
    @CsvSource({",503", "08006,503", "57P01,503", "53300,503", "99999,503", "22021,422", "42601,500"})
    void aDatabaseFailureIsJudgedByItsStateAndNeverQuoted(String state, int status) {
        Problem problem = ProblemMapper.of(new PersistenceException(new SQLException("secret table", state)));

        assertThat(problem.status()).isEqualTo(status);
        assertThat(problem.detail()).doesNotContain("secret");
    }

    @Test
    void aCommitThatLostItsConnectionIsNoBug() {
        assertThat(ProblemMapper.of(new IllegalStateException(new RollbackException()))
                        .code())
                .isEqualTo("database-unavailable");
    }
}
