package dev.ninesix.logic;

import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.technique.Deduction;
import dev.ninesix.logic.technique.Reason;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Constraint;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Technique;
import dev.ninesix.network.Network;
import dev.ninesix.network.Origin;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.DoublePredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Grades the sudokus of one network by the techniques that they need. It is reusable, and belongs to one thread. */
public final class Grader {
    private static final double RATING_PER_TRIAL = 0.3;
    private static final double LOWEST_EXTREME_RATING = 8.0;
    private static final double HIGHEST_RATING = 11.9;

    private final FinderCatalog catalog;
    private final Notes notes;
    private final FinderScheduler sweep;
    private final StepSolver solver;
    private @Nullable CasualPlayer player;

    /** The last solve up to expert, which a climb asks several things of. */
    private int[] solved = {};

    private List<Deduction> solvedBy = List.of();
    private boolean stalled;

    public Grader(Network network) {
        catalog = new FinderCatalog(network);
        notes = catalog.notes;
        sweep = new FinderScheduler(notes, catalog::forSweep);
        solver = new StepSolver(catalog);
    }

    /**
     * How far the techniques up to the ceiling are from finishing: the candidates beyond one a cell that are left when
     * they stall. 0 proves that there is exactly one solution. Givens that are seen to have none get more than any
     * others can.
     */
    public int remaining(int[] givens, Difficulty ceiling, Budget budget) {
        start(givens, budget);
        return resume(ceiling, budget);
    }

    /** As {@link #remaining}, going on from where the last call of it or of this method stalled. */
    public int resume(Difficulty ceiling, Budget budget) {
        notes.chargeTo(budget);
        boolean moving = true;
        while (moving && !notes.isBroken()) {
            moving = sweep.advance(ceiling);
        }
        int surplus = 0;
        boolean hopeless = notes.isBroken();
        for (int cell = 0; notes.openCells() > 0 && cell < notes.marks.length; cell++) {
            surplus += Integer.bitCount(notes.options(cell)) - 1;
            hopeless |= notes.options(cell) == 0;
        }
        return hopeless ? notes.marks.length * notes.topology.size : surplus;
    }

    /** The candidate masks where the last call stopped, with one digit for each placed cell. */
    public int[] stall() {
        return notes.options();
    }

    /** Whether the tier places these cells. If it finished the puzzle with them given, it then still does. */
    public boolean recovers(int[] givens, int[] cells, Difficulty ceiling, Budget budget) {
        start(givens, budget);
        return goesOnTo(cells, ceiling);
    }

    /** As {@link #recovers}, going on from where that stalled. */
    public boolean goesOnTo(int[] cells, Difficulty ceiling) {
        for (int cell : cells) {
            while (notes.placed[cell] == 0) {
                if (notes.isBroken() || !sweep.advance(ceiling)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Those of {@link #grade} up to expert. Where they stall, the list ends with {@code TRIAL} and lacks what would follow it. */
    public List<Technique> techniques(int[] givens, Budget budget) {
        Stream<Technique> used =
                upToExpert(givens, budget).stream().map(step -> step.reason().technique());
        return Stream.concat(used, stalled ? Stream.of(Technique.TRIAL) : Stream.empty())
                .distinct()
                .sorted()
                .toList();
    }

    /** The constraints that some step argues from in the solve of {@link #grade}, up to expert. */
    public Set<Constraint> cluesUsed(int[] givens, Budget budget) {
        Set<Constraint> used = new HashSet<>();
        for (Deduction step : upToExpert(givens, budget)) {
            Stream<Origin> origins = switch (step.reason()) {
                case Reason.Leftover leftover -> leftover.remainder().clues().stream();
                case Reason.OfOneClue one -> one.clue().origins().stream();
                case Reason.Tallied tallied -> tallied.tally().origins();
                case Reason.FromClue other -> Stream.ofNullable(other.origin());
                default -> Stream.empty();
            };
            origins.filter(Origin.Listed.class::isInstance)
                    .map(Origin::constraint)
                    .forEach(used::add);
        }
        return used;
    }

    /** Grades a puzzle that is known to have this one solution, which is read only where every technique stalls. */
    public Grade grade(int[] givens, int[] solution, Budget budget) {
        List<Deduction> steps = solver.solve(givens, solution, budget);
        Set<Technique> used = EnumSet.noneOf(Technique.class);
        double rating = 1;
        int trials = 0;
        for (Deduction step : steps) {
            trials += step.reason().technique() == Technique.TRIAL ? 1 : 0;
            used.add(step.reason().technique());
            boolean extreme = step.reason().technique().tier() == Difficulty.EXTREME;
            rating = Math.max(
                    rating,
                    Math.max(extreme ? LOWEST_EXTREME_RATING : 0, step.reason().rating()));
        }
        rating = Math.min(HIGHEST_RATING, rating + RATING_PER_TRIAL * Math.max(0, trials - 1));
        List<Technique> techniques = List.copyOf(used);
        Difficulty difficulty =
                techniques.isEmpty() ? Difficulty.EASY : techniques.getLast().tier();
        CasualPlayer.Timing timing = player().solve(givens, solution, steps, any -> true, budget);
        return new Grade(difficulty, tenths(rating), timing.effort(), timing.minutes(), techniques);
    }

    /** The minutes of {@link #grade}. They are refined only for as long as the test finds them close to what is wanted. */
    public double minutes(int[] givens, int[] solution, DoublePredicate isClose, Budget budget) {
        List<Deduction> steps = upToExpert(givens, budget);
        return player().solve(
                        givens, solution, stalled ? solver.solve(givens, solution, budget) : steps, isClose, budget)
                .minutes();
    }

    /** How many cells a casual player could fill at sight, on average over the first placements; refined in the same way. */
    public double openings(int[] givens, int[] solution, DoublePredicate isClose, Budget budget) {
        return player().openings(givens, solution, isClose, budget);
    }

    private List<Deduction> upToExpert(int[] givens, Budget budget) {
        if (!Arrays.equals(givens, solved)) {
            solver.start(givens, budget);
            solvedBy = Stream.generate(() -> solver.next(Difficulty.EXPERT))
                    .takeWhile(Objects::nonNull)
                    .toList();
            stalled = notes.openCells() > 0;
            solved = givens.clone();
        }
        return solvedBy;
    }

    private CasualPlayer player() {
        if (player == null) {
            player = new CasualPlayer(catalog, PlayerPace.CASUAL);
        }
        return player;
    }

    private void start(int[] givens, Budget budget) {
        notes.load(givens, null, budget);
        sweep.restart();
    }

    private static double tenths(double value) {
        return Math.round(10 * value) / 10.0;
    }
}
