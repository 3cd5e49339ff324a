package dev.ninesix.generate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.logic.Grader;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.SeededRandom;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.Symmetry;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class DiggerTest {
    private static final int ROUNDS = 4;

    /** Later rounds dig the same grid again, and so meet the dead ends that earlier ones found. */
    @Property(tries = 30, seed = "1")
    void aGivenGoesExactlyWhenTheTierStillFinishesWithoutIt(
            @ForAll @IntRange(max = 2) int tierIndex, @ForAll long seed) {
        Difficulty tier = Difficulty.GENERATED.get(tierIndex);
        SeededRandom random = new SeededRandom(seed);
        Budget budget = Budget.standard();
        SquareGrid grid = SquareGrid.of(9);
        int[] solution = new Filler(grid, List.of()).fill(random, budget);
        Draft draft = new Draft(PuzzleType.CLASSIC, grid, Board.of(solution), Map.of(PuzzleType.CLASSIC, List.of()));
        Digger digger = new Digger(draft, tier, Symmetry.ASYMMETRIC, 0, budget);
        Grader witness = new Grader(draft.network());
        for (int round = 0; round < ROUNDS; round++) {
            int[] givens = solution.clone();
            for (int cell : random.permutation(givens.length)) {
                int[] without = givens.clone();
                without[cell] = 0;
                assertThat(digger.tryEmptying(givens, new int[] {cell}))
                        .isEqualTo(witness.remaining(without, tier, budget) == 0);
            }
        }
    }
}
