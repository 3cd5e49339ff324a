package dev.ninesix.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ninesix.generate.Generator;
import dev.ninesix.generate.Order;
import dev.ninesix.generate.Publishable;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Layout;
import dev.ninesix.model.Minutes;
import dev.ninesix.model.Outcome;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.Refusal;
import dev.ninesix.model.Symmetry;
import dev.ninesix.model.Technique;
import dev.ninesix.play.Engine;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CatalogTest {
    @Test
    void requestsThatAgreeOnceDefaultsAreResolvedShareAKey() {
        PuzzleSpec spelledOut = new PuzzleSpec(
                PuzzleType.CLASSIC,
                Difficulty.MEDIUM,
                9,
                null,
                null,
                List.of(PuzzleType.CLASSIC),
                Symmetry.HALF_TURN,
                true);
        assertThat(Catalog.resolve(new PuzzleSpec(null, null, null, null, null, List.of(), null, null)))
                .isEqualTo(Catalog.resolve(spelledOut));
        assertThat(Catalog.resolve(mix(9, PuzzleType.KILLER, PuzzleType.XV, PuzzleType.ANTI_KING, PuzzleType.XV)))
                .isEqualTo(Catalog.resolve(mix(9, PuzzleType.KILLER, PuzzleType.ANTI_KING, PuzzleType.XV)));
    }

    /** Stored puzzles are found by these texts. */
    @Test
    void keysKeepTheirReleasedForm() {
        assertThat(Catalog.resolve(new PuzzleSpec(null, null, null, null, Technique.X_WING, List.of(), null, null))
                        .key())
                .isEqualTo("classic|9|expert||x-wing|half-turn|unique");
        assertThat(Catalog.resolve(mix(9, PuzzleType.KILLER, PuzzleType.XV, PuzzleType.ANTI_KING))
                        .key())
                .isEqualTo("killer+anti-king+xv|9|hard|||any|unique");
        assertThat(Catalog.resolve(new PuzzleSpec(PuzzleType.SHESTOKU, null, 19, null, null, List.of(), null, null))
                        .key())
                .isEqualTo("shestoku|19|medium|cluster||asymmetric|open|scattered");
    }

    @Test
    void aSizeThatLacksTheDefaultDifficultyGetsTheNearest() {
        assertThat(Catalog.resolve(mix(4, PuzzleType.CLASSIC)).difficulty()).isEqualTo(Difficulty.EASY);
    }

    @Test
    void whatIsNotOfferedIsRefusedWithTheFieldAndTheReason() {
        assertRefused(PuzzleSpec.of(PuzzleType.KROPKI, Difficulty.EXTREME), "difficulty", "easy, medium, hard, expert");
        assertRefused(PuzzleSpec.of(PuzzleType.CUSTOM, null), "type", "mixWith");
        assertRefused(mix(7, PuzzleType.CLASSIC), "size", "4, 6, 8, 9, 12 or 16");
        assertRefused(mix(8, PuzzleType.KILLER, PuzzleType.ENTROPIC), "size", "6, 9 or 12");
        assertRefused(mix(9, PuzzleType.JIGSAW, PuzzleType.DISJOINT_GROUPS), "mixWith", "needs boxes");
        assertRefused(mix(9, PuzzleType.CONSECUTIVE, PuzzleType.KROPKI), "mixWith", "adds nothing");
        assertRefused(mix(16, PuzzleType.KILLER), "size", "6, 8, 9 or 12");
        assertRefused(mix(9, PuzzleType.NON_CONSECUTIVE, PuzzleType.HYPER), "mixWith", "no 9x9 grid");
        assertRefused(mix(6, PuzzleType.XV, PuzzleType.DIAGONAL, PuzzleType.ANTI_KING), "mixWith", "no 6x6 grid");
        assertRefused(mix(9, PuzzleType.XV, PuzzleType.SHESTOKU), "mixWith", "shestoku");
        assertRefused(new PuzzleSpec(null, null, null, null, null, List.of(), null, false), "unique", "anti-knight");
        assertRefused(
                new PuzzleSpec(null, null, null, Layout.ISLANDS, null, List.of(), null, null), "layout", "Shestoku");
        assertRefused(
                new PuzzleSpec(null, null, null, null, Technique.CAGE_SUPPORT, List.of(), null, null),
                "technique",
                "swordfish");
        assertRefused(
                new PuzzleSpec(null, Difficulty.EASY, null, null, Technique.X_WING, List.of(), null, null),
                "difficulty",
                "expert");
        assertRefused(
                new PuzzleSpec(PuzzleType.SHESTOKU, null, 21, Layout.ISLANDS, null, List.of(), null, null),
                "size",
                "42");
    }

    @Test
    void aClassicWithRulesMixedInIsThatVariant() {
        assertThat(Catalog.resolve(mix(9, PuzzleType.CLASSIC, PuzzleType.KILLER)))
                .isEqualTo(Catalog.resolve(mix(9, PuzzleType.KILLER)));
        assertThat(Catalog.resolve(mix(9, PuzzleType.CLASSIC, PuzzleType.KILLER, PuzzleType.XV)))
                .isEqualTo(Catalog.resolve(mix(9, PuzzleType.XV, PuzzleType.KILLER)));
        assertRefused(mix(16, PuzzleType.CLASSIC, PuzzleType.KILLER), "size", "6, 8, 9 or 12");
        assertRefused(mix(9, PuzzleType.CLASSIC, PuzzleType.SHESTOKU), "mixWith", "shestoku");
    }

    @Test
    void aTechniqueThatASizeCannotNeedIsBlamed() {
        assertRefused(
                new PuzzleSpec(null, null, 4, null, Technique.X_WING, List.of(), null, null), "technique", "only easy");
    }

    /** Each pair once, and both ways round where the lead decides the difficulty. */
    static Stream<Order> offeredMixes() {
        return Catalog.types().stream()
                .flatMap(type -> Catalog.mixesWith(type).stream()
                        .filter(other ->
                                type.compareTo(other) < 0 || type.defaultDifficulty() != other.defaultDifficulty())
                        .map(other -> Catalog.resolve(mix(9, type, other))));
    }

    @ParameterizedTest
    @MethodSource("offeredMixes")
    void anOfferedMixGivesAUniquePuzzleThatNeedsBothItsRules(Order order) {
        Puzzle puzzle = Generator.generate(order, "mix", Budget.standard()).puzzle();

        assertThat(Engine.solve(puzzle, 2, Budget.standard()).outcome()).isEqualTo(Outcome.UNIQUE);
        Publishable.check(order, puzzle);
    }

    @Test
    void atLeastAHundredPairsAreOffered() {
        assertThat(offeredMixes().map(order -> Set.copyOf(order.types())).distinct())
                .hasSizeGreaterThanOrEqualTo(100);
    }

    private static PuzzleSpec mix(int size, PuzzleType type, PuzzleType... others) {
        return new PuzzleSpec(type, null, size, null, null, List.of(others), null, null);
    }

    private static void assertRefused(PuzzleSpec spec, String field, String detail) {
        assertThatThrownBy(() -> Catalog.resolve(spec))
                .hasMessageContaining(detail)
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.pointer()).isEqualTo("/" + field));
    }

    @Test
    void aRequestIsLookedUpUnderTheDefaultsOfEarlierReleases() {
        PuzzleSpec free =
                new PuzzleSpec(PuzzleType.THERMO, null, null, null, null, List.of(), Symmetry.ASYMMETRIC, null);
        PuzzleSpec timed =
                new PuzzleSpec(null, null, null, null, null, null, List.of(), null, null, Minutes.of(3.0, 5.0), null);

        assertThat(FormerKeys.of(mix(9, PuzzleType.KILLER, PuzzleType.XV, PuzzleType.ANTI_KING)))
                .containsExactly("killer+anti-king+xv|9|hard|||asymmetric|unique");
        assertThat(FormerKeys.of(free))
                .containsExactly("thermo|9|medium|||asymmetric|unique")
                .doesNotContain(Catalog.resolve(free).key());
        assertThat(FormerKeys.of(timed))
                .contains("classic|9|easy|||half-turn|unique|3.0-5.0")
                .doesNotContain(Catalog.resolve(timed).key());
        assertThat(FormerKeys.of(PuzzleSpec.of(PuzzleType.CLASSIC, null))).isEmpty();
        assertThat(FormerKeys.of(PuzzleSpec.of(PuzzleType.SHESTOKU, null)))
                .containsExactly("shestoku|13|medium|cluster||asymmetric|open");
    }
}
