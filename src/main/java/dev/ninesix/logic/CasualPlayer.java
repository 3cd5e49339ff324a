package dev.ninesix.logic;

import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.technique.Deduction;
import dev.ninesix.logic.technique.Finder;
import dev.ninesix.logic.technique.Reason;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Entry;
import dev.ninesix.model.SeededRandom;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.network.CellSet;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.DoublePredicate;
import java.util.function.Supplier;

/**
 * The time model: a simulated player, timed at a {@link PlayerPace}. People mix two habits, so each is played and their
 * shares are added up. Both see what each clue rules out at sight.
 *
 * <p>One habit is to spot any single. When there is none, the player takes the next harder step of the graded solve,
 * and pencils in the candidates when a step first needs them all. Which single is spotted first changes what opens next,
 * so this is played several times, and over the plays each cell gets each quantile of an exponential wait once. That
 * evens out luck in far fewer plays than independent draws would take.
 *
 * <p>The other is to go round the digits from 1 up, {@link CrossHatcher} each. Everyone counts in the same order, so the
 * luck of that one play is shared by all players.
 */
final class CasualPlayer {
    private static final int PLAYS = 4;
    private static final double[][] WAITS = waits();
    private static final int OPENING_PLACEMENTS = 20;

    private final Notes notes;
    private final Notes plain;
    private final FinderScheduler atSight;
    private final SingleSpotter scanning;
    private final CrossHatcher hatching;
    private final PlayerPace pace;

    CasualPlayer(FinderCatalog catalog, PlayerPace pace) {
        List<Supplier<Finder>> finders = catalog.atSight().stream()
                .map(Supplier::get)
                .filter(finder -> !finder.isIdle())
                .<Supplier<Finder>>map(finder -> () -> finder)
                .toList();
        this.notes = catalog.notes;
        this.plain = finders.isEmpty() ? notes : new Notes(notes.topology);
        this.atSight = new FinderScheduler(notes, tier -> finders);
        this.scanning = new SingleSpotter(notes, plain, pace);
        this.hatching = new CrossHatcher(notes);
        this.pace = pace;
    }

    /** Plays the graded steps. The minutes stay rough unless the test finds those so far worth a further play. */
    Timing solve(int[] givens, int[] solution, List<Deduction> steps, DoublePredicate isClose, Budget budget) {
        List<Deduction> harder = steps.stream()
                .filter(step -> step.reason().technique().tier() != Difficulty.EASY)
                .toList();
        start(givens, budget);
        double writing = notes.openCells() * pace.perPlacement();
        double rounds = goRound(steps.iterator());
        double spotting = 0;
        int plays = 0;
        Timing timing;
        do {
            start(givens, budget);
            scanning.restart(WAITS[plays++]);
            spotting += spot(solution, harder.iterator());
            timing = new Timing(writing, spotting / plays + rounds);
        } while (plays < PLAYS && isClose.test(timing.minutes()));
        return timing;
    }

    /** How many cells could be filled at sight, on average over the first placements. With none, one is given away. */
    double openings(int[] givens, int[] solution, DoublePredicate isClose, Budget budget) {
        int offers = 0;
        int placements = 0;
        for (double[] waits : WAITS) {
            start(givens, budget);
            scanning.restart(waits);
            int end = Math.max(0, notes.openCells() - OPENING_PLACEMENTS);
            for (long changed = -1L; notes.openCells() > end; changed = notes.changed() | plain.takeChanged()) {
                look(changed);
                offers += scanning.offers();
                placements++;
                int cell = scanning.offers() > 0 ? scanning.takeFirstSpotted() : notes.narrowestCell();
                place(cell, Digits.mask(solution[cell]));
            }
            if (!isClose.test((double) offers / placements)) {
                break;
            }
        }
        return (double) offers / Math.max(1, placements);
    }

    private void start(int[] givens, Budget budget) {
        notes.load(givens, null, budget);
        if (plain != notes) {
            plain.load(givens, null, budget);
        }
        atSight.restart();
    }

