package dev.ninesix.solve;

import dev.ninesix.model.Budget;
import dev.ninesix.network.Network;

/** Runs every propagator until none has more to remove, the cheapest kinds first. */
final class Propagation {
    private static final int[] NO_CELLS = {};
    private static final int ROUNDS_BETWEEN_PAYMENTS = 256;

    final Domains domains;
    final Links links;

    private final Houses houses;
    private final Cages cages;
    private final Sums sums;
    private final Sandwiches sandwiches;
    private final Matching matching;
    private final Meter meter;
    private final int[] lonelyCell = new int[1];
    private int[] culprit = NO_CELLS;

    Propagation(Network network, Rules rules, Meter meter) {
        this.meter = meter;
        domains = new Domains(network.size(), rules.peers, Houses.ofEachCell(rules.houses, network.cellCount()));
        houses = new Houses(rules.houses, domains, meter);
        links = new Links(network, rules.peers, domains, meter);
        cages = new Cages(rules.cages, domains, meter);
        sums = new Sums(rules.equations, rules.peers, domains, meter);
        sandwiches = new Sandwiches(network.betweens(), domains, meter);
        matching = new Matching(rules.houses, domains, meter);
    }

    /** The cells of the rule that met the last dead end. */
    int[] culprit() {
        return culprit;
    }

    /** False at a dead end, and also when the budget runs out. */
    boolean run(Budget budget) {
        cages.agenda.clear();
        sums.agenda.clear();
        sandwiches.agenda.clear();
        for (int round = 1; ; round++) {
            if (round % ROUNDS_BETWEEN_PAYMENTS == 0 && !meter.pay(budget)) {
                return blame(NO_CELLS);
            }
            if (domains.hasUnsettled()) {
                int cell = domains.settle();
                if (cell >= 0) {
                    lonelyCell[0] = cell;
                    return blame(lonelyCell);
                }
            }
            long[] changed = domains.changed;
            if ((changed[0] | changed[1] | changed[2] | changed[3]) != 0) {
                if (!wake()) {
                    return blame(links.culprit());
                }
            } else if (domains.staleDigits != 0) {
                if (!houses.propagate()) {
                    return blame(houses.culprit());
                }
            } else if (cages.agenda.hasNext()) {
                if (!cages.propagate()) {
                    return blame(cages.agenda.scope());
                }
            } else if (sums.agenda.hasNext()) {
                if (!sums.propagate()) {
                    return blame(sums.agenda.scope());
                }
            } else if (sandwiches.agenda.hasNext()) {
                if (!sandwiches.propagate()) {
                    return blame(sandwiches.agenda.scope());
                }
            } else {
                return true;
            }
        }
    }

    /** Like {@link #run}, with a round of the costly matching. */
    boolean runThoroughly(Budget budget) {
        return run(budget) && (matching.propagate() || blame(matching.culprit())) && run(budget);
    }

    private boolean wake() {
        for (int word = 0; word < CellSet.WORDS; word++) {
            long cells = domains.changed[word];
            domains.changed[word] = 0;
            meter.add(10L * Long.bitCount(cells));
            for (; cells != 0; cells &= cells - 1) {
                int cell = word << 6 | Long.numberOfTrailingZeros(cells);
                cages.agenda.wake(cell);
                sums.agenda.wake(cell);
                sandwiches.agenda.wake(cell);
                if (links.degree(cell) > 0 && !links.propagate(cell)) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean blame(int[] cells) {
        culprit = cells;
        return false;
    }
}
