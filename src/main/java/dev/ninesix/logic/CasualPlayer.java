package dev.ninesix.logic;

import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.technique.Deduction;
import dev.ninesix.logic.technique.Finder;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Chance;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Technique;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;

/**
 * The time model: a simulated player, timed at a {@link Pace}. They scan for singles, and see what each clue rules out at
 * sight. When there is no single they take the next harder step of the graded solve, and pencil in the candidates when a
 * step first needs them all.
 *
 * <p>Which single is spotted first changes what opens next, so the solve is played several times. In each play a cell
 * needs a different amount of looking, and over all the plays it gets each quantile of an exponential wait once. That
 * evens out luck in far fewer plays than independent draws would take.
 */
final class CasualPlayer {
    private static final int PLAYS = 10;
    private static final int ROUGH_PLAYS = 2;
    private static final double[][] WAITS = waits();
    private static final int OPENING_PLACEMENTS = 20;

    private final Notes notes;
    private final Notes plain;
    private final Ladder atSight;
    private final Scanning scanning;
    private final Pace pace;

    private double thinking;
    private int openings;

    CasualPlayer(Repertoire repertoire, Pace pace) {
        List<Finder> finders =
                repertoire.atSight().stream().filter(finder -> !finder.isIdle()).toList();
        this.notes = repertoire.notes;
        this.plain = finders.isEmpty() ? notes : new Notes(notes.topology);
        this.atSight = new Ladder(notes, repertoire.places, tier -> finders);
        this.scanning = new Scanning(notes, plain, pace);
        this.pace = pace;
    }

    /**
     * @param steps those of the graded solve from these givens; the easy ones may be left out
     * @param isEnough whether the rough figure of the first plays will do
     */
    Timing solve(int[] givens, int[] solution, List<Deduction> steps, Predicate<Timing> isEnough, Budget budget) {
        List<Deduction> harder = steps.stream()
                .filter(step -> step.reason().technique().tier() != Difficulty.EASY)
                .toList();
        thinking = 0;
        openings = 0;
        for (int plays = 1; ; plays++) {
            notes.load(givens, null, budget);
            plain.load(givens, null, budget);
            atSight.restart();
            scanning.restart(WAITS[plays - 1]);
            int empty = notes.openCells();
            budget.charge((long) (empty + harder.size()) * (16 + notes.topology.drawnHouses) / 12);
            play(solution, harder.iterator());
            double counted = plays * Math.clamp(empty, 1, OPENING_PLACEMENTS);
            Timing timing = new Timing(empty * pace.perPlacement(), thinking / plays, openings / counted);
            if (plays == PLAYS || (plays == ROUGH_PLAYS && isEnough.test(timing))) {
                return timing;
            }
        }
    }

    private void play(int[] solution, Iterator<Deduction> harder) {
        int endOfOpening = notes.openCells() - OPENING_PLACEMENTS;
        boolean pencilled = false;
        boolean stalled = false;
        for (long changed = -1L; notes.openCells() > 0; changed = notes.changed() | plain.takeChanged()) {
            scanning.look(changed | readClues());
            if (scanning.offers() > 0) {
                // A cell that took a harder step to open was not there at sight.
                openings += notes.openCells() > endOfOpening && !stalled ? scanning.offers() : 0;
                placeASingle(solution);
                stalled = false;
            } else {
                pencilled |= takeHarderStep(harder, pencilled);
                stalled = true;
            }
        }
    }

    /** Strikes what shows at sight, and gives the signature of the cells that it changed. */
    private long readClues() {
        long changed = 0;
        while (plain != notes && atSight.climb(Difficulty.EASY)) {
            changed |= notes.changed();
        }
        return changed;
    }

    private void placeASingle(int[] solution) {
        thinking += pace.toSpot(scanning.rate(), notes.openCells());
        int cell = scanning.takeFirstSpotted();
        // Working out a clue is as much again as making sure of a digit.
        thinking += scanning.takesAClue(cell) ? pace.perPlacement() : 0;
        notes.place(cell, Digits.mask(solution[cell]));
        if (plain != notes) {
            plain.place(cell, Digits.mask(solution[cell]));
        }
    }

    /**
     * Easy steps lead to the same marks in any order, so the graded solve's next step that is still to do applies.
     *
     * @return whether it needs every candidate pencilled in
     */
    private boolean takeHarderStep(Iterator<Deduction> harder, boolean pencilled) {
        int candidates = pencilled
                ? 0
                : Arrays.stream(notes.marks).map(Integer::bitCount).sum();
        Deduction step;
        do {
            step = harder.next();
            step.applyTo(notes);
            step.applyTo(plain);
        } while (!notes.hasChanged());
        Technique technique = step.reason().technique();
        boolean needsMarks = technique.tier().isAbove(Difficulty.MEDIUM);
        thinking += pace.toTake(technique, step.reason().rating()) + (needsMarks ? candidates * pace.perMark() : 0);
        return needsMarks;
    }

    private static double[][] waits() {
        int mostCells = 256;
        double[][] waits = new double[PLAYS][mostCells];
        Chance chance = new Chance(0);
        for (int cell = 0; cell < mostCells; cell++) {
            int[] quantiles = chance.permutation(PLAYS);
            for (int play = 0; play < PLAYS; play++) {
                waits[play][cell] = -StrictMath.log((quantiles[play] + 0.5) / PLAYS);
            }
        }
        return waits;
    }
}
