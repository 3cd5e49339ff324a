package dev.ninesix.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninesix.logic.Entry;
import dev.ninesix.logic.Technique;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Outcome;
import dev.ninesix.model.PuzzleType;
import dev.ninesix.model.constraint.Constraint;
import dev.ninesix.solve.Solutions;
import dev.ninesix.solve.Solver;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class HelpAndDemosTest {
    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "CUSTOM")
    void aDemoIsAShortRunOfTrueStepsThatEndsInAPlacement(PuzzleType type) {
        Demo demo = Demos.of(type, Budget.standard());
        Solutions solutions = Solver.solve(demo.puzzle(), 2, Budget.standard());
        Predicate<Entry> isTrue = entry -> solutions.solution().get(entry.cell()) == entry.value();

        assertThat(demo.puzzle().type()).isEqualTo(type);
        assertThat(solutions.outcome()).isEqualTo(Outcome.UNIQUE);
        assertThat(demo.steps()).hasSizeBetween(2, 10).allSatisfy(step -> {
            assertThat(step.technique()).isNotEqualTo(Technique.TRIAL);
            assertThat(step.placements())
                    .allMatch(isTrue)
                    .noneMatch(entry -> demo.puzzle().givens().isFilled(entry.cell()));
            assertThat(step.eliminations()).noneMatch(isTrue);
        });
        assertThat(demo.steps().getLast().placements()).isNotEmpty();
        assertThat(demo.steps()).anyMatch(step -> step.explanation().matches("(?i).*(" + wordsOfItsRule(type) + ").*"));
        assertThat(Help.of(type).legend())
                .extracting(LegendItem::kind)
                .containsAll(demo.puzzle().constraints().stream()
                        .map(Constraint::kind)
                        .filter(kind -> kind.fewestCells() > 0)
                        .toList());
    }

    @Test
    void everyTypeHasItsOwnNameIconRulesAndTips() {
        List<Help> helps = Catalog.types().stream().map(Help::of).toList();

        for (Function<Help, Object> part :
                List.<Function<Help, Object>>of(Help::name, Help::icon, Help::rules, Help::strategy)) {
            assertThat(helps.stream().map(part)).doesNotHaveDuplicates();
        }
        assertThat(helps).flatMap(Help::legend).allMatch(item -> item.color().matches("#[0-9a-f]{6}"));
    }

    private static String wordsOfItsRule(PuzzleType type) {
        return switch (type) {
            case CLASSIC, CUSTOM -> "box|row|column";
            case HYPER, JIGSAW -> "region|window";
            case ANTI_KNIGHT -> "knight";
            case ANTI_KING -> "corner";
            case NON_CONSECUTIVE -> "consecutive";
            case XV -> "add up";
            case KROPKI -> "dot";
            case GERMAN_WHISPERS -> "whisper";
            case KILLER -> "cage";
            case EVEN_ODD -> "even|odd";
            case SHESTOKU -> "a digit|clashes";
            case DIAGONAL, PALINDROME, RENBAN, THERMO, ARROW, SANDWICH -> type.slug();
        };
    }
}
