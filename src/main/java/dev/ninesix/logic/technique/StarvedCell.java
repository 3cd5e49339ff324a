package dev.ninesix.logic.technique;

import dev.ninesix.logic.clue.Clue;
import dev.ninesix.logic.notes.Notes;
import dev.ninesix.model.Technique;
import dev.ninesix.network.CellSet;
import dev.ninesix.network.Sight;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A candidate goes when every way to meet a clue with it takes all the candidates of a cell outside. That cell is given
 * each of its digits in turn, and the clue keeps what it supports in some turn. It can only be starved when it sees as
 * many open cells of the clue as it has candidates.
 */
public final class StarvedCell extends ClueFinder {
    /** For each clue, the cells outside that see at least two of its own. */
    private final int[][] bystanders;

    private final Sight sight;

    public StarvedCell(Notes notes, List<Clue> clues) {
        this(
                notes,
                clues,
                clues.stream()
                        .map(clue -> bystanders(clue, notes.topology.drawnSight()))
                        .toArray(int[][]::new));
    }

    private StarvedCell(Notes notes, List<Clue> clues, int[][] bystanders) {
        super(notes, Trigger.ANY_CHANGE, clues, watched(clues, bystanders), 1);
        this.bystanders = bystanders;
        sight = notes.topology.drawnSight();
    }

    @Override
    public @Nullable Reason examine(Clue clue, int item) {
        int open = clue.read(notes, options);
        if (open < 2) {
            return null;
        }
        notes.budget().charge(bystanders[item].length * open / 32);
        for (int cell : bystanders[item]) {
            int digits = notes.marks[cell];
            if (digits != 0 && Integer.bitCount(digits) <= open && isAtRisk(clue, cell)) {
                keepSupportedInSomeCase(clue, new int[] {cell}, digits);
                if (notes.awaitsReason()) {
                    return new Reason.EmptiesCell(Technique.STARVED_CELL, clue, cell);
                }
            }
        }
        return null;
    }

    private boolean isAtRisk(Clue clue, int cell) {
        int threats = 0;
        int threatened = 0;
        for (int member : clue.cells) {
            int shared = notes.marks[member] & notes.marks[cell];
            if (shared != 0 && sight.joins(cell, member)) {
                threats++;
                threatened |= shared;
            }
        }
        return threatened == notes.marks[cell] && threats >= Integer.bitCount(threatened);
    }

    private static int[] bystanders(Clue clue, Sight sight) {
        CellSet once = new CellSet();
        CellSet twice = new CellSet();
        CellSet again = new CellSet();
        for (int cell : clue.cells) {
            again.set(once);
            again.retainAll(sight.from(cell));
            twice.addAll(again);
            once.addAll(sight.from(cell));
        }
        for (int cell : clue.cells) {
            twice.remove(cell);
        }
        return twice.toArray();
    }

    private static long[] watched(List<Clue> clues, int[][] bystanders) {
        long[] watched = new long[clues.size()];
        Arrays.setAll(watched, i -> clues.get(i).signature | CellSet.signature(bystanders[i]));
        return watched;
    }
}
