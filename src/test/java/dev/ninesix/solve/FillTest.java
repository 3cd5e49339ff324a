package dev.ninesix.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SeededRandom;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.network.Network;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FillTest {
    @ParameterizedTest
    @CsvSource({
        "9, CLASSIC",
        "16, CLASSIC",
        "16, DIAGONAL",
        "9, HYPER ANTI_KING",
        "9, ANTI_KNIGHT DIAGONAL",
        "9, NON_CONSECUTIVE",
        "9, ANTI_KNIGHT ANTI_KING NON_CONSECUTIVE"
    })
    void fillsVariedGridsThatKeepTheRules(int size, String types) {
        Puzzle empty = empty(size, types);

        List<Board> grids = fill(empty, 6, 1);

        assertThat(grids).allMatch(empty::isSolvedBy).isEqualTo(fill(empty, 6, 1));
        assertThat(grids.stream().distinct()).hasSizeGreaterThan(3);
    }

    @Test
    void reachesEveryGridOfSizeFour() {
        assertThat(fill(empty(4, "CLASSIC"), 6000, 2).stream().distinct()).hasSize(288);
    }

    @Test
    void putsEachDigitInEachCellOfAClassicAboutEquallyOften() {
        int[] counts = new int[81 * 9];
        for (Board grid : fill(empty(9, "CLASSIC"), 3600, 3)) {
            for (int cell = 0; cell < 81; cell++) {
                counts[cell * 9 + grid.get(cell) - 1]++;
            }
        }

        assertThat(Arrays.stream(counts)).allMatch(count -> count > 320 && count < 480);
    }

    @Test
    void givesNothingWhenThereIsNoGrid() {
        Puzzle empty = empty(4, "ANTI_KING");
        Network network = Network.of(empty);
        Budget budget = Budget.standard();

        assertThat(GridSolver.of(network).fill(network.candidates(empty.givens()), new SeededRandom(4), budget))
                .isNull();
        assertThat(budget.isExhausted()).isFalse();
    }

    private static Puzzle empty(int size, String types) {
        return new Puzzle(
                PuzzleType.CUSTOM,
                SquareGrid.of(size),
                Arrays.stream(types.split(" "))
                        .flatMap(type -> PuzzleType.valueOf(type).implied().stream())
                        .toList());
    }

    private static List<Board> fill(Puzzle empty, int count, long seed) {
        Network network = Network.of(empty);
        GridSolver solver = GridSolver.of(network);
        SeededRandom chance = new SeededRandom(seed);
        return Stream.generate(() -> solver.fill(network.candidates(empty.givens()), chance, Budget.of(2_000_000)))
                .limit(count)
                .map(Board::of)
                .toList();
    }
}
