package dev.ninesix.logic;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A rule whose items are clues. */
abstract class ClueRule extends Rule {
    /** Room for the options of the clue at hand. */
    final int[] options;

    private final List<? extends Clue> clues;

    ClueRule(Notes notes, Trigger trigger, List<? extends Clue> clues, long[] watched, int stepsPerClue) {
        super(notes, trigger, watched, stepsPerClue);
        this.clues = clues;
        int longest = 0;
        for (Clue clue : clues) {
            longest = Math.max(longest, clue.cells.length);
        }
        options = new int[longest];
    }

    abstract @Nullable Reason examine(Clue clue, int item);

    @Override
    final @Nullable Reason examine(int item) {
        notes.chargeIfCrowded(clues.get(item).cells.length);
        return examine(clues.get(item), item);
    }
}
