package dev.ninesix.generate.hex;

import dev.ninesix.logic.hex.Player;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Chance;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Hex;
import dev.ninesix.model.Pair;
import dev.ninesix.model.Puzzle;
import dev.ninesix.network.hex.HexNetwork;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes a cluster by steering its pool: tighter while the puzzle takes too little effort, looser while it takes too much. */
final class Clusters {
    private static final int LOOKS_PER_CHART = 200;

    private Clusters() {}

    static Puzzle generate(int size, Difficulty difficulty, boolean unique, Chance chance, Budget budget) {
        while (true) {
            Puzzle puzzle = steer(chart(size, chance, budget), Band.of(difficulty), unique, chance, budget);
            if (puzzle != null) {
                return puzzle;
            }
        }
    }

    private static Chart chart(int size, Chance chance, Budget budget) {
        while (true) {
            budget.charge(20L * size);
            List<Hex> hexes = Outlines.cluster(size, chance);
            List<Pair> connectors =
                    Bridges.choose(hexes, chance.between(1 + size / 12, 2 + size / 6), pair -> true, chance);
            if (connectors.size() > size / 18) {
                return new Chart(hexes, connectors);
            }
        }
    }

    private static @Nullable Puzzle steer(Chart chart, Band band, boolean unique, Chance chance, Budget budget) {
        Planting planting = new Planting(chart, chance, budget);
        for (int look = 0; look < LOOKS_PER_CHART; look++) {
            budget.charge(3L * chart.size());
            int[] numbers = planting.numbers();
            HexNetwork network = chart.network(numbers);
            int[] givens = unique ? Givens.minimal(network, numbers, chance, budget) : new int[numbers.length];
            Band.Need need =
                    givens == null ? Band.Need.LESS_EFFORT : band.need(new Player(network, givens), chance, budget);
            if (givens != null && need == Band.Need.NOTHING) {
                return chart.puzzle(numbers, givens);
            }
            for (int change = 0; change <= chart.size() / 16; change++) {
                planting.change(need == Band.Need.MORE_EFFORT ? 1 : need == Band.Need.LESS_EFFORT ? -1 : 0, budget);
            }
        }
        return null;
    }
}
