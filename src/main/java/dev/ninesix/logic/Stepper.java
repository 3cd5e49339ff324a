package dev.ninesix.logic;

import dev.ninesix.logic.notes.Journal;
import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.notes.Places;
import dev.ninesix.logic.technique.Deduction;
import dev.ninesix.logic.technique.Finder;
import dev.ninesix.logic.technique.Reason;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Technique;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The solve that always takes the easiest step, one step at a time. */
final class Stepper {
    private final Notes notes;
    private final Places places;
    private final Ladder ladder;
    private Journal journal = new Journal();

    Stepper(Repertoire repertoire) {
        notes = repertoire.notes;
        places = repertoire.places;
        ladder = new Ladder(notes, places, repertoire::forLesson);
    }

    void start(int[] givens, Budget budget) {
        journal = new Journal();
        notes.load(givens, journal, budget);
        ladder.restart();
    }

    /** Every step from the givens to this solution, with a trial wherever the techniques stall. */
    List<Deduction> solve(int[] givens, int[] solution, Budget budget) {
        start(givens, budget);
        List<Deduction> steps = new ArrayList<>();
        while (notes.openCells() > 0) {
            Deduction step = next();
            steps.add(step == null ? guess(solution) : step);
        }
        return steps;
    }

    /** The easiest step; null when the grid is full, or no technique applies. */
    @Nullable
    Deduction next() {
        if (notes.openCells() == 0 || !ladder.climb(Difficulty.EXPERT)) {
            return null;
        }
        return close(
                ladder.lastReason(), ladder.lastFinder(), ladder.lastFinder().lastItem());
    }

    /** Takes the solution's digit for the open cell with the fewest candidates. */
    Deduction guess(int[] solution) {
        int best = 0;
        int fewest = Integer.MAX_VALUE;
        for (int cell = 0; cell < solution.length; cell++) {
            if (notes.placed[cell] == 0 && Integer.bitCount(notes.marks[cell]) < fewest) {
                best = cell;
                fewest = Integer.bitCount(notes.marks[cell]);
            }
        }

        notes.place(best, Digits.mask(solution[best]));
        return journal.close(
                (strikes, entry) -> new Deduction(new Reason.Guess(Technique.TRIAL), strikes, entry, null, 0));
    }

    /** As much of an earlier step's striking as its finder can justify from the notes as they now are; null for none. */
    @Nullable
    Deduction repeat(Deduction step) {
        Finder finder = step.finder();
        if (finder == null) {
            return null;
        }
        places.invalidate(notes.takeChanged());

        notes.budget().charge(2);
        journal.limitTo(step.strikes());
        Reason reason = finder.examine(step.item());
        journal.limitTo(null);
        return reason == null ? null : close(reason, finder, step.item());
    }

    /** What the finder finds first anywhere; null for nothing. */
    @Nullable
    Deduction apply(Finder finder) {
        Reason reason = finder.scan(-1L);
        return reason == null ? null : close(reason, finder, finder.lastItem());
    }

    /** A clue that speaks of one cell and leaves it one digit has placed that digit, with no need of a second step. */
    private Deduction close(Reason reason, Finder finder, int item) {
        int cell = journal.onlyStruckCell();
        if (reason instanceof Reason.FromClue && cell >= 0 && Digits.isSingle(notes.marks[cell])) {
            notes.place(cell, notes.marks[cell]);
        }
        notes.budget().charge(2);
        return journal.close((strikes, entry) -> new Deduction(reason, strikes, entry, finder, item));
    }
}
