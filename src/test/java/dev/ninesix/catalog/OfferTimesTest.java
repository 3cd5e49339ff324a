package dev.ninesix.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ninesix.generate.Generator;
import dev.ninesix.generate.Order;
import dev.ninesix.logic.Grade;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Minutes;
import dev.ninesix.model.Refusal;
import dev.ninesix.model.Timespan;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OfferTimesTest {
    @Test
    void everyOfferHasATimeForEachDifficulty() {
        for (PuzzleType type : Catalog.types()) {
            assertThat(type.offers())
                    .allSatisfy(
                            offer -> assertThat(OfferTimes.typical(type, offer).keySet())
                                    .as("%s; run the OfferTimesTable benchmark", type)
                                    .containsExactlyElementsOf(offer.difficulties()));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "CLASSIC, , , 3, 5, EASY",
        "CLASSIC, , , 16, 20, EXPERT",
        "CLASSIC, , EXPERT, , 10, EXPERT",
        "CLASSIC, 6, , , 2, ",
        "CLASSIC, , , 40, , EXTREME",
        "KILLER, , , 20, 25, MEDIUM",
        "KROPKI, , , 14, 19, MEDIUM",
        "THERMO, , EASY, 12, , EASY",
        "SHESTOKU, , , 8, 9, EASY",
        "SHESTOKU, , , 17, 19, HARD"
    })
    void aPuzzleTakesTheTimeThatWasAskedFor(
            PuzzleType type, Integer size, Difficulty asked, Double least, Double most, Difficulty chosen) {
        Order order = Catalog.resolve(spec(type, size, asked, least, most));

        Grade grade = Generator.generate(order, "test", Budget.standard()).grade();

        assertThat(grade.minutes()).isBetween(least == null ? 0 : least, most == null ? Double.MAX_VALUE : most);
        assertThat(grade.difficulty()).isEqualTo(chosen == null ? order.difficulty() : chosen);
    }

    @ParameterizedTest
    @CsvSource({"CLASSIC", "KILLER", "ARROW", "SHESTOKU"})
    void bothEndsOfAReachGenerate(PuzzleType type) {
        Timespan span = OfferTimes.of(Catalog.resolve(PuzzleSpec.of(type, Difficulty.MEDIUM)))
                .orElseThrow();

        for (PuzzleSpec spec : List.of(
                spec(type, null, Difficulty.MEDIUM, null, span.quickest()),
                spec(type, null, Difficulty.MEDIUM, span.slowest(), null))) {
            Order order = Catalog.resolve(spec);
            assertThat(Generator.generate(order, "end", Budget.standard())
                            .grade()
                            .minutes())
                    .matches(order.minutes()::contains);
        }
    }

    @Test
    void theRangeIsPartOfAnOrdersIdentityOnlyWhenItBounds() {
        String plain = Catalog.resolve(PuzzleSpec.of(PuzzleType.CLASSIC, Difficulty.EASY))
                .key();

        assertThat(Catalog.resolve(spec(PuzzleType.CLASSIC, null, Difficulty.EASY, 3.0, 5.0))
                        .key())
                .isEqualTo(plain + "|minutes-3.0-5.0");
        assertThat(Catalog.resolve(spec(PuzzleType.CLASSIC, null, Difficulty.EASY, -0.0, null))
                        .key())
                .isEqualTo(plain);
    }

    @Test
    void aTimeOutOfReachIsRefusedWithWhatIsInReach() {
        assertRefused(spec(PuzzleType.CLASSIC, 4, null, 90.0, null), "minMinutes", "minutes at easy");
        assertRefused(spec(PuzzleType.KILLER, null, null, 1.0, 2.0), "maxMinutes", "minutes at extreme");
        assertRefused(spec(PuzzleType.CLASSIC, null, null, null, 0.0), "maxMinutes", "out of reach");
        assertRefused(spec(PuzzleType.CLASSIC, null, null, 5.01, 5.09), "minMinutes", "one decimal place");
        assertRefused(
                new PuzzleSpec(
                        PuzzleType.ANTI_KING,
                        null,
                        null,
                        null,
                        null,
                        null,
                        List.of(),
                        null,
                        false,
                        Minutes.of(5.0, null),
                        null),
                "minMinutes",
                "no grade");
    }

    private static PuzzleSpec spec(PuzzleType type, Integer size, Difficulty difficulty, Double least, Double most) {
        return new PuzzleSpec(
                type, difficulty, size, null, null, null, List.of(), null, null, Minutes.of(least, most), null);
    }

    private static void assertRefused(PuzzleSpec spec, String field, String detail) {
        assertThatThrownBy(() -> Catalog.resolve(spec))
                .hasMessageContaining(detail)
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.pointer()).isEqualTo("/" + field));
    }
}
