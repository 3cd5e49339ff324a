package dev.ninesix.logic;

import dev.ninesix.model.Difficulty;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Tries rules from the easiest up until one makes progress. It remembers for each rule which cells have changed since
 * it last found nothing, and builds the rules of a tier only when those below it stall.
 */
final class Ladder {
    private static final Difficulty[] TIERS = Difficulty.values();

    private final Notes notes;
    private final Places places;
    private final Function<Difficulty, List<Rule>> repertoire;
    private final int[] tierEnds = new int[TIERS.length];
    private int builtTiers;
    private Rule[] rules = {};
    private long[] pending = {};
    /** The rules from this one on have not been tried in this solve, so every cell is new to them. */
    private int untried;

    private @Nullable Rule lastRule;
    private @Nullable Reason lastReason;

    Ladder(Notes notes, Places places, Function<Difficulty, List<Rule>> repertoire) {
        this.notes = notes;
        this.places = places;
        this.repertoire = repertoire;
    }

    /** To be called whenever the notes are loaded afresh. */
    void restart() {
        untried = 0;
        places.invalidate(-1L);
    }

    /** Whether a rule of a tier up to the ceiling changed the notes. */
    boolean climb(Difficulty ceiling) {
        passOnChanges();
        int index = 0;
        for (int tier = 0; tier < TIERS.length && !TIERS[tier].isAbove(ceiling); tier++) {

            for (int end = endOf(tier); index < end; index++) {
                if (advances(index)) {
                    return true;
                }
            }
            if (notes.isBroken() || notes.openCells() == 0) {
                return false;
            }
        }
        return false;
    }

    /** The rule behind the last progress. */
    Rule lastRule() {
        return Objects.requireNonNull(lastRule);
    }

    /** Its reason, in a recorded solve. */
    Reason lastReason() {
        return Objects.requireNonNull(lastReason);
    }

    private boolean advances(int index) {
        if (index == untried) {
            pending[untried++] = -1L;
        }
        if (pending[index] == 0) {
            return false;
        }
        Reason reason = rules[index].scan(pending[index]);
        if (reason == null) {
            pending[index] = 0;
        } else {
            lastRule = rules[index];
            lastReason = reason;
        }
        return notes.hasChanged();
    }

    private void passOnChanges() {
        long changed = notes.takeChanged();
        long placed = notes.takePlaced();
        places.invalidate(changed);
        for (int index = 0; index < untried; index++) {
            Rule.Trigger trigger = rules[index].trigger;
            pending[index] |=
                    trigger == Rule.Trigger.ANY_CHANGE ? changed : trigger == Rule.Trigger.PLACEMENT ? placed : 0;
        }
    }

    private int endOf(int tier) {
        if (tier == builtTiers) {
            List<Rule> all = new ArrayList<>(Arrays.asList(rules));
            for (Rule rule : repertoire.apply(TIERS[tier])) {
                if (!rule.isIdle()) {
                    all.add(rule);
                }
            }
            notes.budget().charge(notes.topology.setUpSteps());
            rules = all.toArray(new Rule[0]);
            pending = Arrays.copyOf(pending, rules.length);
            tierEnds[builtTiers++] = rules.length;
        }
        return tierEnds[tier];
    }
}
