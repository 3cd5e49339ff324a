package dev.ninesix.logic.notes;

import dev.ninesix.model.Budget;
import dev.ninesix.network.CellSet;
import dev.ninesix.network.Network;
import dev.ninesix.network.Sight;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The pencil marks of one solve. They change only through {@link #place} and {@link #strike}, which record it. */
public final class Notes {
    public final Topology topology;
    /** The candidates of each open cell, as a digit mask; 0 for a placed cell. */
    public final int[] marks;
    /** The digit of each placed cell, as a digit mask; 0 for an open cell. */
    public final int[] placed;

    public final PlaceIndex places;

    private final int[][] peers;

    private final CellSet common = new CellSet();
    private Budget budget = Budget.of(0);
    private @Nullable StepRecorder recorder;
    private int open;
    private boolean broken;
    private long changedCells;
    private long placedCells;

    public Notes(Topology topology) {
        this.topology = topology;
        marks = new int[topology.cellCount];
        placed = new int[topology.cellCount];
        peers = topology.frame.peers;
        places = new PlaceIndex(this);
    }

    /** Starts again from the givens, cleared from their rows, columns and regions and from nothing else. */
    public void load(int[] givens, @Nullable StepRecorder recorder, Budget budget) {
        this.recorder = recorder;
        this.budget = budget;
        open = 0;
        for (int cell = 0; cell < marks.length; cell++) {
            placed[cell] = 1 << givens[cell] >>> 1;
            int ifOpen = (placed[cell] - 1) >> 31;
            marks[cell] = ifOpen & topology.allDigits;
            open -= ifOpen;
        }
        int repeated = 0;
        for (Unit house : topology.frame.houses) {
            int used = 0;
            for (int cell : house.cells) {
                repeated |= used & placed[cell];
                used |= placed[cell];
            }
            for (int cell : house.cells) {
                marks[cell] &= ~used;
            }
        }
        broken = repeated != 0;
        changedCells = 0;
        placedCells = 0;
        places.invalidate(-1L);
        budget.charge(marks.length / 16);
    }

    /** Writes in one of the cell's candidates, and clears it from the cell's row, column and region. */
    public void place(int cell, int bit) {
        if (recorder != null) {
            recorder.recordPlacement(cell, bit);
        }
        marks[cell] = 0;
        placed[cell] = bit;
        open--;
        int shift = Integer.numberOfTrailingZeros(bit);
        long changed = 1L << cell;
        for (int peer : peers[cell]) {
            changed |= (long) (marks[peer] >>> shift & 1) << peer;
            marks[peer] &= ~bit;
        }
        changedCells |= changed;
        placedCells |= 1L << cell;
    }

    public void strike(int cell, int digits) {
        int struck = marks[cell] & digits;
        if (struck != 0 && recorder != null) {
            struck = recorder.admitStrike(cell, struck);
        }
        if (struck != 0) {
            marks[cell] ^= struck;
            changedCells |= 1L << cell;
        }
    }

    /** Strikes the digits, and finds the puzzle broken if the cell already holds one of them. */
    public void forbid(int cell, int digits) {
        broken |= (placed[cell] & digits) != 0;
        strike(cell, digits);
    }

    /** Strikes the digits from the cells, and leaves the set empty. */
    public void strikeAll(CellSet cells, int digits) {
        if (topology.crowded) {
            budget.charge(1 + cells.count() / 16);
        }
        for (int cell = cells.poll(); cell >= 0; cell = cells.poll()) {
            strike(cell, digits);
        }
    }

    /** Strikes the digits from each cell that sees all those of the cells whose positions have a bit in the mask. */
    public void strikeSeeing(Sight sight, int[] cells, int positions, int digits) {
        strikeAll(sight.seeingAll(cells, positions, common), digits);
    }

    /** Strikes the digit from each cell that sees both of these. */
    public void strikeSeeingBoth(int a, int b, int bit) {
        strikeAll(topology.fullSight().seeingAll(a, b), bit);
    }

    /** Whether steps are being taken one at a time, and one has been made that now needs its reason. */
    public boolean awaitsReason() {
        return recorder != null && !recorder.isBlank();
    }

    /** Whether striking this candidate would be the start of a recorded step. */
    public boolean wouldRecord(int cell, int bit) {
        return recorder != null && recorder.admissible(cell, marks[cell] & bit) != 0;
    }

    public boolean isRecorded() {
        return recorder != null;
    }

    /** The digits that the cell may hold, placed or not. */
    public int options(int cell) {
        return marks[cell] | placed[cell];
    }

    /** Those of every cell, in a fresh array. */
    public int[] options() {
        int[] options = new int[marks.length];
        Arrays.setAll(options, this::options);
        return options;
    }

    /** Those of the cells that have one of the digits as a candidate. */
    public int[] having(int[] cells, int digits) {
        return Arrays.stream(cells).filter(cell -> (marks[cell] & digits) != 0).toArray();
    }

    /** Just after loading, drops the candidates that a player's own marks lack. */
    public void keep(int[] pencilled) {
        Arrays.setAll(marks, cell -> marks[cell] & pencilled[cell]);
    }

    public int placedIn(int[] cells) {
        int digits = 0;
        for (int cell : cells) {
            digits |= placed[cell];
        }
        return digits;
    }

    /** The first of the open cells with the fewest candidates. */
    public int narrowestCell() {
        int best = 0;
        int fewest = Integer.MAX_VALUE;
        for (int cell = 0; cell < marks.length; cell++) {
            if (placed[cell] == 0 && Integer.bitCount(marks[cell]) < fewest) {
                best = cell;
                fewest = Integer.bitCount(marks[cell]);
            }
        }
        return best;
    }

    public int openCells() {
        return open;
    }

    /** Whether two placed digits have been seen to break a rule. */
    public boolean isBroken() {
        return broken;
    }

    /** For work that adds up only in a {@link Network#isCrowded crowded} network. */
    public void chargeIfCrowded(int steps) {
        if (topology.crowded) {
            budget.charge(steps);
        }
    }

    public void chargeTo(Budget other) {
        budget = other;
    }

    public Budget budget() {
        return budget;
    }

    public boolean hasChanged() {
        return changedCells != 0;
    }

    /** What {@link #takeChanged} would give. */
    public long changed() {
        return changedCells;
    }

    /** The {@link CellSet#signature} of the cells that changed since this was last asked. */
    public long takeChanged() {
        long taken = changedCells;
        places.invalidate(taken);
        changedCells = 0;
        return taken;
    }

    /** The same for the cells that were placed. */
    public long takePlaced() {
        long taken = placedCells;
        placedCells = 0;
        return taken;
    }
}
