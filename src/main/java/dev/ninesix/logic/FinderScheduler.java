package dev.ninesix.logic;

import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.technique.Finder;
import dev.ninesix.logic.technique.Reason;
import dev.ninesix.model.Difficulty;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Tries finders from the easiest up, each only on what has changed. Each is built when it is first reached, which most never are. */
final class FinderScheduler {
    private static final Difficulty[] TIERS = Difficulty.values();

    private final Notes notes;
    private final Function<Difficulty, List<Supplier<Finder>>> catalog;
    /** Those of the last tier that has been listed which are not built yet. */
    private final Deque<Supplier<Finder>> unbuilt = new ArrayDeque<>();

    private final int[] tierEnds = new int[TIERS.length];
    private int listedTiers;
    private Finder[] finders = {};
    private long[] pending = {};
    /** The finders from this one on have not been tried in this solve, so every cell is new to them. */
    private int untried;

    private @Nullable Reason lastReason;

    FinderScheduler(Notes notes, Function<Difficulty, List<Supplier<Finder>>> catalog) {
        this.notes = notes;
        this.catalog = catalog;
    }

    /** To be called whenever the notes are loaded afresh. */
    void restart() {
        untried = 0;
    }

    /** Whether a finder of a tier up to the ceiling changed the notes. */
    boolean advance(Difficulty ceiling) {
        passOnChanges();
        int index = 0;
        for (int tier = 0; tier < TIERS.length && !TIERS[tier].isAbove(ceiling); tier++) {
            for (; index < tierEnds[tier] || builds(tier); index++) {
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

    /** The reason for the last progress, in a recorded solve. */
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
        Reason reason = finders[index].scan(pending[index], 0);
        if (reason == null) {
            pending[index] = 0;
        } else {
            lastReason = reason;
        }
        return notes.hasChanged();
    }

    private void passOnChanges() {
        long changed = notes.takeChanged();
        long placed = notes.takePlaced();
        for (int index = 0; index < untried; index++) {
            Finder.Trigger trigger = finders[index].trigger;
            pending[index] |=
                    trigger == Finder.Trigger.ANY_CHANGE ? changed : trigger == Finder.Trigger.PLACEMENT ? placed : 0;
        }
    }

    /** Builds the tier's next finder that has anything to look at, if there is one. */
    private boolean builds(int tier) {
        if (tier == listedTiers) {
            unbuilt.addAll(catalog.apply(TIERS[listedTiers++]));
            notes.budget().charge(notes.topology.setUpSteps());
        }
        while (tier == listedTiers - 1 && !unbuilt.isEmpty()) {
            Finder finder = unbuilt.element().get();
            unbuilt.remove();
            if (!finder.isIdle()) {
                finders = Arrays.copyOf(finders, finders.length + 1);
                finders[finders.length - 1] = finder;
                pending = Arrays.copyOf(pending, finders.length);
                tierEnds[tier] = finders.length;
                return true;
            }
        }
        return false;
    }
}
