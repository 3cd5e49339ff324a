package dev.ninesix.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninesix.model.Addition.Arrow;
import dev.ninesix.model.Addition.LittleKiller;
import dev.ninesix.model.Addition.Sum;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Digits;
import dev.ninesix.model.DistinctGroup.Cage;
import dev.ninesix.model.DistinctGroup.Region;
import dev.ninesix.model.Kind;
import dev.ninesix.model.Outcome;
import dev.ninesix.model.Parity.Even;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.RegionRule.Jigsaw;
import dev.ninesix.model.Sandwich;
import dev.ninesix.model.SeededRandom;
import dev.ninesix.model.Thermo;
import dev.ninesix.network.Network;
import dev.ninesix.play.Engine;
import dev.ninesix.testing.RandomPuzzles;
import dev.ninesix.testing.RandomPuzzles.Planted;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;

@PropertyDefaults(shrinking = ShrinkingMode.OFF)
class EngineAgreementTest {
    private static final int LIMIT = 300;

    @Property(seed = "1", tries = 250)
    void aFullBoardHasNoConflictsExactlyWhenTheSolverAcceptsIt(@ForAll long seed) {
        Planted planted = RandomPuzzles.planted(seed);
        SeededRandom chance = new SeededRandom(seed);
        int size = planted.puzzle().size();
        int a = chance.between(1, size);
        int b = chance.between(1, size);
        // Swapping two digits throughout keeps the houses, so only the other rules can object.
        Board swapped = Board.of(Arrays.stream(planted.solution().toArray())
                .map(d -> d == a ? b : d == b ? a : d)
                .toArray());
        Board slipped = planted.solution().with(new Cell(chance.below(size * size)), a);

        for (Board board : List.of(planted.solution(), swapped, slipped)) {
            Puzzle full = planted.puzzle().withGivens(board);
            assertThat(Engine.solve(full, 2, Budget.standard()).outcome())
                    .isEqualTo(full.conflicts(board).isEmpty() ? Outcome.UNIQUE : Outcome.UNSOLVABLE);
        }
    }

    @Property(seed = "2", tries = 150)
    void derivedRulesNeverChangeTheCount(@ForAll long seed) {
        SeededRandom chance = new SeededRandom(seed);
        int size = chance.pick(List.of(4, 6, 6, 9, 9, 16));
        List<Kind> kinds = List.of(Cage.KIND, chance.pick(List.of(Cage.KIND, Jigsaw.KIND, Region.KIND, Arrow.KIND)));
        Puzzle puzzle = RandomPuzzles.planted(size, kinds, size == 16 ? 0.45 : size == 9 ? 0.12 : 0, chance)
                .puzzle();
        Network network = Network.of(puzzle);

        assertSameCount(
                new GeneralSearch(network, true),
                new GeneralSearch(network, false),
                network.candidates(puzzle.givens()));
    }

    @Property(seed = "6", tries = 150)
    void joinedSumsNeverChangeTheCount(@ForAll long seed) {
        SeededRandom chance = new SeededRandom(seed);
        List<Kind> kinds = List.of(
                LittleKiller.KIND,
                chance.pick(List.of(Sum.KIND, Arrow.KIND, Cage.KIND, Thermo.KIND, Sandwich.KIND, Region.KIND)));
        Puzzle puzzle = RandomPuzzles.planted(9, kinds, 0.2 + 0.15 * chance.fraction(), chance)
                .puzzle();
        Network network = Network.of(puzzle);
        int[] candidates = network.candidates(puzzle.givens());
        for (int bans = chance.below(12); bans > 0; bans--) {
            candidates[chance.below(81)] &= ~Digits.mask(chance.between(1, 9));
        }

        assertSameCount(new GeneralSearch(network, true), new GeneralSearch(network, false), candidates);
    }

    @Property(seed = "7", tries = 150)
    void countsAndTotalsNeverRefuteAPuzzleThatHasASolution(@ForAll long seed) {
        Planted planted = RandomPuzzles.planted(seed);
        Network network = Network.of(planted.puzzle());
        WorkMeter meter = new WorkMeter();
        NetworkStructure rules = new NetworkStructure(network, true, meter);
        Propagation propagation = new Propagation(network, rules, meter);

        for (Board board : List.of(planted.puzzle().givens(), planted.solution())) {
            propagation.domains.reset(network.candidates(board));
            assertThat(ParityCheck.allows(rules, propagation.domains, Budget.standard()))
                    .isTrue();
            assertThat(EquationCheck.allows(rules.totals(), propagation.domains, Budget.standard()))
                    .isTrue();
        }
    }

    @Property(seed = "3", tries = 250)
    void theClassicEngineCountsAsTheGeneralOneDoes(@ForAll long seed) {
        SeededRandom chance = new SeededRandom(seed);
        List<Kind> kinds = chance.below(3) == 0 ? List.of(Even.KIND) : List.of();
        Planted planted = RandomPuzzles.planted(9, kinds, 0.28 + 0.15 * chance.fraction(), chance);
        Network network = Network.of(planted.puzzle());
        int[] candidates = network.candidates(planted.puzzle().givens());
        for (int bans = chance.below(12); bans > 0; bans--) {
            candidates[chance.below(81)] &= ~Digits.mask(chance.between(1, 9));
        }

        assertThat(GridSolver.of(network)).isInstanceOf(BandSearch.class);
        assertSameCount(GridSolver.of(network), new GeneralSearch(network, true), candidates);
    }

    @Property(seed = "4", tries = 100)
    void aSolverThatHasBeenUsedAnswersAsAFreshOneDoes(@ForAll long seed) {
        Puzzle puzzle = RandomPuzzles.planted(seed).puzzle();
        Network network = Network.of(puzzle);
        int[] candidates = network.candidates(puzzle.givens());
        GridSolver used = GridSolver.of(network);
        used.solve(network.candidates(Board.empty(puzzle.cellCount())), 1000, Budget.of(Math.floorMod(seed, 20_000)));

        assertThat(used.solve(candidates, 5, Budget.standard()))
                .isEqualTo(GridSolver.of(network).solve(candidates, 5, Budget.standard()));
        assertThat(candidates).isEqualTo(network.candidates(puzzle.givens()));
    }

    @Property(seed = "5", tries = 100)
    void givingUpIsNeverReportedAsAProof(@ForAll long seed) {
        Puzzle puzzle = seed % 2 == 0 ? RandomPuzzles.planted(seed).puzzle() : RandomPuzzles.spoiled(seed);
        Budget ample = Budget.standard();
        Solutions truth = Engine.solve(puzzle, 3, ample);

        for (int eighths = 0; eighths < 8; eighths++) {
            Solutions cut = Engine.solve(puzzle, 3, Budget.of(ample.spent() * eighths / 8));
            assertThat(cut.outcome()).isIn(Outcome.GAVE_UP, truth.outcome());
            assertThat(cut.count()).isLessThanOrEqualTo(truth.count());
            assertThat(!cut.exact() || cut.equals(truth)).isTrue();
        }
    }

    private static void assertSameCount(GridSolver one, GridSolver other, int[] candidates) {
        Solutions expected = other.solve(candidates, LIMIT, Budget.standard());

        Solutions found = one.solve(candidates, LIMIT, Budget.standard());

        assertThat(found.outcome()).isEqualTo(expected.outcome()).isNotEqualTo(Outcome.GAVE_UP);
        assertThat(found.count()).isEqualTo(expected.count());
        if (found.outcome() == Outcome.UNIQUE) {
            assertThat(found.solution()).isEqualTo(expected.solution());
        }
    }
}
