package dev.ninesix.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninesix.language.Language;
import dev.ninesix.lesson.Step;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Connector;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Entry;
import dev.ninesix.model.HexBoard;
import dev.ninesix.model.Layout;
import dev.ninesix.model.Message;
import dev.ninesix.model.PoolStyle;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SeededRandom;
import dev.ninesix.model.Technique;
import dev.ninesix.shestoku.HexGenerator;
import dev.ninesix.shestoku.HexOracle;
import dev.ninesix.shestoku.HexSpec;
import dev.ninesix.shestoku.Shestokus;
import dev.ninesix.testing.English;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ShestokuLessonsTest {
    @Test
    void everyForcedStepFollowsFromItsConnectorsAndPremisesWhichTheChoicesSoFarMakeTrue() {
        Set<Technique> seen = EnumSet.noneOf(Technique.class);
        SeededRandom chance = new SeededRandom(1);
        for (int i = 0; i < 120; i++) {
            Puzzle puzzle = i % 10 == 0
                    ? generated(9, Difficulty.HARD, true, chance)
                    : Shestokus.random(chance.between(4, 7), chance);
            List<Board> solutions = HexOracle.all(puzzle);
            Puzzle empty = puzzle.withGivens(Board.empty(puzzle.size()));
            Map<List<Integer>, List<Board>> byConnectors = new HashMap<>();
            for (Step step : solutions.isEmpty() ? List.<Step>of() : walkthrough(puzzle)) {
                seen.add(step.technique());
                if (step.technique() == Technique.TRIAL) {
                    solutions.removeIf(solution -> !holds(step, solution));
                } else {
                    assertThat(byConnectors.computeIfAbsent(
                                    step.grounds().constraints(),
                                    named -> HexOracle.all(empty.keeping(named::contains))))
                            .as("%s", step)
                            .allMatch(solution -> !keepsPremises(step, solution) || holds(step, solution));
                }
                assertThat(solutions).as("%s", step).allMatch(solution -> keepsPremises(step, solution));
                assertThat(solutions)
                        .as(English.explanation(step))
                        .isNotEmpty()
                        .allMatch(solution -> holds(step, solution));
            }
        }
        assertThat(seen)
                .containsExactlyInAnyOrder(
                        Technique.NAKED_SINGLE,
                        Technique.HIDDEN_SINGLE,
                        Technique.NO_PARTNER,
                        Technique.PAIR_SUPPORT,
                        Technique.CROWDED_DIGIT,
                        Technique.CLUE_CHAIN,
                        Technique.TRIAL);
    }

    @Test
    void aWalkthroughOfALargeBoardEndsInASolutionAndStaysReadable() {
        for (Puzzle puzzle :
                List.of(Shestokus.islands(20), generated(40, Difficulty.EXPERT, false, new SeededRandom(2)))) {
            Board board = puzzle.givens();
            for (Step step : walkthrough(puzzle)) {
                assertThat(step.placements().size() + step.eliminations().size())
                        .isPositive();
                assertThat(English.explanation(step)).endsWith(".").hasSizeLessThan(600);
                board = after(step, board);
            }
            assertThat(puzzle.isSolvedBy(board)).isTrue();
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"EASY", "MEDIUM", "HARD", "EXPERT"})
    void hintsAloneFinishAUniquePuzzleWithNoGuess(Difficulty difficulty) {
        Puzzle puzzle = generated(24, difficulty, true, new SeededRandom(3));
        Board board = Board.empty(24);

        for (int left = 24 - puzzle.givens().filledCount(); left > 0; left--) {
            List<Step> steps = Hint.of(puzzle, board, null, Budget.standard()).steps();
            assertThat(steps).noneMatch(step -> step.technique() == Technique.TRIAL);
            assertThat(steps.stream().flatMap(step -> step.placements().stream()))
                    .hasSize(1);
            board = after(steps.getLast(), board);
        }

        assertThat(puzzle.isSolvedBy(board)).isTrue();
        assertThat(Hint.of(puzzle, board, null, Budget.standard()).steps()).isEmpty();
    }

    @Test
    void aHintNamesTheRuleThatEachOtherNumberWouldBreak() {
        Puzzle row = Shestokus.of(Shestokus.rhombus(4, 1), List.of(19, 20, 31, 57));

        assertThat(Hint.of(row, Board.of(19, 0, 0, 0), null, Budget.standard()).steps())
                .singleElement()
                .extracting(English::explanation)
                .isEqualTo(
                        "H2 cannot take 20, which differs by 1 from the 19 in H1. H2 cannot take 31, which shares a digit with the 19 in H1. That leaves only 57 for H2.");
    }

    @Test
    void aHintKeepsToTheNotesWhenASolutionDoes() {
        Puzzle row = Shestokus.of(Shestokus.rhombus(4, 1), List.of(19, 20, 31, 57));
        List<Board> solutions = HexOracle.all(row);
        for (int number : row.geometry().values()) {
            Hint hint = Hint.of(row, Board.empty(4), TestNotes.only(4, 1, number), Budget.standard());
            boolean possible = solutions.stream().anyMatch(solution -> solution.get(1) == number);

            assertThat(hint.noteMistakes()).isEqualTo(possible ? List.of() : Cell.listOf(1));
            assertThat(hint.steps())
                    .flatMap(Step::placements)
                    .isEqualTo(possible ? List.of(new Entry(new Cell(1), number)) : List.of());
        }
    }

    @Test
    void aFreeChoiceIsATrialThatCountsDigits() {
        Puzzle puzzle = Shestokus.of(Shestokus.rhombus(6, 1), List.of(1, 12, 14, 5, 7, 9));

        assertThat(Hint.of(puzzle, Board.empty(6), null, Budget.standard()).steps())
                .singleElement()
                .satisfies(step -> {
                    assertThat(step.technique()).isEqualTo(Technique.TRIAL);
                    assertThat(Language.ENGLISH.paragraph(step.explanation()))
                            .contains(
                                    "three of the numbers left have the digit 1 and must stay apart, with room for at most three");
                });
    }

    @Test
    void aStepNamesAConnectorOnlyIfItUsesIt() {
        Puzzle row = Shestokus.of(Shestokus.rhombus(4, 1), List.of(19, 20, 31, 57));
        Puzzle puzzle = new Puzzle(row.type(), row.geometry(), List.of(new Connector(Cell.listOf(1, 3))));

        assertThat(Hint.of(puzzle, Board.of(19, 0, 0, 0), null, Budget.standard())
                        .steps()
                        .getFirst()
                        .grounds()
                        .constraints())
                .isEmpty();
        Puzzle apart = new Puzzle(
                row.type(),
                new HexBoard(Shestokus.apart(3), List.of(19, 20, 57)),
                List.of(new Connector(Cell.listOf(1, 2)), new Connector(Cell.listOf(0, 1))));
        assertThat(Hint.of(apart, Board.of(19, 0, 0), null, Budget.standard())
                        .steps()
                        .getFirst()
                        .grounds()
                        .constraints())
                .containsExactly(1);
    }

    @Test
    void everyLinkOfAChainSaysWhyANumberGoes() {
        List<Step> chains = walkthrough(generated(20, Difficulty.EXPERT, true, new SeededRandom(4))).stream()
                .filter(step -> step.technique() == Technique.CLUE_CHAIN)
                .toList();

        assertThat(chains)
                .hasSizeBetween(3, 6)
                .allSatisfy(
                        chain -> assertThat(chain.explanation().stream()
                                        .map(Message::key)
                                        .collect(Collectors.joining(" "))
                                        .replace("shestoku.", ""))
                                .matches(
                                        "chain.suppose( (loss\\.(digit|consecutive|used|filled) )+chain\\.(naked|hidden|no-number|no-place))+ chain.result"));
    }

    private static Puzzle generated(int size, Difficulty difficulty, boolean unique, SeededRandom chance) {
        return HexGenerator.generate(
                new HexSpec(Layout.CLUSTER, size, PoolStyle.SCATTERED, difficulty, unique), chance, Budget.standard());
    }

    private static List<Step> walkthrough(Puzzle puzzle) {
        return Walkthrough.of(puzzle, Board.empty(puzzle.size()), null, Budget.standard())
                .steps();
    }

    private static Board after(Step step, Board board) {
        Board result = board;
        for (Entry entry : step.placements()) {
            result = result.with(entry.cell(), entry.value());
        }
        return result;
    }

    private static boolean keepsPremises(Step step, Board solution) {
        return step.grounds().premises().stream()
                .allMatch(premise -> premise.values().contains(solution.get(premise.cell())));
    }

    private static boolean holds(Step step, Board solution) {
        Predicate<Entry> isTrue = entry -> solution.get(entry.cell()) == entry.value();
        return step.placements().stream().allMatch(isTrue)
                && step.eliminations().stream().noneMatch(isTrue);
    }
}
