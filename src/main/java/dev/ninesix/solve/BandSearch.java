package dev.ninesix.solve;

import dev.ninesix.model.Budget;
import dev.ninesix.model.SeededRandom;
import dev.ninesix.network.Demand;
import dev.ninesix.network.Network;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The engine for 9x9 sudokus that have only rows, columns and boxes, with any restrictions on single cells. It is a
 * plain depth-first search that learns nothing, so it hands the rare position that traps it to the general engine.
 */
final class BandSearch implements GridSolver {
    /** Dead ends in a row before handing over; the hardest known proper puzzles take a few thousand. */
    private static final int COUNTING_PATIENCE = 20_000;

    private static final int FILLING_PATIENCE = 200;
    private static final int HOUSES = 27;
    private static final int TICKS_PER_ROUND = 100;
    private static final int TICKS_PER_GUESS = 200;
    private static final int TICKS_TO_START = 500;

    private static final Set<Class<? extends Demand>> HONOURED = Set.of(Demand.Group.class, Demand.Restriction.class);

    private final Network network;
    private final WorkMeter meter = new WorkMeter();
    private final BandCandidates bands = new BandCandidates();
    private final BandBrancher brancher = new BandBrancher(bands);
    private final int[] guesses = new int[81];

    private @Nullable GeneralSearch general;

    private enum End {
        EXHAUSTED,
        STOPPED,
        TRAPPED
    }

    BandSearch(Network network) {
        this.network = network;
    }

    static boolean canSolve(Network network) {
        return network.size() == 9
                && network.grid().isOneGrid()
                && network.hasBoxes()
                && network.hasOnly(HONOURED)
                && network.groups().size() == HOUSES;
    }

    @Override
    public Solutions solve(int[] candidates, int countLimit, Budget budget) {
        SolutionCounter counter = new SolutionCounter(countLimit);
        End end = explore(candidates, counter, null, budget);
        if (end != End.TRAPPED) {
            return counter.result(end == End.EXHAUSTED);
        }
        Solutions before = counter.result(false);
        Solutions after = general().solve(candidates, countLimit, budget);
        return after.count() >= before.count() ? after : before;
    }

    @Override
    public int @Nullable [] fill(int[] candidates, SeededRandom chance, Budget budget) {
        SolutionCounter counter = new SolutionCounter(1);
        if (explore(candidates, counter, chance, budget) == End.TRAPPED) {
            return general().fill(candidates, chance, budget);
        }
        return counter.firstDigits();
    }

    @Override
    public boolean fillsAtOnce(int[] candidates, Budget budget) {
        bands.reset(candidates);
        boolean filled = bands.propagate(BandCandidates.ALL_DIGITS) && bands.isSolved();
        meter.add(TICKS_TO_START + (long) TICKS_PER_ROUND * bands.takeRounds());
        return meter.pay(budget) && filled;
    }

    private GeneralSearch general() {
        if (general == null) {
            general = new GeneralSearch(network, true);
        }
        return general;
    }

    /** A guess is its place times 16, plus its digit. */
    private End explore(int[] candidates, SolutionCounter counter, @Nullable SeededRandom chance, Budget budget) {
        int patience = chance == null ? COUNTING_PATIENCE : FILLING_PATIENCE;
        int deadEnds = 0;
        int depth = 0;
        int changed = BandCandidates.ALL_DIGITS;
        bands.reset(candidates);
        meter.add(TICKS_TO_START);
        while (true) {
            boolean alive = bands.propagate(changed);
            meter.add((long) TICKS_PER_ROUND * bands.takeRounds());
            if (!meter.pay(budget)) {
                return End.STOPPED;
            }
            if (alive && !bands.isSolved()) {
                int place = chance == null ? brancher.choose() : brancher.pick(chance);
                int digits = bands.digitsAt(place);
                changed = chance == null ? digits & -digits : chance.pickBit(digits);
                int digit = Integer.numberOfTrailingZeros(changed);
                guesses[depth] = place << 4 | digit;
                bands.save(depth++);
                bands.put(digit, place);
                meter.add(TICKS_PER_GUESS);

                continue;
            }
            if (alive) {
                counter.add(bands::digits);
                deadEnds = 0;
            }
            if (depth == 0) {
                return End.EXHAUSTED;
            }
            if (counter.isFull()) {
                return End.STOPPED;
            }
            if (++deadEnds > patience) {
                return End.TRAPPED;
            }
            bands.restore(--depth);
            changed = bands.ban(guesses[depth] & 15, guesses[depth] >> 4);
        }
    }
}
