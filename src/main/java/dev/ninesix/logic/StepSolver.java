package dev.ninesix.logic;

import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.notes.StepRecorder;
import dev.ninesix.logic.technique.Deduction;
import dev.ninesix.logic.technique.Finder;
import dev.ninesix.logic.technique.Reason;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Digits;
import dev.ninesix.model.SearchLimitException;
import dev.ninesix.model.Technique;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The solve that always takes the easiest step, one step at a time. */
public final class StepSolver {
    /** What one solve may spend past expert. */
    private static final long STEPS_PAST_EXPERT = 15_000_000;

    /** On a grid with many solutions those searches would find nothing many times over, so each trial costs this much. */
    private static final long STEPS_PER_TRIAL = 3_000_000;

    private final Notes notes;
    private final FinderScheduler scheduler;
    private StepRecorder recorder = new StepRecorder();
    private long stepsLeft;

    public StepSolver(FinderCatalog catalog) {
        notes = catalog.notes;
        scheduler = new FinderScheduler(notes, catalog::forLesson);
    }

    public void start(int[] givens, Budget budget) {
        recorder = new StepRecorder();
        notes.load(givens, recorder, budget);
        scheduler.restart();
        stepsLeft = STEPS_PAST_EXPERT;
    }

    /** Every step from the givens to this solution, with a trial wherever the techniques stall. */
    List<Deduction> solve(int[] givens, int[] solution, Budget budget) {
        start(givens, budget);
        return finish(solution);
    }

    /** The same from the notes as they stand. */
    public List<Deduction> finish(int[] solution) {
        List<Deduction> steps = new ArrayList<>();
        while (notes.openCells() > 0) {
            steps.add(next(solution));
        }
        return steps;
    }

    public Deduction next(int[] solution) {
        Deduction step = next(Difficulty.EXPERT);
        if (step == null) {
            step = pastExpert(() -> next(Difficulty.EXTREME));
        }
        return step == null ? guess(solution) : step;
    }

    /** The easiest step; null when the grid is full, or no technique up to the ceiling applies. */
    @Nullable
    Deduction next(Difficulty ceiling) {
        return notes.openCells() > 0 && scheduler.advance(ceiling) ? close(scheduler.lastReason()) : null;
    }

    /** Runs a search past expert on what is left of the stepsLeft; null when that runs out. */
    public @Nullable Deduction pastExpert(Supplier<@Nullable Deduction> search) {
        Budget whole = notes.budget();
        Budget part = whole.slice(stepsLeft);
        notes.chargeTo(part);
        try {
            return stepsLeft > 0 ? search.get() : null;
        } catch (SearchLimitException spent) {
            // These finders strike only once their search is over, so the notes are as they were.
            whole.charge(0);
            return null;
        } finally {
            stepsLeft -= part.spent();
            notes.chargeTo(whole);
        }
    }

    /** Takes the solution's digit for the open cell with the fewest candidates. */
    public Deduction guess(int[] solution) {
        int best = notes.narrowestCell();
        stepsLeft -= STEPS_PER_TRIAL;
        notes.place(best, Digits.mask(solution[best]));
        return close(new Reason.Guess(Technique.TRIAL));
    }

    /** From now until the next start, steps are found and not made; see {@link StepRecorder#collectInto}. */
    public void collectInto(int[] struck) {
        recorder.collectInto(struck);
    }

    /** What the finder finds first among its items from this one on that the changes touch; null for nothing. */
    public @Nullable Deduction apply(Finder finder, long changed, int from) {
        Reason reason = finder.scan(changed, from);
        return reason == null ? null : close(reason);
    }

    /** A clue that speaks of one cell and leaves it one digit has placed that digit, with no need of a second step. */
    private Deduction close(Reason reason) {
        int cell = recorder.onlyStruckCell();
        if (reason instanceof Reason.FromClue && cell >= 0 && Digits.isSingle(notes.marks[cell])) {
            notes.place(cell, notes.marks[cell]);
        }
        notes.budget().spend(2);
        return recorder.close((strikes, entry) -> new Deduction(reason, strikes, entry));
    }
}
