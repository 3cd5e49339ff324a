package dev.ninesix.logic.hex;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.generate.hex.HexGenerator;
import dev.ninesix.logic.Grade;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Chance;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Hex;
import dev.ninesix.model.HexBoard;
import dev.ninesix.model.Layout;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SearchLimitException;
import dev.ninesix.model.Technique;
import dev.ninesix.model.constraint.Connector;
import dev.ninesix.model.constraint.Constraint;
import dev.ninesix.network.hex.HexNetwork;
import dev.ninesix.solve.hex.Shestokus;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class HexGraderTest {
    @Test
    void aBoardWithNoConnectionsTakesNoEffortHoweverLarge() {
        Grade grade = HexGrader.grade(Shestokus.of(Shestokus.apart(200), Shestokus.upTo(200)), Budget.standard());

        assertThat(grade).isEqualTo(new Grade(Difficulty.EASY, null, 0, 50, List.of(Technique.TRIAL)));
    }

    @Test
    void aBoardThatStallsThePlayerIsExpertWithinASmallBudget() {
        Grade grade = HexGrader.grade(Shestokus.islands(20), Budget.of(1_000_000));

        assertThat(grade.difficulty()).isEqualTo(Difficulty.EXPERT);
        assertThat(grade.effort()).isEqualTo(HexGrader.HIGHEST_EFFORT);
        assertThat(grade.techniques()).containsExactly(Technique.CROWDED_DIGIT, Technique.TRIAL);
    }

    @Test
    void runningOutOfBudgetIsAnErrorAndNotAGrade() {
        assertThatThrownBy(() -> HexGrader.grade(Shestokus.islands(20), Budget.of(1000)))
                .isInstanceOf(SearchLimitException.class);
    }

    @Property(tries = 30, seed = "1")
    void effortIsTheMedianOfTheFixedSolves(@ForAll long seed) {
        Puzzle puzzle = generated(new Chance(seed));
        StandIn player = new StandIn(HexNetwork.of(puzzle), puzzle.givens().toArray());

        int[] takeBacks = IntStream.range(0, HexGrader.SOLVES)
                .map(solve -> player.takeBacks(solve, HexGrader.HIGHEST_EFFORT, Budget.standard()))
                .sorted()
                .toArray();

        assertThat(HexGrader.grade(puzzle, Budget.standard()).effort()).isEqualTo(takeBacks[HexGrader.SOLVES / 2]);
    }

    @Property(tries = 20, seed = "2")
    void effortDoesNotDependOnTheOrderOfTheHexagons(@ForAll long seed) {
        Chance chance = new Chance(seed);
        Puzzle puzzle = generated(chance);
        List<Hex> hexes = ((HexBoard) puzzle.geometry()).hexes();
        List<Hex> relisted = chance.shuffled(hexes);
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

    private static Puzzle generated(Chance chance) {
        Difficulty difficulty = chance.pick(List.of(Difficulty.EASY, Difficulty.MEDIUM, Difficulty.HARD));
        return HexGenerator.generate(
                Layout.CLUSTER, chance.between(12, 18), difficulty, chance.below(2) == 0, chance, Budget.standard());
    }
}
