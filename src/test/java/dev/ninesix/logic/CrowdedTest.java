package dev.ninesix.logic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.logic.technique.TurbotFish;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Constraint;
import dev.ninesix.model.Digits;
import dev.ninesix.model.DistinctGroup.Region;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SeededRandom;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.Technique;
import dev.ninesix.network.Network;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CrowdedTest {
    private static final SquareGrid GRID = SquareGrid.of(9);

    /** Each copy of a row adds a pair of places for the 1, and a turbot fish tries every two such pairs. */
    @Test
    void everyPatternThatOverlappingRegionsOfferIsChargedFor() {
        int copies = 400;
        SeededRandom chance = new SeededRandom(1);
        List<Constraint> regions = Stream.<Constraint>generate(() -> new Region(chance.shuffled(Position.row(1))))
                .limit(copies)
                .toList();
        FinderCatalog catalog = new FinderCatalog(Network.of(new Puzzle(PuzzleType.CUSTOM, GRID, regions)));
        Budget budget = Budget.standard();
        catalog.notes.load(new int[81], null, budget);
        Arrays.fill(catalog.notes.marks, 2, 9, Digits.all(9) - 1);

        new TurbotFish(catalog.notes, Technique.TURBOT_FISH).examine(0);

        assertThat(budget.spent()).isGreaterThan((long) copies * copies);
    }
}
