package dev.ninesix.logic.hex;

import dev.ninesix.logic.Step;
import dev.ninesix.model.Budget;
import org.jspecify.annotations.Nullable;

/** One line of reasoning that may cross out candidates. It holds on any notes, so it can be tried again on others. */
sealed interface Argument permits FewPartners, Unpartnered, CrowdedDigit, DeadEnd {

    /** Crosses out what it can, and says why; null when it changes nothing. */
    @Nullable
    Step apply(HexNotes notes, Budget budget);
}
