package dev.ninesix.logic.chain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.notes.Topology;
import dev.ninesix.logic.technique.ConjugatePairs;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Constraint;
import dev.ninesix.model.DistinctGroup.Region;
import dev.ninesix.model.NamedRules;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SeededRandom;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.network.Network;
import dev.ninesix.testing.RandomPuzzles;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What techniques hold under 2,000 regions, each of which takes a cell of each digit from one full grid. */
class CrowdedNotesTest {
    private final SeededRandom chance = new SeededRandom(1);
    private final Board full = RandomPuzzles.planted(9, List.of(), 1, chance).solution();

    @Test
    void theGraphOfHopsStaysWithinItsBound() {
        Notes notes = crowdedNotes();
        HopGraph graph = new HopGraph(notes, List::of);

        graph.update();

        assertThat(graph.edges).isBetween(1, HopGraph.MOST_EDGES);
    }

    @Test
    void aDigitWithTwoPlacesInEveryRegionGivesAFewHundredPairs() {
        Notes notes = crowdedNotes();
        notes.keep(IntStream.range(0, 81)
                .map(cell -> full.get(cell) <= 2 ? -1 : ~1)
                .toArray());

        assertThat(new ConjugatePairs(notes).find(1)).isBetween(2 * 27, 2 * 512);
    }

    private Notes crowdedNotes() {
        List<Cell> cells = SquareGrid.of(9).cells();
        List<Constraint> regions = Stream.<Constraint>generate(() -> new Region(IntStream.rangeClosed(1, 9)
                        .mapToObj(digit -> chance.pick(cells.stream()
                                .filter(cell -> full.get(cell) == digit)
                                .toList()))
                        .toList()))
                .limit(2000)
                .toList();
        Notes notes = new Notes(new Topology(Network.of(new Puzzle(NamedRules.UNNAMED, SquareGrid.of(9), regions))));
        notes.load(new int[81], null, Budget.standard());
        return notes;
    }
}
