package dev.ninesix.shestoku;

import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Layout;
import dev.ninesix.model.Pair;
import dev.ninesix.model.PoolStyle;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SeededRandom;
import dev.ninesix.shestoku.WinRange.Fit;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Makes a Shestoku of any kind that {@link HexOffers} lists. It draws an outline, and then tightens the board step by step:
 * with connectors, and with more clashes if the pool is scattered. Each failure changes how open the next outline is.
 */
public final class HexGenerator {
    private static final double OPENNESS_STEP = 0.15;
    private static final double MOST_OPENNESS = 4;
    private static final int POOL_CHANGES = 12;
    /** A larger board has so many solutions that a connector nearly always rules some out. */
    private static final int LARGEST_WITH_FEW_SOLUTIONS = 20;
    /** By difficulty, the share of the possible connectors between islands' tips and centres that are drawn. */
    private static final List<Double> MISLEADING_SHARES = List.of(0.0, 0.4, 0.75, 0.95);
    /** Of the unique puzzles that turn up within this work, the one with the fewest givens is kept. */
    private static final long STEPS_TO_SPARE_GIVENS = 150_000;

    private final HexSpec spec;
    private final SeededRandom random;
    private final Budget budget;
    private double openness;

    private HexGenerator(HexSpec spec, SeededRandom random, Budget budget) {
        this.spec = spec;
        this.random = random;
        this.budget = budget;
    }

    /** Works until it has a puzzle of exactly this difficulty, or the budget runs out. */
    public static Puzzle generate(HexSpec spec, SeededRandom random, Budget budget) {
        HexGenerator generator = new HexGenerator(spec, random, budget);
        long start = budget.spent();
        Puzzle best = null;
        while (best == null || (spec.unique() && budget.spent() - start < stepsToSpareGivens(spec, best))) {
            Puzzle puzzle = generator.attempt();
            if (puzzle != null
                    && (best == null
                            || puzzle.givens().filledCount() < best.givens().filledCount())) {
                best = puzzle;
            }
        }
        return best;
    }

    /** Givens for a setter's draft, which keep its own and leave one solution. Null when they miss the difficulty. */
    public static @Nullable Board finish(Puzzle draft, Difficulty difficulty, SeededRandom random, Budget budget) {
        HexNetwork network = HexNetwork.of(draft);
        int[] kept = draft.givens().toArray();
        Board solution =
                new HexSolver(network, random.nextLong()).count(kept, 1, budget).solution();
        int[] givens = solution == null
                ? null
                : new HexGivens(network, solution.toArray(), difficulty, budget).find(kept, random);
        return givens == null ? null : Board.of(givens);
    }

    /** A small scattered pool can be made so tight that a quarter given is enough, which is worth a longer search. */
    private static long stepsToSpareGivens(HexSpec spec, Puzzle best) {
        boolean small = spec.poolStyle() == PoolStyle.SCATTERED && spec.size() <= 14 + 4 * spec.level();
        return STEPS_TO_SPARE_GIVENS * (small && 4 * best.givens().filledCount() > spec.size() ? 10 : 1);
    }

    private @Nullable Puzzle attempt() {
        Outline outline = spec.layout() == Layout.ISLANDS
                ? Outline.islands(spec.size() / Outline.ISLAND_SIZE, random)
                : Outline.cluster(spec.size(), openness, random, budget);
        HexDraft draft = HexDraft.of(
                outline.hexes(),
                spec.poolStyle() == PoolStyle.COUNTING
                        ? IntStream.rangeClosed(1, spec.size()).toArray()
                        : ScatteredPool.random(spec.size(), random));
        if (CrowdedDigit.anyOverflows(draft.notes(new int[spec.size()]))) {
            return reshape(OPENNESS_STEP);
        }
        List<List<Pair>> orbits = ConnectorFinder.orbits(outline, random, budget);
        if (spec.unique()) {
            return withGivens(draft, orbits);
        }
        return spec.layout() == Layout.ISLANDS ? islands(draft, orbits) : cluster(draft, orbits);
    }

