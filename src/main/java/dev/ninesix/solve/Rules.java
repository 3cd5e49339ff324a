package dev.ninesix.solve;

import dev.ninesix.network.Combinations;
import dev.ninesix.network.Digits;
import dev.ninesix.network.Network;
import dev.ninesix.network.Primitive.DigitSets;
import dev.ninesix.network.Primitive.Group;
import dev.ninesix.network.Primitive.Sum;
import java.util.ArrayList;
import java.util.List;

/** The houses, peers, cages and equations of a network, with those that follow from them if they are asked for. */
final class Rules {
    private static final int FEW_CELLS = 6;

    /** The rows, then the columns, then the others. */
    final List<int[]> houses = new ArrayList<>();

    final List<Cages.Rule> cages = new ArrayList<>();
    final List<Equation> equations = new ArrayList<>();

    /** The houses, and the other groups of distinct cells that are too large for search to try every filling. */
    final List<int[]> groups = new ArrayList<>();

    final Peers peers;

    private final Network network;
    private boolean contradictory;

    Rules(Network network, boolean derive, Meter meter) {
        this.network = network;
        for (Group group : network.groups()) {
            contradictory |= group.cells().length > network.size();
            if (group.cells().length == network.size()) {
                houses.add(group.cells());
            } else if (group.cells().length > FEW_CELLS) {
                groups.add(group.cells());
            }
        }
        if (derive) {
            network.derivedHouses().forEach(house -> houses.add(house.cells()));
        }
        groups.addAll(houses);
        peers = new Peers(network, houses);
        for (DigitSets cage : network.digitSets()) {
            contradictory |= cage.sets().length == 0;
            cages.add(new Cages.Rule(cage.cells(), cage.sets()));
        }
        for (Sum sum : network.sums()) {
            contradictory |= sum.parts().length > network.size();
            equations.add(new Equation(CellSet.of(sum.parts()), CellSet.of(sum.whole()), 0));
        }
        if (contradictory) {
            cages.clear();
            equations.clear();
        } else if (derive) {
            DerivedSums.of(network, houses, meter).forEach(equation -> add(equation, network.size()));
        }
    }

    /** Whether the rules are already known to have no solution. */
    boolean contradictory() {
        return contradictory;
    }

    /** Every total that the rules state: those of the houses, the cages and the sums. */
    List<Equation> totals() {
        List<Equation> totals = new ArrayList<>(equations);
        int houseTotal = Digits.sum(Digits.all(network.size()));
        houses.forEach(house -> totals.add(new Equation(CellSet.of(house), CellSet.EMPTY, houseTotal)));
        totals.addAll(DerivedSums.cageTotals(network));
        return totals;
    }

    /** A total of cells that all differ is a cage, which propagates better. */
    private void add(Equation equation, int size) {
        int[] cells = equation.added().toArray();
        if (equation.size() == 0) {
            contradictory |= equation.total() != 0;
        } else if (equation.subtracted().isEmpty() && cells.length <= size && allDiffer(cells)) {
            cages.add(new Cages.Rule(cells, Combinations.of(size).adding(cells.length, equation.total())));
        } else {
            equations.add(equation);
        }
    }

    private boolean allDiffer(int[] cells) {
        for (int i = 1; i < cells.length; i++) {
            if (!peers.differsFromAll(cells[i], cells, 0, i)) {
                return false;
            }
        }
        return true;
    }
}
