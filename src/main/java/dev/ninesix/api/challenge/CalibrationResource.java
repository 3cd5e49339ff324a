package dev.ninesix.api.challenge;

import dev.ninesix.api.common.OperatorKey;
import dev.ninesix.api.common.Tags;
import dev.ninesix.api.http.Cost;
import dev.ninesix.api.http.RouteCost;
import dev.ninesix.challenge.PuzzleStatsRepository;
import dev.ninesix.runtime.Database;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/calibration")
@Tag(
        name = Tags.OPERATOR,
        description = "What needs the operator's key: coming challenges, moderation and players' times.")
@Produces(MediaType.APPLICATION_JSON)
public class CalibrationResource {
    private final PuzzleStatsRepository stats;
    private final Database database;

    CalibrationResource(PuzzleStatsRepository stats, Database database) {
        this.stats = stats;
        this.database = database;
    }

    @GET
    @RouteCost(Cost.COSTLY)
    @SecurityRequirement(name = OperatorKey.SCHEME)
    @Operation(
            summary = "Compare players' times with the predicted ones",
            description = "Solves that used help, were started again or were too fast are left out.")
    public Uni<Calibration> getCalibration() {
        return database.call(stats::calibration).map(Calibration::new);
    }

    @Schema(description = "An item for each type, size and difficulty that has been solved.")
    public record Calibration(List<PuzzleStatsRepository.CalibrationItem> items) {}
}
