package dev.ninesix.logic.technique;

import dev.ninesix.logic.clue.ClueIndex;
import dev.ninesix.logic.clue.RemainderFinder;
import dev.ninesix.logic.clue.SumClue;
import dev.ninesix.logic.notes.Notes;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Entry;
import dev.ninesix.model.Technique;
import dev.ninesix.network.CellSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The cells that the 45 rule leaves must reach their total. Placed cells count as known, and not as left. */
public final class RuleOf45 extends Finder {
    private static final int MOST_LEFT = 4;

    private final Technique technique;
    private final List<RemainderFinder.Remainder> remainders;
    private final int fewest;
    private final int most;
    private final int[] options;

    private RuleOf45(
            Notes notes, Technique technique, List<RemainderFinder.Remainder> remainders, int fewest, int most) {
        super(notes, most == 1 ? Trigger.PLACEMENT : Trigger.ANY_CHANGE, signatures(remainders), 0);
        this.technique = technique;
        this.remainders = remainders;
        this.fewest = fewest;
        this.most = most;
        options = new int[notes.topology.size];
    }

    public static RuleOf45 leavingOne(Notes notes, ClueIndex clues) {
        return new RuleOf45(notes, Technique.RULE_OF_45, select(clues, false), 1, 1);
    }

    public static RuleOf45 leavingSeveral(Notes notes, ClueIndex clues) {
        return new RuleOf45(notes, Technique.RULE_OF_45_SUM, select(clues, false), 2, MOST_LEFT);
    }

    public static RuleOf45 byDifference(Notes notes, ClueIndex clues) {
        return new RuleOf45(notes, Technique.INNIE_OUTIE, select(clues, true), 1, MOST_LEFT);
    }

    private static List<RemainderFinder.Remainder> select(ClueIndex clues, boolean differences) {
        List<RemainderFinder.Remainder> selected = new ArrayList<>(clues.remainders());
        selected.removeIf(remainder -> remainder.isDifference() != differences);
        return selected;
    }

    @Override
    public @Nullable Reason examine(int item) {
        SumClue sum = remainders.get(item).sum();
        Entry guard = remainders.get(item).guard();
        int open = sum.read(notes, options);
        if (open < fewest
                || open > most
                || (guard != null && notes.options(guard.cell().index()) != Digits.mask(guard.value()))) {
            return null;
        }
        sum.narrow(options, notes.budget());
        sum.write(notes, options);
        return notes.awaitsReason() ? new Reason.Leftover(technique, remainders.get(item)) : null;
    }

    private static long[] signatures(List<RemainderFinder.Remainder> remainders) {
        long[] signatures = new long[remainders.size()];
        Arrays.setAll(signatures, i -> {
            Entry guard = remainders.get(i).guard();
            return remainders.get(i).sum().signature
                    | (guard == null
                            ? 0
                            : CellSet.signature(new int[] {guard.cell().index()}));
        });
        return signatures;
    }
}
