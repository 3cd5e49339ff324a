package dev.ninesix.api.files;

import dev.ninesix.document.PuzzleDocument;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** Only describes the response: {@link ImportResource} streams it, so that the puzzles are never in memory together. */
@RegisterForReflection
public record ImportResponse(
        @Schema(description = "In the file's order. They are neither verified nor stored.")
        List<PuzzleDocument> puzzles,

        @Schema(description = "What was left out or assumed, each with its line.")
        List<String> warnings) {}
