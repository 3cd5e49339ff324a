package dev.ninesix.logic.hex;

import dev.ninesix.lesson.Step;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Entry;
import dev.ninesix.model.Technique;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One line of reasoning that may cross out candidates. It holds on any notes, so it can be tried again on others. */
sealed interface Argument permits FewPartners, Unpartnered, CrowdedDigit, DeadEnd {
    /**
     * What an argument crossed out.
     *
     * @param telling to be asked only once the notes are back as the argument found them
     */
    record Finding(Technique technique, List<Entry> struck, Function<HexProof, Step> telling) {}

    /** Crosses out what it can; null when it changes nothing. */
    @Nullable
    Finding apply(HexNotes notes, Budget budget);
}
