package dev.ninesix.logic;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The cells that the 45 rule leaves must reach their total. Placed cells count as known, and not as left. */
final class RuleOf45 extends Rule {
    private static final int MOST_LEFT = 4;

    private final Technique technique;
    private final List<Leftovers.Tally> tallies;
    private final int fewest;
    private final int most;
    private final int[] options;

    private RuleOf45(Notes notes, Technique technique, List<Leftovers.Tally> tallies, int fewest, int most) {
        super(notes, most == 1 ? Trigger.PLACEMENT : Trigger.ANY_CHANGE, signatures(tallies), 0);
        this.technique = technique;
        this.tallies = tallies;
        this.fewest = fewest;
        this.most = most;
        options = new int[notes.topology.size];
    }

    static RuleOf45 leavingOne(Notes notes, Clues clues) {
        return new RuleOf45(notes, Technique.RULE_OF_45, clues.tallies(), 1, 1);
    }

    static RuleOf45 leavingSeveral(Notes notes, Clues clues) {
        return new RuleOf45(notes, Technique.RULE_OF_45_SUM, clues.tallies(), 2, MOST_LEFT);
    }

    @Override
    @Nullable
    Reason examine(int item) {
        SumClue sum = tallies.get(item).sum();
        int open = sum.read(notes, options);
        if (open < fewest || open > most) {
            return null;
        }
        sum.narrow(options, notes.budget());
        sum.write(notes, options);
        return notes.awaitsReason() ? new Reason.Leftover(technique, tallies.get(item)) : null;
    }

    private static long[] signatures(List<Leftovers.Tally> tallies) {
        long[] signatures = new long[tallies.size()];
        Arrays.setAll(signatures, i -> tallies.get(i).sum().signature);
        return signatures;
    }
}
