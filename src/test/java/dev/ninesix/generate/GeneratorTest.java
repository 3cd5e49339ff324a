package dev.ninesix.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ninesix.catalog.Catalog;
import dev.ninesix.catalog.OfferTimes;
import dev.ninesix.catalog.PuzzleSpec;
import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.logic.Grade;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Minutes;
import dev.ninesix.model.Outcome;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.Refusal;
import dev.ninesix.model.SearchLimitException;
import dev.ninesix.model.Symmetry;
import dev.ninesix.model.Technique;
import dev.ninesix.play.Verdict;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class GeneratorTest {
    static Stream<Order> offered() {
        return Catalog.types().stream()
                .filter(type -> type != PuzzleType.SHESTOKU)
                .flatMap(type -> type.offers().stream()
                        .flatMap(offer -> offer.difficulties().stream()
                                .map(difficulty -> new PuzzleSpec(
                                        type, difficulty, offer.size(), null, null, List.of(), null, null))))
                .map(Catalog::resolve);
    }

    static Stream<Order> mixes() {
        return Stream.of(
                mix(PuzzleType.KROPKI, PuzzleType.DIAGONAL),
                mix(PuzzleType.KILLER, PuzzleType.ANTI_KNIGHT),
                mix(PuzzleType.NON_CONSECUTIVE, PuzzleType.ANTI_KNIGHT, PuzzleType.ANTI_KING));
    }

    @ParameterizedTest
    @MethodSource({"offered", "mixes"})
    void aPuzzleIsUniquePublishableAndOfTheAskedDifficulty(Order order) {
        Generated generated = generate(order, "test");
        Verdict verdict = Verdict.of(generated.puzzle(), false, Budget.standard());
        assertThat(verdict.outcome()).isEqualTo(Outcome.UNIQUE);
        assertThat(verdict.solution()).isEqualTo(generated.solution());
        assertThat(verdict.grade())
                .isEqualTo(generated.grade())
                .extracting(Grade::difficulty)
                .isEqualTo(order.difficulty());
        Publishable.check(order, generated.puzzle());
        if (order.mixWith().isEmpty() && order.size() == Ladder.SIZE && order.difficulty() != Difficulty.EXPERT) {
            order.type()
                    .recipe()
                    .ladder()
                    .mostGivens(order.difficulty())
                    .ifPresent(most -> assertThat(generated.puzzle().givens().filledCount())
                            .isLessThanOrEqualTo(most));
        }
        if (order.mixWith().isEmpty()) {
            assertThat(OfferTimes.of(order))
                    .as("run the OfferTimesTable benchmark for this row")
                    .hasValueSatisfying(span -> assertThat(generated.grade().minutes())
                            .isBetween(span.quickest() / 1.5, span.slowest() * 2));
        }
    }

    @ParameterizedTest
    @EnumSource(value = PuzzleType.class, names = "CUSTOM", mode = EnumSource.Mode.EXCLUDE)
    void aSeedGivesOnePuzzleAndAnotherSeedAnother(PuzzleType type) {
        Order order = Catalog.resolve(PuzzleSpec.of(type, Difficulty.EASY));
        Generated first = generate(order, "a");
        assertThat(generate(order, "a")).isEqualTo(first);
        assertThat(generate(order, "b").solution()).isNotEqualTo(first.solution());
    }

    @Property(tries = 40, seed = "1")
    void anEasyClassicKeepsItsSymmetryAndAtLeast36Givens(@ForAll Symmetry symmetry, @ForAll long seed) {
        Order order =
                Catalog.resolve(new PuzzleSpec(null, Difficulty.EASY, null, null, null, List.of(), symmetry, null));
        Puzzle puzzle = generate(order, Long.toString(seed)).puzzle();
        assertThat(puzzle.givens().filledCount()).isBetween(36, 40);
        Publishable.check(order, puzzle);
    }

    @ParameterizedTest
    @EnumSource(names = {"X_WING", "SWORDFISH", "NAKED_PAIR", "CLAIMING"})
    void aTechniqueSetsTheDifficultyAndIsUsed(Technique technique) {
        Order order = Catalog.resolve(new PuzzleSpec(null, null, null, null, technique, List.of(), null, null));
        Grade grade = Verdict.of(generate(order, "test").puzzle(), false, Budget.standard())
                .grade();
        assertThat(grade.difficulty()).isEqualTo(technique.tier());
        assertThat(grade.techniques()).contains(technique);
    }

    @ParameterizedTest
    @EnumSource
    void theAskedSymmetryShapesCagesRegionsAndLines(Symmetry symmetry) {
        for (PuzzleType type : List.of(
                PuzzleType.KILLER, PuzzleType.JIGSAW, PuzzleType.THERMO, PuzzleType.CLONE, PuzzleType.LITTLE_KILLER)) {
            Order order = Catalog.resolve(
                    new PuzzleSpec(type, Difficulty.MEDIUM, null, null, null, List.of(), symmetry, null));

            Publishable.check(order, generate(order, "test").puzzle());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "THERMO, HARD, 0",
        "QUADRUPLE, EASY, 0",
        "KROPKI, MEDIUM, 0",
        "X_SUM, MEDIUM, 0",
        "CLASSIC, EASY, 24",
        "CLASSIC, EASY, 37",
        "DIAGONAL, HARD, 19",
        "SHESTOKU, MEDIUM, 17"
    })
    void aCapOnGivensHolds(PuzzleType type, Difficulty difficulty, int cap) {
        Generated generated = generate(Catalog.resolve(capped(type, difficulty, cap)), "test");

        assertThat(generated.puzzle().givens().filledCount()).isLessThanOrEqualTo(cap);
        assertThat(generated.grade().difficulty()).isEqualTo(difficulty);
    }

    @ParameterizedTest
    @CsvSource({"CLASSIC, 16, 24", "RENBAN, 0, 9", "KILLER, -1, 0"})
    void aCapThatIsTooLowIsRefusedWithTheLowestOnOffer(PuzzleType type, int cap, int lowest) {
        assertThatThrownBy(() -> Catalog.resolve(capped(type, Difficulty.MEDIUM, cap)))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("is " + lowest + ";");
    }

    @Test
    void anOpenPuzzleIsEmptyAndUngraded() {
        Order order =
                Catalog.resolve(new PuzzleSpec(PuzzleType.ANTI_KNIGHT, null, null, null, null, List.of(), null, false));
        Generated open = generate(order, "test");
        assertThat(open.puzzle().givens().filledCount()).isZero();
        assertThat(open.grade()).isNull();
        assertThat(open.puzzle().isSolvedBy(open.solution())).isTrue();
    }

    @Test
    void aSpentBudgetIsReportedAndNoPuzzlePassedOff() {
        Order order = Catalog.resolve(PuzzleSpec.of(PuzzleType.KILLER, null));
        assertThatThrownBy(() -> Generator.generate(order, "test", Budget.of(1000)))
                .isInstanceOf(SearchLimitException.class);
    }

    @Test
    void theVerifierRejectsAnAmbiguousOrMislabelledPuzzle() {
        Order hard = Catalog.resolve(PuzzleSpec.of(PuzzleType.CLASSIC, Difficulty.HARD));
        Puzzle easy = generate(Catalog.resolve(PuzzleSpec.of(PuzzleType.CLASSIC, Difficulty.EASY)), "test")
                .puzzle();
        assertThat(Generator.isOfItsTier(Generator.verify(easy, true, Budget.standard()), hard))
                .isFalse();
        assertThatThrownBy(() -> Generator.verify(easy.withGivens(Board.empty(81)), true, Budget.standard()))
                .hasMessageEndingWith("is multiple");
    }

    private static PuzzleSpec capped(PuzzleType type, Difficulty difficulty, int cap) {
        return new PuzzleSpec(type, difficulty, null, null, null, null, List.of(), null, true, Minutes.ANY, cap);
    }

    private static Order mix(PuzzleType type, PuzzleType... others) {
        return Catalog.resolve(new PuzzleSpec(type, null, null, null, null, List.of(others), null, null));
    }

    private static Generated generate(Order order, String seed) {
        return Generator.generate(order, seed, Budget.standard());
    }
}
