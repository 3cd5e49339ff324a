package dev.ninesix.api.http;

import static org.assertj.core.api.Assertions.assertThat;

import io.vertx.core.http.HttpMethod;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CostTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            GET,  /q/health/ready,         FREE
            POST, /puzzles/conflicts,      CHEAP
            GET,  /puzzles,                CHEAP
            POST, /puzzles,                COSTLY
            POST, /players,                COSTLY
            GET,  /puzzles/generate,       COSTLY
            POST, /puzzles/solve/,         COSTLY
            POST, /puzzles;a=b/solve;c,    COSTLY
            POST, /puzzles/solve/;c,       COSTLY
            POST, /puzzles/import,         BULK
            POST, /puzzles/batch/solve,    BULK
            """)
    void aRouteCostsTheSameHoweverItIsSpelled(String method, String path, Cost cost) {
        assertThat(Cost.of(HttpMethod.valueOf(method), path)).isEqualTo(cost);
    }
}
