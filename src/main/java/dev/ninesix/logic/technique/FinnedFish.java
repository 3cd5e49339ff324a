package dev.ninesix.logic.technique;

import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Technique;
import dev.ninesix.network.CellSet;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A fish whose lines have some further places, the fins. Either a fin holds the digit or the fish stands, so the digit
 * leaves those cells of the cover lines that see every fin. An item is a digit and a direction.
 */
public final class FinnedFish extends Finder {
    private final int length;
    private final int size;
    private final List<FishDirection> directions;
    /** For each line, the places that the cell at hand does not see. */
    private final int[] unseen;

    private final int[] all;

    public FinnedFish(Notes notes, int length) {
        super(notes, Trigger.ANY_CHANGE, everywhere(notes.topology.frame.lineCount), length);
        this.length = length;
        size = notes.topology.size;
        unseen = new int[size];
        all = new int[size];
        directions = FishDirection.all(notes.topology);
    }

    @Override
    public @Nullable Reason examine(int item) {
        int firstBase = directions.get(item).firstBase();
        int bit = directions.get(item).bit();
        Arrays.setAll(all, line -> notes.places.of(firstBase + line, bit));
        for (int own = 0; own < size; own++) {
            for (int rest = all[own]; rest != 0; rest &= rest - 1) {
                int cell = notes.topology.houses[firstBase + own].cells[Integer.numberOfTrailingZeros(rest)];
                int lines = 0;
                for (int line = 0; line < size; line++) {
                    unseen[line] = all[line] & ~notes.topology.frame.seenInLines[cell][firstBase + line];
                    lines |=
                            line != own && unseen[line] != 0 && Integer.bitCount(unseen[line]) < length ? 1 << line : 0;
                }
                boolean isNews = notes.isRecorded() ? notes.wouldRecord(cell, bit) : (notes.marks[cell] & bit) != 0;
                int bases = isNews ? choose(lines, 0, length) : 0;
                if (bases != 0 && notes.isRecorded()) {
                    return strike(directions.get(item), bases, rest & -rest);
                }
                notes.strike(cell, bases == 0 ? 0 : bit);
            }
        }
        return null;
    }

    /** Lines whose unseen places lie in fewer cover lines than they are; 0 for none. */
    private int choose(int available, int covers, int more) {
        for (int rest = available; Integer.bitCount(rest) >= more; rest &= rest - 1) {
            int wider = covers | unseen[Integer.numberOfTrailingZeros(rest)];
            if (Integer.bitCount(wider) < length) {
                int others = more == 1 ? 0 : choose(rest & (rest - 1), wider, more - 1);
                if (more == 1 || others != 0) {
                    return others | (rest & -rest);
                }
            }
        }
        return 0;
    }

    private Reason strike(FishDirection direction, int bases, int ownCover) {
        int covers =
                Digits.list(bases).stream().mapToInt(line -> unseen[line - 1]).reduce(ownCover, (a, b) -> a | b);
        Reason.FishLines fish = direction.fish(Technique.FINNED_FISH, bases, covers, notes);
        CellSet targets = Unit.union(fish.covers()).without(Unit.union(fish.bases()));
        notes.topology.frame.sight.keepSeeingAll(targets, CellSet.of(fish.fins()));
        notes.strikeAll(targets, direction.bit());
        return fish;
    }
}
