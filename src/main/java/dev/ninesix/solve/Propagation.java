package dev.ninesix.solve;

import dev.ninesix.model.Budget;
import dev.ninesix.network.Demand;
import dev.ninesix.network.Network;
import java.util.List;
import java.util.stream.Stream;

/** Runs the propagators that changes have woken, the cheapest first, until none has more to remove. */
final class Propagation {
    private static final int[] NO_CELLS = {};

    final Domains domains;
    final LinkPropagator links;

    private final List<int[]> distinctGroups;

    private final Propagator houses;
    private final Propagator cages;
    private final Propagator sums;
    private final SequencePropagator sequences;
    private final PigeonholeCheck pigeonholes;

    private final long[] stale;
    private int[] culprit = NO_CELLS;

    Propagation(Network network, NetworkStructure rules, WorkMeter meter) {
        distinctGroups = rules.groups;
        int[][] groups = Stream.of(
                        rules.houses.stream(),
                        rules.cages.stream().map(CagePropagator.CageSets::cells),
                        rules.sequences.stream().map(Demand.Sequence::cells))
                .flatMap(cells -> cells)
                .toArray(int[][]::new);
        domains = new Domains(network.size(), network.cellCount(), groups.length, rules.peers, meter);
        stale = domains.stale;
        links = new LinkPropagator(network, rules.peers, domains);
        RequiredDigitPlacer placer = new RequiredDigitPlacer(groups, network.isCrowded(), rules.peers, links, domains);
        houses = new HousePropagator(rules.houses, placer, domains);
        cages = new CagePropagator(rules.cages, rules.houses.size(), placer, domains);
        sums = new SumPropagator(rules, domains);
        sequences = new SequencePropagator(rules, rules.houses.size() + rules.cages.size(), placer, domains);
        pigeonholes = new PigeonholeCheck(domains);
    }

    /** The cells of the demand that met the last dead end. */
    int[] culprit() {
        return culprit;
    }

    /** False at a dead end, and also when the budget runs out. */
    boolean run(Budget budget) {
        culprit = NO_CELLS;
        boolean alive = domains.settle();
        while (alive && domains.meter.pay(budget)) {
            if (stale[Domains.LINKS] != 0) {
                alive = run(links, -1L);
            } else if ((stale[Domains.CAGES] | stale[Domains.HOUSES] | stale[Domains.SUMS]) != 0) {
                alive = run(cages, -1L) && run(sums, -1L) && run(houses, -1L);
            } else if (stale[Domains.SEQUENCES] != 0) {
                long cheap = stale[Domains.SEQUENCES] & ~sequences.costly;
                alive = run(sequences, cheap != 0 ? cheap : Long.lowestOneBit(stale[Domains.SEQUENCES]));
            } else {
                return true;
            }
        }
        return false;
    }

    /** Like {@link #run(Budget)}, with a round of the costly matching. */
    boolean runMatching(Budget budget) {
        for (int[] group : distinctGroups) {
            culprit = group;
            if (!pigeonholes.propagate(group) || !domains.settle()) {
                return false;
            }
        }
        return run(budget);
    }

    /** Runs those of its woken demands that have these bits. A costly propagator gets one a turn. */
    private boolean run(Propagator propagator, long bits) {
        for (long waiting = stale[propagator.queue] & bits; waiting != 0; waiting &= waiting - 1) {
            stale[propagator.queue] &= ~(waiting & -waiting);
            for (int demand = Long.numberOfTrailingZeros(waiting);
                    demand < propagator.scopes.length;
                    demand += Long.SIZE) {
                if (!propagator.propagate(demand) || !domains.settle()) {
                    culprit = propagator.scopes[demand];
                    return false;
                }
            }
        }
        return true;
    }
}
