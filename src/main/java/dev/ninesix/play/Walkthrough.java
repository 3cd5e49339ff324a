package dev.ninesix.play;

import dev.ninesix.logic.Step;
import java.util.List;

/** The steps from a board to the full grid. A board that cannot be finished is not solved, and has none. */
public record Walkthrough(boolean solved, List<Step> steps) {}
