package dev.ninesix.api.teaching;

import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

@Schema(description = "A player's pencil marks.")
public record CandidatesResponse(
        @Schema(description = "For each cell, the values that the mode leaves, ascending. A filled cell has none.")
        List<List<Integer>> candidates) {}
