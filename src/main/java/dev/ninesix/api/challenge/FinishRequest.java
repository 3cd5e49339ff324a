package dev.ninesix.api.challenge;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.ninesix.api.common.SentBoard;
import dev.ninesix.document.PuzzleDocument;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

@Schema(description = "A board to hand in.")
public record FinishRequest(
        @Schema(description = PuzzleDocument.CELLS, implementation = int[].class) @JsonProperty(required = true)
        SentBoard board) {}
