package dev.ninesix.shestoku;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.logic.Grade;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Connector;
import dev.ninesix.model.Constraint;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Hex;
import dev.ninesix.model.HexBoard;
import dev.ninesix.model.Layout;
import dev.ninesix.model.PoolStyle;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SearchLimitException;
import dev.ninesix.model.SeededRandom;
import dev.ninesix.model.Technique;
import dev.ninesix.play.Walkthrough;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HexGraderTest {
    @Test
    void aBoardWithNoConnectionsTakesOneTryHoweverLarge() {
        Grade grade = HexGrader.grade(Shestokus.of(Shestokus.apart(200), Shestokus.upTo(200)), Budget.standard());

        assertThat(grade).isEqualTo(new Grade(Difficulty.EASY, null, 1, 50, List.of(Technique.TRIAL)));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 10, 20})
    void islandsThatCountingFillsAtTheFirstTryAreEasyWithinASmallBudget(int islands) {
        Grade grade = HexGrader.grade(Shestokus.islands(islands), Budget.of(1_000_000));

        assertThat(grade.difficulty()).isEqualTo(Difficulty.EASY);
        assertThat(grade.effort()).isLessThan(1.2);
        assertThat(grade.techniques()).endsWith(Technique.TRIAL);
    }

    @Test
    void minutesCountTheChains() {
        Puzzle puzzle = HexGenerator.generate(
                new HexSpec(Layout.CLUSTER, 20, PoolStyle.SCATTERED, Difficulty.EXPERT, true),
                new SeededRandom(1),
                Budget.standard());
        long chains = Walkthrough.of(puzzle, puzzle.givens(), null, Budget.standard()).steps().stream()
                .filter(step -> step.technique() == Technique.CLUE_CHAIN)
                .count();

        assertThat(chains).isBetween(3L, 6L);
        assertThat(HexGrader.grade(puzzle, Budget.standard()).minutes()).isGreaterThan(3.0 * chains);
    }

    @Test
    void runningOutOfBudgetIsAnErrorAndNotAGrade() {
        assertThatThrownBy(() -> HexGrader.grade(Shestokus.islands(20), Budget.of(1000)))
                .isInstanceOf(SearchLimitException.class);
    }

    @Property(tries = 20, seed = "2")
    void effortDoesNotDependOnTheOrderOfTheHexagons(@ForAll long seed) {
        SeededRandom random = new SeededRandom(seed);
        Puzzle puzzle = generated(random);
        List<Hex> hexes = ((HexBoard) puzzle.geometry()).hexes();
        List<Hex> relisted = random.shuffled(hexes);
        List<Constraint> connectors = puzzle.constraints().stream()
                .<Constraint>map(connector -> new Connector(connector.cells().stream()
                        .map(cell -> new Cell(relisted.indexOf(hexes.get(cell.index()))))
                        .toList()))
                .toList();
        Board givens = Board.of(relisted.stream()
                .mapToInt(hex -> puzzle.givens().get(hexes.indexOf(hex)))
                .toArray());
        Puzzle same = new Puzzle(
                PuzzleType.SHESTOKU, new HexBoard(relisted, puzzle.geometry().values()), givens, connectors);

        assertThat(HexGrader.grade(same, Budget.standard()).effort())
                .isEqualTo(HexGrader.grade(puzzle, Budget.standard()).effort());
    }

    private static Puzzle generated(SeededRandom random) {
        Difficulty difficulty = random.pick(List.of(Difficulty.EASY, Difficulty.MEDIUM, Difficulty.HARD));
        return HexGenerator.generate(
                new HexSpec(
                        Layout.CLUSTER, random.between(12, 18), PoolStyle.SCATTERED, difficulty, random.below(2) == 0),
                random,
                Budget.standard());
    }
}
