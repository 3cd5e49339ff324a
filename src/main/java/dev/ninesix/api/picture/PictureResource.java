package dev.ninesix.api.picture;

import dev.ninesix.api.common.BodyExample;
import dev.ninesix.api.common.CacheHeaders;
import dev.ninesix.api.common.Feedback;
import dev.ninesix.api.common.GivesHelp;
import dev.ninesix.api.common.HelpGate;
import dev.ninesix.api.common.PuzzleResolver;
import dev.ninesix.api.common.Tags;
import dev.ninesix.api.http.Cost;
import dev.ninesix.api.http.RouteCost;
import dev.ninesix.model.Board;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Puzzle;
import dev.ninesix.render.Picture;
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
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

@Path("/puzzles")
@Tag(name = Tags.FILES)
@Produces(MediaType.WILDCARD)
public class PictureResource {
    private static final String SVG = "image/svg+xml";

    private final PuzzleResolver puzzles;

    private final HelpGate help;

    PictureResource(PuzzleResolver puzzles, HelpGate help) {
        this.help = help;

        this.puzzles = puzzles;
    }

    @GET
    @Path("/{id}/image.svg")
    @RouteCost(Cost.CHEAP)
    @GivesHelp
    @Operation(operationId = "getImage", summary = "Draw a stored puzzle")
    @APIResponse(
            responseCode = "200",
            description = "The picture.",
            content = @Content(mediaType = SVG, schema = @Schema(type = SchemaType.STRING)))
    public Uni<RestResponse<String>> image(
            @BeanParam ImageQuery query, @PathParam("id") String id, @Context RoutingContext http) {
        boolean solved = Boolean.TRUE.equals(query.solution());
        return puzzles.stored(id, http)
                .chain(stored ->
                        help.give(solved, stored, http, Uni.createFrom().item(stored)))
                .map(stored -> {
                    Board entries = solved ? stored.solution() : stored.puzzle().givens();
                    String svg = new Picture(
                                    stored.puzzle(),
                                    entries,
                                    List.of(),
                                    List.of(),
                                    query.style().styleFor(stored))
                            .toSvg();
                    return inert(CacheHeaders.file(HelpGate.cacheControl(solved, stored), svg, SVG));
                });
    }

    @POST
    @Path("/render")
    @RouteCost(Cost.CHEAP)
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(
            operationId = "render",
            summary = "Draw a puzzle or a board",
            description = "The cells that `conflicts` would blame are marked.")
    @APIResponse(
            responseCode = "200",
            description = "The picture.",
            content = @Content(mediaType = SVG, schema = @Schema(type = SchemaType.STRING)))
    @BodyExample(
            name = "a board with a conflict",
            body =
                    "{puzzle: {type: anti-knight, size: 4, givens: [1,0,0,0, 0,0,0,0, 0,0,0,0, 0,0,0,2]}, board: [0,2,0,0, 0,0,1,0, 0,0,0,0, 0,0,0,0]}")
    public Uni<RestResponse<String>> render(
            RenderRequest request, @BeanParam StyleQuery style, @Context RoutingContext http) {
        return puzzles.hold(request, http).map(subject -> {
            Puzzle puzzle = subject.puzzle();
            Board board = subject.board();
            List<Cell> blamed = Feedback.isDue(request.feedback(), puzzle, board)
                    ? puzzle.conflicts(board).blamed()
                    : List.of();
            List<List<Integer>> notes =
                    request.notes() == null ? List.of() : request.notes().on(puzzle.geometry());
            return inert(CacheHeaders.file(
                    CacheHeaders.NEVER,
                    new Picture(puzzle, board, notes, blamed, style.styleFor(subject.stored())).toSvg(),
                    SVG));
        });
    }

    /** A browser that opens the picture by itself runs nothing in it and loads nothing for it. */
    private static RestResponse<String> inert(RestResponse.ResponseBuilder<String> picture) {
        return picture.header("Content-Security-Policy", "default-src 'none'").build();
    }

    @RegisterForReflection
    public record ImageQuery(
            @QueryParam("solution") @Schema(description = "Fills in the solution.", defaultValue = "false") @Nullable
            Boolean solution,

            @BeanParam StyleQuery style) {}
}
