package dev.ninesix.challenge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ninesix.catalog.Catalog;
import dev.ninesix.catalog.OfferTimes;
import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.generate.Order;
import dev.ninesix.model.Difficulty;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class PaceMatcherTest {
    @Test
    void thePaceFollowsTheTypesOwnTimesAndIgnoresAGameLeftRunning() {
        List<PaceMatcher.TimedSolve> solves =
                new ArrayList<>(Collections.nCopies(20, new PaceMatcher.TimedSolve("classic", 300_000, 10)));
        solves.add(new PaceMatcher.TimedSolve("classic", 86_400_000, 10));
        solves.addAll(Collections.nCopies(9, new PaceMatcher.TimedSolve("killer", 1_200_000, 10)));

        assertThat(PaceMatcher.pace(List.of(), PuzzleType.CLASSIC)).isEqualTo(1);
        assertThat(PaceMatcher.pace(solves, PuzzleType.CLASSIC)).isCloseTo(0.5, withinPercentage(5));
        assertThat(PaceMatcher.pace(solves, PuzzleType.KILLER)).isCloseTo(2, withinPercentage(10));
        assertThat(PaceMatcher.pace(solves, PuzzleType.THERMO)).isCloseTo(0.5, withinPercentage(5));
    }

    @Test
    void everyTypeHasAnOrderThatCanBeMetForAnyTime() {
        for (PuzzleType type : Catalog.types()) {
            for (double minutes : new double[] {0.02, 3, 10, 45, 7200}) {
                Order order = PaceMatcher.order(type, null, minutes);
                assertThat(OfferTimes.of(order).orElseThrow().reach().meets(order.minutes()))
                        .as(order.key())
                        .isTrue();
            }
        }
    }

    @Test
    void theSizeIsTheUsualOneUnlessItIsTooSlowOrAnotherIsAsked() {
        assertThat(PaceMatcher.order(PuzzleType.CLASSIC, null, 10))
                .matches(order -> order.size() == 9 && order.minutes().contains(10));
        assertThat(PaceMatcher.order(PuzzleType.KILLER, null, 6))
                .matches(order -> order.size() < 9 && order.minutes().contains(6));
        assertThat(PaceMatcher.order(PuzzleType.KILLER, 9, 6))
                .matches(order -> order.size() == 9 && order.difficulty() == Difficulty.EASY);
    }
}
