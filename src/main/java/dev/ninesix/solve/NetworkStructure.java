package dev.ninesix.solve;

import dev.ninesix.model.Digits;
import dev.ninesix.network.CellSet;
import dev.ninesix.network.Combinations;
import dev.ninesix.network.Demand;
import dev.ninesix.network.Demand.DigitSets;
import dev.ninesix.network.Demand.Group;
import dev.ninesix.network.EnclosureFilter;
import dev.ninesix.network.Network;
import dev.ninesix.network.Sight;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The houses, peers, cages and equations of a network, with those that follow from them if they are asked for. */
final class NetworkStructure {
    private static final int FEW_CELLS = 6;

    /** In the order of the network's groups. */
    final List<int[]> houses = new ArrayList<>();

    final List<CagePropagator.CageSets> cages = new ArrayList<>();
    final List<Equation> equations = new ArrayList<>();

    /** The houses, and the other groups of distinct cells that are too large for search to try every filling. */
    final List<int[]> groups = new ArrayList<>();

    final List<Demand.Spelled> spellings = new ArrayList<>();
    final List<Demand.Sequence> sequences = new ArrayList<>();

    final Sight peers;
    final RunSplitter runs;

    /** Without this the search is the plain one, which the tests hold the tuned one to. */
    final boolean tuned;

    final Network network;
    /** Search would try every filling of a line that is given two totals. */
    private final Map<CellSet, Integer> enclosed = new HashMap<>();

    private boolean contradictory;

    NetworkStructure(Network network, boolean tuned, WorkMeter meter) {
        this.network = network;
        this.tuned = tuned;
        network.forEach(this::add);
        if (tuned) {
            network.derivedHouses().forEach(house -> houses.add(house.cells()));
        }
        groups.addAll(houses);
        List<int[]> distinct = new ArrayList<>(houses);
        network.groups().stream()
                .map(Group::cells)
                .filter(cells -> cells.length != network.size())
                .forEach(distinct::add);
        peers = Sight.blind(network.cellCount()).with(distinct, network.links());
        runs = new RunSplitter(houses, peers);
        for (Demand.Linear sum : network.all(Demand.Linear.class)) {
            add(Equation.of(sum), network.size());
        }
        if (contradictory) {
            cages.clear();
            equations.clear();
        } else if (tuned) {
            SumDeriver.of(network, houses, meter).forEach(equation -> add(equation, network.size()));
            equations.addAll(SumJoiner.of(network, runs, meter));
        }
    }

    private void add(Demand demand) {
        switch (demand) {
            case Group group -> {
                contradictory |= group.cells().length > network.size();
                if (group.cells().length == network.size()) {
                    houses.add(group.cells());
                } else if (group.cells().length > FEW_CELLS) {
                    groups.add(group.cells());
                }
            }
            case DigitSets cage -> {
                contradictory |= cage.sets().length == 0;
                cages.add(new CagePropagator.CageSets(cage.cells(), cage.sets()));
            }
            case Demand.Linear sum ->
                contradictory |= sum.added().length - network.size() * sum.subtracted().length > sum.total();

            case Demand.Spelled spelled -> spellings.add(spelled);
            case Demand.Sequence sequence -> {
                sequences.add(sequence);
                if (sequence.filter() instanceof EnclosureFilter sandwich) {
                    contradictory |= enclosed.computeIfAbsent(CellSet.of(sequence.cells()), line -> sandwich.total)
                            != sandwich.total;
                }
            }

            // The starting candidates hold the first, LinkPropagator reads the second, and the third adds nothing.
            case Demand.Restriction unused -> {}
            case Demand.Link unused -> {}
            case Demand.Guarded unused -> {}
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
        houses.forEach(house -> totals.add(new Equation(CellSet.of(house), CellSet.of(), houseTotal)));
        totals.addAll(SumDeriver.cageTotals(network));
        return totals;
    }

    /** A total of cells that all differ is a cage, which propagates better. */
    private void add(Equation equation, int size) {
        int[] cells = equation.added().toArray();
        if (equation.size() == 0) {
            contradictory |= equation.total() != 0;
        } else if (equation.subtracted().isEmpty() && cells.length <= size && peers.joinsAll(equation.added())) {
            cages.add(new CagePropagator.CageSets(cells, Combinations.of(size).adding(cells.length, equation.total())));
        } else {
            equations.add(equation);
        }
    }
}
