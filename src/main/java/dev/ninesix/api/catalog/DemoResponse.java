package dev.ninesix.api.catalog;

import dev.ninesix.api.teaching.StepResponse;
import dev.ninesix.catalog.Demo;
import dev.ninesix.document.PuzzleDocument;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

@Schema(description = "A short lesson that shows a type's own rule at work.")
public record DemoResponse(PuzzleDocument puzzle, List<StepResponse> steps) {

    public static DemoResponse of(Demo demo) {
        return new DemoResponse(
                PuzzleDocument.of(demo.puzzle()),
                StepResponse.of(demo.steps(), demo.puzzle().geometry()));
    }
}
