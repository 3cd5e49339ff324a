package dev.ninesix.shestoku;

import dev.ninesix.model.Budget;
import dev.ninesix.model.Technique;

/** One line of reasoning that may cross out candidates. It holds on any notes, so it can be tried again on others. */
sealed interface Argument permits FewPartners, PairSupport, CrowdedDigit, ForcingChain {
    Technique technique();

    /** Crosses out what it can, and tells whether that was anything. */
    boolean apply(HexNotes notes, Budget budget);
}
