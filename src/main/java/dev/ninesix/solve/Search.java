package dev.ninesix.solve;

import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Chance;
import dev.ninesix.network.Digits;
import dev.ninesix.network.Network;
import org.jspecify.annotations.Nullable;

/** The general engine: depth-first search with propagation and restarts, for every primitive and size. */
final class Search implements GridSolver {
    static final int FIRST_RUN = 100;
    static final int RUNG = 200;

    private final Meter meter = new Meter();
    private final Trail trail = new Trail();
    private final Propagation propagation;
    private final Domains domains;
    private final Brancher brancher;
    private final boolean contradictory;
    private final boolean digitsAlike;
    private final int[] digits;

    /** Derived rules only speed a search up, and can be left out to check that. */
    Search(Network network, boolean derive) {
        Rules rules = new Rules(network, derive, meter);
        contradictory = rules.contradictory();
        propagation = new Propagation(network, rules, meter);
        domains = propagation.domains;
        brancher = new Brancher(rules, propagation);
        digits = new int[network.cellCount()];
        digitsAlike = network.digitSets().isEmpty()
                && network.sums().isEmpty()
                && network.betweens().isEmpty()
                && network.links().stream()
                        .allMatch(link -> link.relation().onlyDiffers()
                                || PairTables.isEquality(link.relation(), network.size()));
    }

    @Override
    public Solutions solve(int[] candidates, int countLimit, Budget budget) {
        Tally tally = new Tally(countLimit);
        return tally.result(explore(candidates, tally, null, budget));
    }

    @Override
    public int @Nullable [] fill(int[] candidates, Chance chance, Budget budget) {
        Tally tally = new Tally(1);
        Board grid = tally.result(explore(candidates, tally, chance, budget)).solution();
        return grid == null ? null : grid.toArray();
    }

    /** Tells whether it saw every solution. */
    private boolean explore(int[] candidates, Tally tally, @Nullable Chance chance, Budget budget) {
        if (contradictory || !domains.reset(candidates)) {
            return true;
        }
        trail.clear();
        brancher.reset(chance);
        boolean alive = propagation.run(budget);
        int depth = 0;
        long run = FIRST_RUN;
        long deadEnds = 0;
        while (meter.pay(budget)) {
            meter.add(150);
            int guess;
            if (alive) {
                guess = brancher.choose(chance);
                if (guess == Brancher.SOLVED) {
                    record(tally);
                    if (tally.isFull()) {
                        return depth == 0 && run == FIRST_RUN;
                    }
                    alive = false;
                    continue;
                }
                trail.open(guess);
                domains.save(depth++);
                alive = domains.keep(Trail.cell(guess), Trail.digits(guess)) && propagate(budget);
            } else if (depth == 0) {
                return true;
            } else {
                guess = trail.retract();
                domains.restore(--depth);
                if (digitsAlike && tally.isEmpty()) {
                    guess = Trail.guess(Trail.cell(guess), twins(Trail.digits(guess)));
                }
                trail.finish(guess);
                if (++deadEnds >= run && depth > 0) {
                    run = run * RUNG / 100;
                    deadEnds = 0;
                    trail.restart();
                    depth = 0;
                    domains.restore(0);
                    alive = propagate(budget) && propagation.runThoroughly(budget);
                    continue;
                }
                alive = domains.keep(Trail.cell(guess), ~Trail.digits(guess)) && propagate(budget);
            }
            if (!alive) {
                brancher.blame(guess, propagation.culprit());
            }
        }
        return false;
    }

    private boolean propagate(Budget budget) {
        do {
            if (!propagation.run(budget) || !trail.bar(domains)) {
                return false;
            }
        } while (domains.staleDigits != 0);
        return true;
    }

    /** The digits that have exactly the places that this one has. */
    private int twins(int digit) {
        int twins = (1 << domains.size) - 1;
        for (int cell = 0; cell < digits.length && twins != digit; cell++) {
            int mask = domains.masks[cell];
            twins &= (mask & digit) != 0 ? mask : ~mask;
        }
        return twins;
    }

    private void record(Tally tally) {
        if (tally.keepsNext()) {
            for (int cell = 0; cell < digits.length; cell++) {
                digits[cell] = Digits.lowest(domains.masks[cell]);
            }
        }
        tally.add(digits);
    }
}
