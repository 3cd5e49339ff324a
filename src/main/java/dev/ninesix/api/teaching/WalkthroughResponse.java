package dev.ninesix.api.teaching;

import dev.ninesix.model.Geometry;
import dev.ninesix.play.Walkthrough;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

@Schema(description = "Every step from the board to the full grid.")
public record WalkthroughResponse(
        @Schema(description = "False when the board cannot be finished within the notes.")
        boolean solved,

        List<StepResponse> steps) {

    public static WalkthroughResponse of(Walkthrough walkthrough, Geometry geometry) {
        return new WalkthroughResponse(walkthrough.solved(), StepResponse.of(walkthrough.steps(), geometry));
    }
}
