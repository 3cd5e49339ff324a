package dev.ninesix.logic.clue;

import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Technique;
import dev.ninesix.network.CellSet;
import dev.ninesix.network.Origin;
import dev.ninesix.network.Sight;
import java.util.Arrays;
import java.util.List;

/**
 * A demand on a few cells that can say which of their options it supports. Techniques copy the options out of the notes,
 * suppose something about them, and let the clue narrow them; entry i belongs to {@code cells[i]}.
 */
public abstract sealed class Clue
        permits PairClue,
                SetClue,
                SumClue,
                SequenceClue,
                EnclosureClue,
                AlternationClue,
                BendClue,
                ExchangeClue,
                TableClue,
                CoupleClue {
    /** A chain passes through a clue only when it has no more open cells than this. */
    private static final int MOST_OPEN_IN_A_CHAIN = 3;

    public final int[] cells;
    public final Origin origin;
    public final long signature;

    public Clue(int[] cells, Origin origin) {
        this.cells = cells;
        this.origin = origin;
        signature = CellSet.signature(cells);
    }

    public static long[] signatures(List<? extends Clue> clues) {
        long[] signatures = new long[clues.size()];
        Arrays.setAll(signatures, i -> clues.get(i).signature);
        return signatures;
    }

    /** Keeps the options that some way to meet the clue uses. When there is no way, every entry becomes 0. */
    public abstract void narrow(int[] options, Budget budget);

    /** Whether {@link #narrow} is sure to strike all at once. One that goes by bounds may strike more when it is run again. */
    public boolean isExact() {
        return false;
    }

    /** As {@link #narrow}, for options that are a placed digit or else every digit, and only as far as shows at sight. */
    public void narrowAtSight(int[] options, Budget budget) {
        narrow(options, budget);
    }

    /** The digits that every way to meet the clue uses. It may change the options. */
    public int required(int[] options, Budget budget) {
        int undecided = 0;
        for (int i = 0; i < cells.length; i++) {
            undecided |= Digits.isSingle(options[i]) ? 0 : options[i];
        }
        int[] without = new int[cells.length];
        int required = 0;
        for (int rest = undecided; rest != 0; rest &= rest - 1) {
            for (int i = 0; i < cells.length; i++) {
                without[i] = options[i] & ~(rest & -rest);
            }
            narrow(without, budget);
            required |= without[0] == 0 ? rest & -rest : 0;
        }
        return required;
    }

    public Technique supportTechnique() {
        return origin.listed().bySupport();
    }

    /** The digits whose candidates a chain may link through this clue. */
    public int chainDigits(int openCells) {
        return openCells <= MOST_OPEN_IN_A_CHAIN ? -1 : 0;
    }

    /** The first entry of a cell; -1 for one that it does not have. */
    public final int entryOf(int cell) {
        int entry = 0;
        while (entry < cells.length && cells[entry] != cell) {
            entry++;
        }
        return entry < cells.length ? entry : -1;
    }

    public final int[] entriesOf(int[] some) {
        int[] entries = new int[some.length];
        Arrays.setAll(entries, i -> entryOf(some[i]));
        return entries;
    }

    /** Whether {@link #narrow} knows that any two of its cells that see each other differ. */
    boolean knowsOfSight() {
        return false;
    }

    /** Its own options, from those of a clue that has all its cells. */
    public final int[] entriesOf(Clue whole, int[] options) {
        return Arrays.stream(cells).map(cell -> options[whole.entryOf(cell)]).toArray();
    }

    /** The rules that it follows from. */
    public List<Origin> origins() {
        return List.of(origin);
    }

    /** The houses that it follows from. */
    public List<Unit> houses() {
        return List.of();
    }

    /** Whether it relies on another rule to keep two entries that see each other from sharing one of the digits. */
    public boolean keepsApart(int first, int second, int digits) {
        return false;
    }

    /** As {@link #narrow}, on an array with an entry for each cell of the grid; false when there is no way. */
    public final boolean narrowGrid(int[] grid, Budget budget) {
        int[] options = new int[cells.length];
        Arrays.setAll(options, i -> grid[cells[i]]);
        narrow(options, budget);
        boolean met = Arrays.stream(options).noneMatch(digits -> digits == 0);
        for (int i = 0; i < cells.length; i++) {
            grid[cells[i]] &= met ? options[i] : 0;
        }
        return met;
    }

    /** The options that it supports with one of the digits in one of some cells, which may lie outside it. */
    public final int[] supportedInSomeCase(int[] options, int[] places, int digits, Sight sight, Budget budget) {
        int[] supported = new int[cells.length];
        int[] supposed = new int[cells.length];
        for (int place : places) {
            for (int rest = digits; rest != 0; rest &= rest - 1) {
                int bit = rest & -rest;
                for (int i = 0; i < cells.length; i++) {
                    supposed[i] = options[i] & (cells[i] == place ? bit : sight.joins(cells[i], place) ? ~bit : -1);
                }
                narrow(supposed, budget);
                for (int i = 0; i < cells.length; i++) {
                    supported[i] |= supposed[i];
                }
            }
        }
        return supported;
    }

    /** Copies the options out of the notes, and counts the open cells. */
    public final int read(Notes notes, int[] options) {
        int open = 0;
        for (int i = 0; i < cells.length; i++) {
            options[i] = notes.options(cells[i]);
            open += notes.placed[cells[i]] == 0 ? 1 : 0;
        }
        return open;
    }

    /** Strikes from the notes whatever the options lack. */
    public final void write(Notes notes, int[] options) {
        for (int i = 0; i < cells.length; i++) {
            notes.forbid(cells[i], ~options[i]);
        }
    }

    final void refute(int[] options) {
        Arrays.fill(options, 0, cells.length, 0);
    }
}
