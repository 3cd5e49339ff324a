package dev.ninesix.api.picture;

import dev.ninesix.api.common.BodyExample;
import dev.ninesix.api.common.CacheHeaders;
import dev.ninesix.api.common.DrawingResponse;
import dev.ninesix.api.common.PuzzleResolver;
import dev.ninesix.api.common.SubjectRequest;
import dev.ninesix.api.common.Tags;
import dev.ninesix.api.http.Cost;
import dev.ninesix.api.http.RouteCost;
import dev.ninesix.model.Puzzle;
import dev.ninesix.render.Theme;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

@Path("/puzzles")
@Tag(name = Tags.FILES)
@Produces(MediaType.APPLICATION_JSON)
public class DrawingResource {
    private static final String PURPOSE =
            "The picture as paths, circles and text, so that an app can draw and play any kind of clue, later ones too.";

    private final PuzzleResolver puzzles;

    DrawingResource(PuzzleResolver puzzles) {
        this.puzzles = puzzles;
    }

    @GET
    @Path("/{id}/drawing")
    @RouteCost(Cost.CHEAP)
    @Operation(operationId = "getDrawing", summary = "Get a stored puzzle's drawing as data", description = PURPOSE)
    public Uni<RestResponse<DrawingResponse>> stored(
            @BeanParam ThemeQuery query, @PathParam("id") String id, @Context RoutingContext http) {
        return puzzles.stored(id, http).map(stored -> CacheHeaders.lasting(query.draw(stored.puzzle())));
    }

    @POST
    @Path("/drawing")
    @RouteCost(Cost.CHEAP)
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(operationId = "drawing", summary = "Get a puzzle's drawing as data", description = PURPOSE)
    @BodyExample(name = "a thermo", body = BodyExample.THERMO)
    public Uni<DrawingResponse> sent(
            SubjectRequest request, @BeanParam ThemeQuery query, @Context RoutingContext http) {
        return puzzles.hold(request, http).map(subject -> query.draw(subject.puzzle()));
    }

    @RegisterForReflection
    public record ThemeQuery(
            @QueryParam("theme")
            @Schema(
                    implementation = String.class,
                    enumeration = {"screen", "print", "dark", "contrast"},
                    defaultValue = "screen")
            @Nullable
            Theme theme) {
        DrawingResponse draw(Puzzle puzzle) {
            return DrawingResponse.of(puzzle, Objects.requireNonNullElse(theme, Theme.SCREEN));
        }
    }
}
