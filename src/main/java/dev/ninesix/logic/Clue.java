package dev.ninesix.logic;

import dev.ninesix.model.Budget;
import dev.ninesix.network.Origin;
import java.util.Arrays;
import java.util.List;

/**
 * A demand on a few cells that can say which of their options it supports. Techniques copy the options out of the notes,
 * suppose something about them, and let the clue narrow them; entry i belongs to {@code cells[i]}.
 */
abstract sealed class Clue permits PairClue, SetClue, SumClue, SandwichClue {
    /** A chain passes through a clue only when it has no more open cells than this. */
    private static final int MOST_OPEN_IN_A_CHAIN = 3;

    final int[] cells;
    final Origin origin;
    final long signature;

    Clue(int[] cells, Origin origin) {
        this.cells = cells;
        this.origin = origin;
        signature = CellSet.signature(cells);
    }

    static long[] signatures(List<? extends Clue> clues) {
        long[] signatures = new long[clues.size()];
        Arrays.setAll(signatures, i -> clues.get(i).signature);
        return signatures;
    }

    /** Keeps the options that some way to meet the clue uses. When there is no way, every entry becomes 0. */
    abstract void narrow(int[] options, Budget budget);

    /** As {@link #narrow}, for options that are a placed digit or else every digit, and only as far as shows at sight. */
    void narrowAtSight(int[] options, Budget budget) {
        narrow(options, budget);
    }

    /** The digits that every way to meet the clue uses. It may change the options. */
    abstract int required(int[] options, Budget budget);

    abstract Technique sightTechnique();

    abstract Technique supportTechnique();

    /** The digits whose candidates a chain may link through this clue. */
    int chainDigits(int openCells) {
        return openCells <= MOST_OPEN_IN_A_CHAIN ? -1 : 0;
    }

    /** Copies the options out of the notes, and counts the open cells. */
    final int read(Notes notes, int[] options) {
        int open = 0;
        for (int i = 0; i < cells.length; i++) {
            options[i] = notes.options(cells[i]);
            open += notes.placed[cells[i]] == 0 ? 1 : 0;
        }
        return open;
    }

    /** Strikes from the notes whatever the options lack. */
    final void write(Notes notes, int[] options) {
        for (int i = 0; i < cells.length; i++) {
            notes.forbid(cells[i], ~options[i]);
        }
    }

    final void refute(int[] options) {
        Arrays.fill(options, 0, cells.length, 0);
    }
}
