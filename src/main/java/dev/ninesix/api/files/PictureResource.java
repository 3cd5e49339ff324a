package dev.ninesix.api.files;

import dev.ninesix.api.Subject;
import dev.ninesix.api.Subjects;
import dev.ninesix.api.request.FeedbackRequest;
import dev.ninesix.api.request.Inputs;
import dev.ninesix.document.Field;
import dev.ninesix.library.Provenance;
import dev.ninesix.library.StoredPuzzle;
import dev.ninesix.model.Board;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Puzzle;
import dev.ninesix.render.Picture;
import dev.ninesix.render.Theme;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.UriInfo;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.ParameterIn;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.ExampleObject;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

@Path("/puzzles")
@Tag(name = Downloads.TAG)
@Produces(MediaType.WILDCARD)
public class PictureResource {
    private static final String SVG = "image/svg+xml";
    private static final int LONGEST_TITLE = 100;
    private static final String THEME = "`print` tells every clue apart without colour.";
    private static final String POOL = "Lists a Shestoku's numbers under it. The default is true in print only.";
    private static final String RULES = "States under the board the rules that the drawing does not.";
    private static final String TITLE = "A heading above the board. The default is a setter's title and name.";
    private static final String BOARD = """
            {"puzzle": {"type": "anti-knight", "size": 4, "givens": [1,0,0,0, 0,0,0,0, 0,0,0,0, 0,0,0,2]},
             "board": [0,2,0,0, 0,0,1,0, 0,0,0,0, 0,0,0,0]}""";

    private final Inputs inputs;
    private final Subjects subjects;

    PictureResource(Inputs inputs, Subjects subjects) {
        this.inputs = inputs;
        this.subjects = subjects;
    }

    @GET
    @Path("/{id}/image.svg")
    @Operation(operationId = "getImage", summary = "Draw a stored puzzle")
    @Parameter(
            name = "solution",
            in = ParameterIn.QUERY,
            description = "Fills in the solution.",
            schema = @Schema(type = SchemaType.BOOLEAN, defaultValue = "false"))
    @Parameter(
            name = "theme",
            in = ParameterIn.QUERY,
            description = THEME,
            schema =
                    @Schema(
                            type = SchemaType.STRING,
                            enumeration = {"screen", "print"},
                            defaultValue = "screen"))
    @Parameter(name = "pool", in = ParameterIn.QUERY, description = POOL, schema = @Schema(type = SchemaType.BOOLEAN))
    @Parameter(
            name = "rules",
            in = ParameterIn.QUERY,
            description = RULES,
            schema = @Schema(type = SchemaType.BOOLEAN, defaultValue = "true"))
    @Parameter(
            name = "title",
            in = ParameterIn.QUERY,
            description = TITLE,
            schema = @Schema(type = SchemaType.STRING, maxLength = LONGEST_TITLE))
    @APIResponse(
            responseCode = "200",
            description = "The picture.",
            content = @Content(mediaType = SVG, schema = @Schema(type = SchemaType.STRING)))
    public Uni<RestResponse<String>> image(@PathParam("id") String id, UriInfo uri, @Context RoutingContext http) {
        Field query = Inputs.query(uri, List.of("solution", "theme", "pool", "rules", "title"));
        boolean solved = query.get("solution").orElse(Field::bool, false);
        Picture.Style style = style(query);
        return subjects.stored(id, http)
                .call(stored -> solved
                        ? subjects.beforeSpoiling(stored, http)
                        : Uni.createFrom().voidItem())
                .map(stored -> {
                    Board entries = solved ? stored.solution() : stored.puzzle().givens();
                    String svg = new Picture(stored.puzzle(), entries, List.of(), credited(style, stored)).toSvg();
                    boolean forOneCaller = solved && stored.challenge().isPresent();
                    return inert(forOneCaller ? Downloads.uncached(svg, SVG) : Downloads.lasting(svg, SVG, http));
                });
    }

    @POST
    @Path("/render")
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(
            operationId = "render",
            summary = "Draw a puzzle or a board",
            description = "The cells that `conflicts` would blame are marked.")
    @RequestBody(
            content =
                    @Content(
                            schema = @Schema(ref = "RenderRequest"),
                            examples = @ExampleObject(name = "a board with a conflict", value = BOARD)))
    @Parameter(
            name = "theme",
            in = ParameterIn.QUERY,
            description = THEME,
            schema =
                    @Schema(
                            type = SchemaType.STRING,
                            enumeration = {"screen", "print"},
                            defaultValue = "screen"))
    @Parameter(name = "pool", in = ParameterIn.QUERY, description = POOL, schema = @Schema(type = SchemaType.BOOLEAN))
    @Parameter(
            name = "rules",
            in = ParameterIn.QUERY,
            description = RULES,
            schema = @Schema(type = SchemaType.BOOLEAN, defaultValue = "true"))
    @Parameter(
            name = "title",
            in = ParameterIn.QUERY,
            description = TITLE,
            schema = @Schema(type = SchemaType.STRING, maxLength = LONGEST_TITLE))
    @APIResponse(
            responseCode = "200",
            description = "The picture.",
            content = @Content(mediaType = SVG, schema = @Schema(type = SchemaType.STRING)))
    public Uni<RestResponse<String>> render(byte[] body, UriInfo uri, @Context RoutingContext http) {
        Picture.Style style = style(Inputs.query(uri, List.of("theme", "pool", "rules", "title")));
        FeedbackRequest request = FeedbackRequest.read(body, inputs);
        return subjects.resolve(request.puzzle(), http)
                .map(subject -> inert(Downloads.uncached(draw(request, subject, style), SVG)));
    }

    private static String draw(FeedbackRequest request, Subject subject, Picture.Style style) {
        Puzzle puzzle = subject.puzzle();
        Board board = request.board().on(puzzle);
        List<Cell> blamed =
                request.judges(puzzle, board) ? puzzle.conflicts(board).blamed() : List.of();
        return new Picture(puzzle, board, blamed, credited(style, subject.stored())).toSvg();
    }

    private static Picture.Style style(Field query) {
        Theme theme = query.get("theme").orElse(name -> name.constant(Theme.class), Theme.SCREEN);
        return new Picture.Style(
                theme,
                query.get("pool").orElse(Field::bool, theme == Theme.PRINT),
                query.get("rules").orElse(Field::bool, true),
                query.get("title").optional(title -> Inputs.storable(title, title.text(), LONGEST_TITLE)));
    }

    private static Picture.Style credited(Picture.Style style, @Nullable StoredPuzzle stored) {
        if (style.heading() != null || stored == null || !(stored.provenance() instanceof Provenance.Handmade set)) {
            return style;
        }
        String heading =
                Stream.of(set.title(), set.author()).filter(Objects::nonNull).collect(Collectors.joining(" · "));
        return new Picture.Style(style.theme(), style.pool(), style.rules(), heading.isEmpty() ? null : heading);
    }

    /** A browser that opens the picture by itself runs nothing in it and loads nothing for it. */
    private static RestResponse<String> inert(RestResponse.ResponseBuilder<String> picture) {
        return picture.header("Content-Security-Policy", "default-src 'none'").build();
    }
}