    /** The seconds that the rounds take. After one that finds nothing, the player turns to the cells. */
    private double goRound(Iterator<Deduction> steps) {
        double seconds = 0;
        while (notes.openCells() > 0) {
            int open = notes.openCells();
            for (int digit = 1; digit <= notes.topology.size; digit++) {
                readClues();
                seconds += pace.toHatch(notes.openCells());
                CellSet lone = hatching.lonePlaces(Digits.mask(digit), plain);
                for (int cell = lone.poll(); cell >= 0; cell = lone.poll()) {
                    place(cell, Digits.mask(digit));
                }
            }
            if (notes.openCells() == open) {
                fillNakedSingles();
            }
            while (notes.openCells() == open) {
                Entry next = steps.next().placement();
                if (next != null && notes.placed[next.cell().index()] == 0) {
                    place(next.cell().index(), Digits.mask(next.value()));
                }
            }
        }
        return seconds;
    }

    private void fillNakedSingles() {
        for (int cell = 0; cell < notes.marks.length; cell++) {
            if (Digits.isSingle(notes.marks[cell])) {
                place(cell, notes.marks[cell]);
            }
        }
    }

    /** The seconds that one play takes to spot the singles, and to find the steps between them. */
    private double spot(int[] solution, Iterator<Deduction> harder) {
        double seconds = 0;
        boolean pencilled = false;
        for (long changed = -1L; notes.openCells() > 0; changed = notes.changed() | plain.takeChanged()) {
            look(changed);
            if (scanning.offers() > 0) {
                seconds += placeASingle(solution);
            } else {
                int candidates = pencilled
                        ? 0
                        : Arrays.stream(notes.marks).map(Integer::bitCount).sum();
                Reason reason = takeHarderStep(harder);
                pencilled |= reason.technique().tier().isAbove(Difficulty.MEDIUM);
                seconds += pace.toTake(reason.technique(), reason.rating())
                        + (pencilled ? candidates * pace.perMark() : 0);
            }
        }
        return seconds;
    }

    private void look(long changed) {
        notes.budget().charge((16 + notes.topology.drawnHouses) / 12);
        scanning.look(changed | readClues());
    }

    /** Strikes what shows at sight, and gives the signature of the cells that it changed. */
    private long readClues() {
        long changed = 0;
        while (plain != notes && atSight.advance(Difficulty.EASY)) {
            changed |= notes.changed();
        }
        return changed;
    }

    private double placeASingle(int[] solution) {
        double seconds = pace.toSpot(scanning.rate(), notes.openCells());
        int cell = scanning.takeFirstSpotted();
        place(cell, Digits.mask(solution[cell]));
        // Working out a clue is as much again as making sure of a digit.
        return seconds + (scanning.takesAClue(cell) ? pace.perPlacement() : 0);
    }

    private void place(int cell, int bit) {
        notes.place(cell, bit);
        if (plain != notes) {
            plain.place(cell, bit);
        }
    }

    /** Easy steps lead to the same marks in any order, so the graded solve's next step that is still to do applies. */
    private Reason takeHarderStep(Iterator<Deduction> harder) {
        Deduction step;
        do {
            step = harder.next();
            step.applyTo(notes);
            step.applyTo(plain);
        } while (!notes.hasChanged());
        return step.reason();
    }

    private static double[][] waits() {
        double[][] waits = new double[PLAYS][SquareGrid.MOST_CELLS];
        SeededRandom chance = new SeededRandom(0);
        for (int cell = 0; cell < SquareGrid.MOST_CELLS; cell++) {
            int[] quantiles = chance.permutation(PLAYS);
            for (int play = 0; play < PLAYS; play++) {
                waits[play][cell] = -StrictMath.log((quantiles[play] + 0.5) / PLAYS);
            }
        }
        return waits;
    }

    /** The seconds that a casual player spends on writing digits in, and on all the rest. */
    public record Timing(double writing, double thinking) {
        /** Makes a gentle classic come to about 10. */
        private static final double EFFORT_PER_SECOND = 0.2;

        /** To one decimal place. */
        public double minutes() {
            return Math.round((writing + thinking) / 6) / 10.0;
        }

        /** To one decimal place. */
        public double effort() {
            return Math.round(10 * EFFORT_PER_SECOND * thinking) / 10.0;
        }
    }
}
