package dev.ninesix.api.teaching;

import dev.ninesix.document.PuzzleDocument;
import dev.ninesix.language.Language;
import dev.ninesix.model.Geometry;
import dev.ninesix.play.Hint;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

@Schema(description = "What to clear, or else what to do next.")
public record HintResponse(
        @Schema(description = "The cells to clear so that the board can be finished.")
        List<String> mistakes,

        @Schema(
                description =
                        "With no mistakes, the steps that end in one placement or, with notes, the next one step.")
        List<StepResponse> steps,

        @Schema(description = "The cells whose notes have lost the right value. With any, there are no steps.")
        List<String> noteMistakes,

        @Schema(description = "Two sentences to show before the steps: where to look, then what to look for.")
        List<String> nudges) {

    public static HintResponse of(Hint hint, Geometry geometry) {
        return new HintResponse(
                PuzzleDocument.names(hint.mistakes(), geometry),
                StepResponse.of(hint.steps(), geometry),
                PuzzleDocument.names(hint.noteMistakes(), geometry),
                Language.ENGLISH.sentences(hint.nudges()));
    }
}
