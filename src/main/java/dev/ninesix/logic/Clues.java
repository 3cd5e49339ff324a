package dev.ninesix.logic;

import dev.ninesix.model.constraint.Cage;
import dev.ninesix.network.Network;
import dev.ninesix.network.Origin;
import dev.ninesix.network.Primitive.DigitSets;
import dev.ninesix.network.Primitive.Link;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The clues of one network. Those that no easy technique reads are built when a higher tier first asks. */
final class Clues {
    final List<SetClue> sets = new ArrayList<>();
    final List<SumClue> arrows = new ArrayList<>();
    final List<SandwichClue> sandwiches = new ArrayList<>();

    private final Topology topology;
    private final Addition addition;
    private @Nullable List<PairClue> pairs;
    private @Nullable List<Leftovers.Tally> tallies;

    Clues(Topology topology) {
        this.topology = topology;
        addition = new Addition(topology);
        Matching matching = new Matching(topology.size);
        Network network = topology.network;
        for (DigitSets group : network.digitSets()) {
            sets.add(new SetClue(group.cells(), group.sets(), group.total() == 0, group.origin(), matching));
        }
        for (Unit unit : topology.extraUnits) {
            if (unit.cells.length != topology.size
                    && unit.origin instanceof Origin.Listed listed
                    && listed.constraint() instanceof Cage cage
                    && cage.sum() == null) {
                sets.add(new SetClue(unit.cells, new int[] {topology.allDigits}, false, unit.origin, matching));
            }
        }
        network.sums().forEach(sum -> arrows.add(SumClue.toCell(sum, addition)));
        network.betweens().forEach(between -> sandwiches.add(new SandwichClue(between, matching)));
    }

    /** The links that say more than that two cells differ, and that follow from no others. */
    List<PairClue> pairs() {
        if (pairs == null) {
            pairs = new ArrayList<>();
            for (Link link : topology.network.links()) {
                if (!link.implied() && !link.relation().onlyDiffers()) {
                    pairs.add(new PairClue(link, topology.drawnSight()));
                }
            }
        }
        return pairs;
    }

    List<Leftovers.Tally> tallies() {
        if (tallies == null) {
            tallies = Leftovers.of(topology, addition);
        }
        return tallies;
    }

    @SafeVarargs
    static List<Clue> join(List<? extends Clue>... lists) {
        List<Clue> all = new ArrayList<>();
        for (List<? extends Clue> list : lists) {
            all.addAll(list);
        }
        return all;
    }
}
