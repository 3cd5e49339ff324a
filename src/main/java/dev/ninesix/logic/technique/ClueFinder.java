package dev.ninesix.logic.technique;

import dev.ninesix.logic.clue.Clue;
import dev.ninesix.logic.notes.Notes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A finder whose items are clues. */
abstract class ClueFinder extends Finder {
    /** Room for the options of the clue at hand. */
    public final int[] options;

    private final List<? extends Clue> clues;

    ClueFinder(Notes notes, Trigger trigger, List<? extends Clue> clues, long[] watched, int stepsPerClue) {
        super(notes, trigger, watched, stepsPerClue);
        this.clues = clues;
        int longest = 0;
        for (Clue clue : clues) {
            longest = Math.max(longest, clue.cells.length);
        }
        options = new int[longest];
    }

    public abstract @Nullable Reason examine(Clue clue, int item);

    /** Keeps what the clue supports with one of the digits in one of the cells, given that some such entry is right. */
    final void keepSupportedInSomeCase(Clue clue, int[] cells, int digits) {
        notes.chargeIfCrowded(cells.length * Integer.bitCount(digits));
        int[] kept = clue.supportedInSomeCase(options, cells, digits, notes.topology.drawnSight(), notes.budget());
        clue.write(notes, kept);
    }

    @Override
    public final @Nullable Reason examine(int item) {
        notes.chargeIfCrowded(clues.get(item).cells.length);
        return examine(clues.get(item), item);
    }
}
