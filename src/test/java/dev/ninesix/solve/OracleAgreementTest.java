package dev.ninesix.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Constraint;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Kind;
import dev.ninesix.model.Outcome;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SeededRandom;
import dev.ninesix.network.Network;
import dev.ninesix.play.Engine;
import dev.ninesix.testing.RandomPuzzles;
import dev.ninesix.testing.RandomPuzzles.Planted;
import java.util.List;
import java.util.stream.LongStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;

@PropertyDefaults(shrinking = ShrinkingMode.OFF)
class OracleAgreementTest {
    private static final int LIMIT = 12;

    @Provide
    Arbitrary<Kind> kinds() {
        return Arbitraries.of(RandomPuzzles.KINDS);
    }

    @Provide
    Arbitrary<Integer> sizes() {
        return Arbitraries.of(4, 6, 9, 16);
    }

    @Property(seed = "1")
    void countsAsTheOracleDoesForEachKindAtEachSize(@ForAll("kinds") Kind kind, @ForAll("sizes") int size) {
        double given = size == 16 ? 0.55 : 0.25;
        assertAgrees(RandomPuzzles.planted(size, List.of(kind), given, SeededRandom.of(kind.slug() + size))
                .puzzle());
    }

    @Property(seed = "2", tries = 80)
    void countsAsTheOracleDoesForMixes(@ForAll long seed) {
        assertAgrees(RandomPuzzles.planted(seed).puzzle());
    }

    @Property(seed = "3", tries = 80)
    void countsAsTheOracleDoesWithAWrongGiven(@ForAll long seed) {
        assertAgrees(RandomPuzzles.spoiled(seed));
    }

    @Property(seed = "4", tries = 100)
    void propagationKeepsEveryCandidateThatASolutionUses(@ForAll long seed) {
        Planted planted = RandomPuzzles.planted(seed);
        Puzzle puzzle = planted.puzzle();
        Network network = Network.of(puzzle);
        SatOracle oracle = new SatOracle(puzzle);
        SeededRandom chance = new SeededRandom(seed);
        int[] candidates = network.candidates(puzzle.givens());
        for (int cell = 0; cell < candidates.length; cell++) {
            int kept = Digits.matching(puzzle.size(), digit -> chance.below(4) > 0)
                    | Digits.mask(planted.solution().get(cell));
            candidates[cell] &= kept;
            oracle.restrict(new Cell(cell), digit -> (kept & Digits.mask(digit)) != 0);
        }
        WorkMeter meter = new WorkMeter();
        Propagation propagation = new Propagation(network, new NetworkStructure(network, true, meter), meter);
        propagation.domains.reset(candidates);

        assertThat(propagation.run(Budget.standard()) && propagation.runMatching(Budget.standard()))
                .isTrue();

        for (int cell = 0; cell < candidates.length; cell++) {
            candidates[cell] &= ~propagation.domains.digits(cell);
        }
        assertThat(oracle.usesAnyOf(candidates)).isFalse();
    }

    @Example
    void theRandomPuzzlesHaveEveryKindAndEveryOutcome() {
        List<Puzzle> puzzles = LongStream.range(0, 3L * RandomPuzzles.KINDS.size())
                .mapToObj(RandomPuzzles::spoiled)
                .toList();

        assertThat(puzzles.stream()
                        .flatMap(puzzle -> puzzle.constraints().stream())
                        .map(Constraint::kind))
                .containsAll(RandomPuzzles.KINDS);
        assertThat(puzzles.stream()
                        .map(puzzle ->
                                Engine.solve(puzzle, 2, Budget.standard()).outcome()))
                .contains(Outcome.UNIQUE, Outcome.MULTIPLE, Outcome.UNSOLVABLE);
    }

    private static void assertAgrees(Puzzle puzzle) {
        List<Board> expected = new SatOracle(puzzle).solutions(LIMIT);

        Solutions found = Engine.solve(puzzle, LIMIT, Budget.standard());

        assertThat(found.count()).isEqualTo(expected.size());
        assertThat(found.outcome())
                .isEqualTo(List.of(Outcome.UNSOLVABLE, Outcome.UNIQUE, Outcome.MULTIPLE)
                        .get(Math.min(2, expected.size())));
        assertThat(found.exact() || expected.size() == LIMIT).isTrue();
        if (!expected.isEmpty()) {
            assertThat(found.solution()).matches(puzzle::isSolvedBy);
        }
        if (expected.size() > 1) {
            assertThat(found.alternative()).matches(puzzle::isSolvedBy).isNotEqualTo(found.solution());
        }
    }
}
