package dev.ninesix.solve;

import dev.ninesix.model.Budget;
import dev.ninesix.network.Demand;
import dev.ninesix.network.Network;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs the propagators that changes have woken, the cheapest first, until none has more to remove. */
final class Propagation {
    private static final int[] NO_CELLS = {};

    final Domains domains;
    final LinkPropagator links;

    private final List<int[]> distinctGroups;
    private final @Nullable BandPropagator frame;
    private final Propagator houses;
    private final Propagator cages;
    private final Propagator sums;
    private final SequencePropagator sequences;
    private final Propagator enclosures;
    private final PigeonholeCheck pigeonholes;
    private final WorkMeter meter;
    private final long[] stale;
    private int[] culprit = NO_CELLS;

    Propagation(Network network, NetworkStructure rules, WorkMeter meter) {
        this.meter = meter;
        distinctGroups = rules.groups;
        int[][] groups = Stream.of(
                        rules.houses.stream(),
                        rules.cages.stream().map(CagePropagator.CageSets::cells),
                        rules.sequences.stream().map(Demand.Sequence::cells))
                .flatMap(cells -> cells)
                .toArray(int[][]::new);
        int banded = rules.tuned && BandPropagator.payOn(network) ? BandPropagator.HOUSES : 0;
        domains = new Domains(
                network.size(), groups.length, rules.peers.listsBeyond(rules.houses.subList(0, banded)), meter);
        frame = banded == 0 ? null : new BandPropagator(domains, meter);
        stale = domains.stale;
        links = new LinkPropagator(network, rules.peers, domains, meter);
        RequiredDigitPlacer placer =
                new RequiredDigitPlacer(groups, network.isCrowded(), rules.peers, links, domains, meter);
        houses = new HousePropagator(rules.houses, banded, placer, domains, meter);
        cages = new CagePropagator(rules.cages, rules.houses.size(), placer, domains, meter);
        sums = new SumPropagator(rules, domains, meter);
        sequences = new SequencePropagator(rules, rules.houses.size() + rules.cages.size(), placer, domains, meter);
        enclosures = new EnclosurePropagator(rules.enclosures.values(), domains, meter);
        pigeonholes = new PigeonholeCheck(domains, meter);
    }

    void reset(int[] candidates) {
        domains.reset(candidates);
        if (frame != null) {
            frame.reset();
        }
    }

    void save(int depth) {
        domains.save(depth);
        if (frame != null) {
            frame.bands.save(depth);
        }
    }

    void restore(int depth) {
        domains.restore(depth);
        if (frame != null) {
            frame.bands.restore(depth);
        }
    }

    /** The cells of the demand that met the last dead end. */
    int[] culprit() {
        return culprit;
    }

    /** False at a dead end, and also when the budget runs out. */
    boolean run(Budget budget) {
        culprit = NO_CELLS;
        boolean alive = domains.settle();
        while (alive && meter.pay(budget)) {
            if (stale[Domains.LINKS] != 0) {
                alive = run(links, -1L);
            } else if ((stale[Domains.BANDS] | stale[Domains.CAGES] | stale[Domains.HOUSES] | stale[Domains.SUMS])
                    != 0) {
                alive = runFrame() && run(cages, -1L) && run(sums, -1L) && run(houses, -1L);
            } else if (stale[Domains.SEQUENCES] != 0) {
                long cheap = stale[Domains.SEQUENCES] & ~sequences.costly;
                alive = run(sequences, cheap != 0 ? cheap : Long.lowestOneBit(stale[Domains.SEQUENCES]));
            } else if (stale[Domains.ENCLOSURES] != 0) {
                alive = run(enclosures, Long.lowestOneBit(stale[Domains.ENCLOSURES]));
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

    private boolean runFrame() {
        return frame == null || stale[Domains.BANDS] == 0 || (frame.propagate() && domains.settle());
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
