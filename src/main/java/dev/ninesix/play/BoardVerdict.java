package dev.ninesix.play;

import dev.ninesix.model.Conflicts;

/** How a board stands, with the rules that it already breaks. */
public record BoardVerdict(BoardStatus status, Conflicts conflicts) {}
