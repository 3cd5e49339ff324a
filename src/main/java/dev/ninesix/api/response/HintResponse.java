package dev.ninesix.api.response;

import dev.ninesix.document.PuzzleDocument;
import dev.ninesix.model.Geometry;
import dev.ninesix.play.Hint;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

@RegisterForReflection
@Schema(description = "What to clear, or else what to do next.")
public record HintResponse(
        @Schema(description = "The cells to clear so that the board can be finished.")
        List<String> mistakes,

        @Schema(description = "With no mistakes, the fewest and simplest steps that end in one placement.")
        List<StepResponse> steps) {

    public static HintResponse of(Hint hint, Geometry geometry) {
        return new HintResponse(
                PuzzleDocument.names(hint.mistakes(), geometry), StepResponse.of(hint.steps(), geometry));
    }
}
