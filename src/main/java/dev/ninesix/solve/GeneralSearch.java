package dev.ninesix.solve;

import dev.ninesix.model.Budget;
import dev.ninesix.model.Digits;
import dev.ninesix.model.SeededRandom;
import dev.ninesix.network.Network;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The general engine, for every demand and size: guess a digit, propagate, and when all that follows is finished,
 * go on without that digit. It restarts at growing intervals, so that early guesses are made again with what it has
 * learnt since; the {@link SearchPath} keeps it from going over the same ground.
 */
final class GeneralSearch implements GridSolver {
    /** A count must finish its work, so its runs grow fast; a fill does better to try its luck often. */
    private static final RestartPolicy COUNTING = new RestartPolicy(100, 1.4f, true);

    private static final RestartPolicy FILLING = new RestartPolicy(20, 1.06f, false);
    private static final int[] NO_CELLS = {};
    private static final int RESTARTS_BEFORE_ELIMINATION = 7;
    private static final int GUESSES_BETWEEN_MATCHINGS = 128;
    private static final int MATCHINGS_AFTER_A_DEAD_END = 3;

    final NetworkStructure rules;
    final Propagation propagation;
    private final WorkMeter meter = new WorkMeter();
    private final SearchPath searchPath = new SearchPath();

    private final Domains domains;
    private final TwinDigits twins;
    private final Weights weights;
    private final Brancher brancher;

    private RestartPolicy pace = COUNTING;
    private int depth;
    private int restarts;
    private int matchingCredit;
    private float run;
    private long runLeft;

    /** The dead ends of the first run, the growth from run to run, and whether a broken rule shares the blame. */
    private record RestartPolicy(int firstRun, float growth, boolean blamesRules) {}

    /** Derived rules only speed a search up, and can be left out to check that. */
    GeneralSearch(Network network, boolean tuned) {
        rules = new NetworkStructure(network, tuned, meter);
        propagation = new Propagation(network, rules, meter);
        domains = propagation.domains;
        twins = new TwinDigits(network, propagation.links, domains);
        weights = new Weights(rules, propagation.links, domains);
        brancher = new Brancher(rules, weights, domains);

        meter.add(200L * network.cellCount());
    }

    @Override
    public Solutions solve(int[] candidates, int countLimit, Budget budget) {
        SolutionCounter counter = new SolutionCounter(countLimit);
        return counter.result(explore(candidates, counter, null, budget));
    }

    @Override
    public int @Nullable [] fill(int[] candidates, SeededRandom chance, Budget budget) {
        SolutionCounter counter = new SolutionCounter(1);
        explore(candidates, counter, chance, budget);
        return counter.firstDigits();
    }

    /** Tells whether it saw every solution. */
    private boolean explore(int[] candidates, SolutionCounter counter, @Nullable SeededRandom chance, Budget budget) {
        if (rules.contradictory()) {
            meter.pay(budget);
            return true;
        }
        start(candidates, chance);
        boolean alive = propagation.run(budget);
        // Propagation also fails when the budget runs out, so this test comes before any verdict.
        while (meter.pay(budget)) {
            if (alive) {
                int guess = chance == null ? brancher.choose() : brancher.pick(chance);
                if (guess == Brancher.NONE) {
                    counter.add(this::digits);
                    if (counter.isFull()) {
                        return depth == 0;
                    }
                }
                alive = guess != Brancher.NONE && descend(guess, budget);
            } else if (depth > 0) {
                alive = backtrack(counter.isEmpty(), budget);
            } else {
                return true;
            }
        }
        return false;
    }

    private void start(int[] candidates, @Nullable SeededRandom chance) {
        domains.reset(candidates);
        searchPath.clear();
        weights.reset();
        if (chance != null) {
            weights.shake(chance);
        }
        depth = 0;
        restarts = 0;
        matchingCredit = 0;
        pace = chance == null ? COUNTING : FILLING;
        run = pace.firstRun();
        runLeft = (long) run;
        meter.add(10L * domains.cellCount);
    }

    private boolean descend(int guess, Budget budget) {
        searchPath.open(guess);
        domains.save(depth++);
        return follow(guess, SearchPath.digits(guess), budget);
    }

    /** While nothing has been found, the last guess is known to be wrong, and so are its twins. */
    private boolean backtrack(boolean nothingFound, Budget budget) {
        int guess = searchPath.retract();
        domains.restore(--depth);
        int finished = nothingFound ? twins.of(SearchPath.digits(guess)) : SearchPath.digits(guess);
        searchPath.finish(SearchPath.guess(SearchPath.cell(guess), finished));
        runLeft--;
        return (runLeft < 0 && depth > 0) ? restart(budget) : follow(guess, ~finished, budget);
    }

    private boolean restart(Budget budget) {
        run *= pace.growth();
        runLeft = (long) run;
        searchPath.restart();
        depth = 0;
        domains.restore(0);
        restarts++;
        return propagate(budget)
                && match(budget)
                && (restarts != RESTARTS_BEFORE_ELIMINATION
                        || (ParityCheck.allows(rules, domains, budget)
                                && EquationCheck.allows(rules.totals(), domains, budget)));
    }

    private boolean follow(int guess, int kept, Budget budget) {
        meter.add(100);
        domains.keep(SearchPath.cell(guess), kept);
        boolean alive = propagate(budget) && (restarts == 0 || !matchingIsDue() || match(budget));
        if (!alive) {
            weights.noteDeadEnd(guess, pace.blamesRules() ? propagation.culprit() : NO_CELLS);
        }
        return alive;
    }

    /** Matching costs more than a guess and seldom pays, so it runs now and then, and goes on while it finds dead ends. */
    private boolean matchingIsDue() {
        matchingCredit--;
        return matchingCredit > 0 || matchingCredit % GUESSES_BETWEEN_MATCHINGS == 0;
    }

    private boolean match(Budget budget) {
        boolean alive = propagation.runMatching(budget) && propagate(budget);
        if (!alive) {
            matchingCredit = MATCHINGS_AFTER_A_DEAD_END;
        }
        return alive;
    }

    private boolean propagate(Budget budget) {
        do {
            if (!propagation.run(budget)) {
                return false;
            }
        } while (searchPath.bar(domains));
        return true;
    }

    private int[] digits() {
        int[] digits = new int[domains.cellCount];
        Arrays.setAll(digits, cell -> Digits.lowest(domains.digits(cell)));
        return digits;
    }
}
