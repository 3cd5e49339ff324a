package dev.ninesix.api.common;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ninesix.runtime.ProblemException;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.NullSource;
import org.junit.jupiter.params.provider.ValueSource;

class OperatorKeyTest {
    @ParameterizedTest
    @NullSource
    @ValueSource(strings = {"", " ", "anything"})
    void productionWithNoKeyRefusesEveryone(String presented) {
        assertRefuses(new OperatorKey(Optional.empty(), false), presented, 403);
        assertRefuses(new OperatorKey(Optional.of(" "), false), presented, 403);
    }

    @ParameterizedTest
    @NullSource
    @ValueSource(strings = {"", "secre", "secrets", "SECRET"})
    void onlyTheWholeKeyPassesEvenInDevelopment(String presented) {
        OperatorKey operator = new OperatorKey(Optional.of("secret"), true);
        assertRefuses(operator, presented, 401);
        assertThatCode(() -> operator.check("secret")).doesNotThrowAnyException();
    }

    @Test
    void aDevelopersServerWithNoKeyNeedsNone() {
        assertThatCode(() -> new OperatorKey(Optional.empty(), true).check(null))
                .doesNotThrowAnyException();
    }

    private static void assertRefuses(OperatorKey operator, String presented, int status) {
        assertThatThrownBy(() -> operator.check(presented))
                .isInstanceOfSatisfying(
                        ProblemException.class,
                        refusal -> assertThat(refusal.problem.status()).isEqualTo(status));
    }
}
