package dev.ninesix.solve;

import static dev.ninesix.solve.Domains.CAGES;
import static dev.ninesix.solve.Domains.HOUSES;
import static dev.ninesix.solve.Domains.LINKS;
import static dev.ninesix.solve.Domains.SUMS;

import dev.ninesix.model.Budget;
import dev.ninesix.network.Network;
import java.util.List;
import java.util.stream.Stream;

/** Runs the rules that changes have woken, a kind at a time, until none has more to remove. */
final class Propagation {
    private static final int[] NO_CELLS = {};

    final Domains domains;
    final Links links;
    final Claims claims;

    private final int[][] houses;
    private final List<int[]> distinctGroups;
    private final Cages cages;
    private final Sums sums;
    private final Sandwiches sandwiches;
    private final Matching matching;
    private final Meter meter;
    private final long[] stale;
    private long staleLines;
    private int[] culprit = NO_CELLS;

    Propagation(Network network, Rules rules, Meter meter) {
        this.meter = meter;
        distinctGroups = rules.groups;
        houses = rules.houses.toArray(int[][]::new);
        int[][] groups = Stream.concat(
                        rules.houses.stream(), rules.cages.stream().map(Cages.Rule::cells))
                .toArray(int[][]::new);
        domains = new Domains(network.size(), groups.length, rules.peers, meter);
        stale = domains.stale;
        links = new Links(network, rules.peers, domains, meter);
        claims = new Claims(groups, network.isCrowded(), rules.peers, links, domains, meter);
        cages = new Cages(rules.cages, houses.length, claims, domains, meter);
        sums = new Sums(rules.equations, rules.peers, domains, meter);
        sandwiches = new Sandwiches(network, domains, meter);
        matching = new Matching(domains, meter);
        for (int house = 0; house < houses.length; house++) {
            domains.watch(HOUSES, house, houses[house]);
        }
    }

    /** The cells of the rule that met the last dead end. */
    int[] culprit() {
        return culprit;
    }

    /** False at a dead end, and also when the budget runs out. */
    boolean run(Budget budget) {
        culprit = NO_CELLS;
        staleLines = 0;
        boolean alive = domains.settle();
        while (alive && meter.pay(budget)) {
            if (stale[LINKS] != 0) {
                alive = runLinks();
            } else if ((stale[CAGES] | stale[HOUSES]) != 0) {
                alive = runCages() && runHouses();
            } else if (stale[SUMS] != 0) {
                alive = runSums();
            } else if ((staleLines & sandwiches.lines()) != 0) {
                alive = runSandwich();
            } else {
                return true;
            }
        }
        return false;
    }

    /** Like {@link #run}, with a round of the costly matching. */
    boolean runMatching(Budget budget) {
        for (int[] group : distinctGroups) {
            culprit = group;
            if (!matching.propagate(group) || !domains.settle()) {
                return false;
            }
        }
        return run(budget);
    }

    private boolean runLinks() {
        long waiting = stale[LINKS];
        for (; waiting != 0; waiting &= waiting - 1) {
            stale[LINKS] &= ~(waiting & -waiting);
            for (int cell = Long.numberOfTrailingZeros(waiting); cell < domains.cellCount; cell += Long.SIZE) {
                links.propagate(cell);
                if (!domains.settle()) {
                    culprit = links.neighbourhood(cell);
                    return false;
                }
            }
        }
        return true;
    }

    private boolean runHouses() {
        int all = (1 << domains.size) - 1;
        long waiting = stale[HOUSES];
        staleLines |= waiting;
        for (; waiting != 0; waiting &= waiting - 1) {
            stale[HOUSES] &= ~(waiting & -waiting);
            for (int house = Long.numberOfTrailingZeros(waiting); house < houses.length; house += Long.SIZE) {
                meter.add(4L * domains.size);
                if (!claims.require(house, all, 0) || !domains.settle()) {
                    culprit = houses[house];
                    return false;
                }
            }
        }
        return true;
    }

    private boolean runCages() {
        for (long waiting = stale[CAGES]; waiting != 0; waiting &= waiting - 1) {
            stale[CAGES] &= ~(waiting & -waiting);
            for (int cage = Long.numberOfTrailingZeros(waiting); cage < cages.count(); cage += Long.SIZE) {
                if (!cages.propagate(cage) || !domains.settle()) {
                    culprit = cages.cells(cage);
                    return false;
                }
            }
        }
        return true;
    }

    private boolean runSums() {
        for (long waiting = stale[SUMS]; waiting != 0; waiting &= waiting - 1) {
            stale[SUMS] &= ~(waiting & -waiting);
            for (int sum = Long.numberOfTrailingZeros(waiting); sum < sums.count(); sum += Long.SIZE) {
                if (!sums.propagate(sum) || !domains.settle()) {
                    culprit = sums.cells(sum);
                    return false;
                }
            }
        }
        return true;
    }

    private boolean runSandwich() {
        int line = Long.numberOfTrailingZeros(staleLines & sandwiches.lines());
        staleLines ^= 1L << line;
        sandwiches.propagate(line, houses[line]);
        if (!domains.settle()) {
            culprit = houses[line];
            return false;
        }
        return true;
    }
}