    /** Keeps each step that leaves the board no harder than asked, until it is hard enough. */
    private @Nullable Puzzle cluster(HexDraft bare, List<List<Pair>> orbits) {
        HexDraft draft = bare;
        Fit fit = fit(draft);
        if (fit == Fit.TOO_HARD) {
            return reshape(OPENNESS_STEP);
        }
        Iterator<List<Pair>> rest = orbits.iterator();
        int poolChanges = spec.poolStyle() == PoolStyle.SCATTERED ? POOL_CHANGES + spec.size() : 0;
        while (fit != Fit.RIGHT || draft.connectors().size() < fewestConnectors()) {
            HexDraft tighter;
            if (rest.hasNext()) {
                List<Pair> orbit = rest.next();
                tighter = draft.hasRoomFor(orbit) ? draft.with(orbit) : null;
            } else if (poolChanges-- > 0 && draft.connectors().size() >= fewestConnectors()) {
                int[] solution = draft.solution(random, budget);
                tighter = solution == null
                        ? null
                        : draft.withPool(ScatteredPool.tightened(solution, draft.network(), random));
            } else {
                return reshape(draft.connectors().size() < fewestConnectors() ? OPENNESS_STEP : -OPENNESS_STEP);
            }
            Fit next = tighter == null ? Fit.TOO_HARD : fit(tighter);
            if (tighter != null && next != Fit.TOO_HARD) {
                draft = tighter;
                fit = next;
            }
        }
        return spec.size() > LARGEST_WITH_FEW_SOLUTIONS || draft.needsEveryConnector(random, budget)
                ? draft.puzzle(new int[spec.size()])
                : null;
    }

    /**
     * An island holds three numbers with one digit only at its tips and its centre. Connectors there make a counting player
     * avoid those hexagons, which is what makes islands hard. Connectors elsewhere change little.
     */
    private @Nullable Puzzle islands(HexDraft bare, List<List<Pair>> orbits) {
        HexDraft draft = bare;
        double share = MISLEADING_SHARES.get(spec.level());
        for (List<Pair> orbit : orbits) {
            if (orbit.getFirst().cells().stream().allMatch(Outline::isTipOrCentre)
                    && random.fraction() < share
                    && draft.canDraw(orbit)) {
                draft = draft.with(orbit);
            }
        }
        int count =
                Math.max(spec.size() / Outline.ISLAND_SIZE, draft.connectors().size()) + random.below(2);
        for (List<Pair> orbit : orbits) {
            draft = draft.connectors().size() < count && draft.hasRoomFor(orbit) ? draft.with(orbit) : draft;
        }
        return fit(draft) == Fit.RIGHT ? draft.puzzle(new int[spec.size()]) : null;
    }

    /** Makes the board as tight as a solution allows, so that it needs few givens. */
    private @Nullable Puzzle withGivens(HexDraft bare, List<List<Pair>> orbits) {
        HexDraft draft = bare;
        int[] solution = draft.solution(random, budget);
        if (solution == null) {
            return reshape(OPENNESS_STEP);
        }
        for (List<Pair> orbit : orbits) {
            int[] other = draft.hasRoomFor(orbit) ? draft.with(orbit).solutionLike(solution, random, budget) : null;
            if (other != null) {
                draft = draft.with(orbit);
                solution = other;
            }
        }
        if (draft.connectors().size() < fewestConnectors()) {
            return reshape(OPENNESS_STEP);
        }
        for (int i = 0; spec.poolStyle() == PoolStyle.SCATTERED && i < 3 * POOL_CHANGES; i++) {
            budget.charge(12L * spec.size());
            solution = ScatteredPool.tightened(solution, draft.network(), random);
        }
        draft = draft.withPool(solution);
        int[] givens =
                new HexGivens(draft.network(), solution, spec.difficulty(), budget).find(new int[spec.size()], random);
        return givens == null ? reshape(-OPENNESS_STEP) : draft.puzzle(givens);
    }

    /** One island has nothing to connect. */
    private int fewestConnectors() {
        return spec.layout() == Layout.ISLANDS ? spec.size() / Outline.ISLAND_SIZE / 2 : 1 + spec.size() / 15;
    }

    private Fit fit(HexDraft draft) {
        return WinRange.of(spec.difficulty()).fit(draft.notes(new int[spec.size()]), budget);
    }

    private @Nullable Puzzle reshape(double change) {
        openness = Math.clamp(openness + change, 0, MOST_OPENNESS);
        return null;
    }
}
