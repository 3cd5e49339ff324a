package dev.ninesix.logic.technique;

import dev.ninesix.logic.clue.Clue;
import dev.ninesix.logic.notes.Notes;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A candidate goes when one clue cannot be met with it from the candidates of the clue's other cells. */
public final class ClueSupport extends ClueFinder {
    /** For each clue, the last options from which it is known to strike nothing. */
    private final int[][] settled;

    public ClueSupport(Notes notes, List<? extends Clue> clues) {
        super(notes, Trigger.ANY_CHANGE, clues, Clue.signatures(clues), 0);
        settled = new int[clues.size()][];
        Arrays.setAll(settled, i -> new int[clues.get(i).cells.length]);
    }

    @Override
    public @Nullable Reason examine(Clue clue, int item) {
        int[] last = settled[item];
        if (clue.read(notes, options) == 0 || isSame(last)) {
            return null;
        }
        System.arraycopy(options, 0, last, 0, last.length);
        clue.narrow(options, notes.budget());
        clue.write(notes, options);
        if (clue.isExact()) {
            System.arraycopy(options, 0, last, 0, last.length);
        } else if (!isSame(last)) {
            Arrays.fill(last, 0);
        }
        return notes.awaitsReason() ? new Reason.Unsupported(clue.supportTechnique(), clue) : null;
    }

    private boolean isSame(int[] last) {
        int difference = 0;
        for (int i = 0; i < last.length; i++) {
            difference |= last[i] ^ options[i];
        }
        return difference == 0;
    }
}
