package dev.ninesix.play;

import dev.ninesix.model.Conflict;
import java.util.List;

/** How a board stands, with the rules that it already breaks. */
public record BoardVerdict(BoardStatus status, List<Conflict> conflicts) {}
