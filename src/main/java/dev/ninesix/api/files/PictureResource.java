package dev.ninesix.api.files;

import dev.ninesix.api.common.CacheHeaders;
import dev.ninesix.api.common.DrawingResponse;
import dev.ninesix.api.common.Feedback;
import dev.ninesix.api.common.GivesHelp;
import dev.ninesix.api.common.HelpGate;
import dev.ninesix.api.common.PuzzleRequest;
import dev.ninesix.api.common.PuzzleRequest.SubjectRequest;
import dev.ninesix.api.common.PuzzleResolver;
import dev.ninesix.api.common.RequestChecks;
import dev.ninesix.api.common.SentBoard;
import dev.ninesix.api.common.SentNotes;
import dev.ninesix.api.http.Cost;
import dev.ninesix.api.http.LanguageChooser;
import dev.ninesix.api.http.RouteCost;
import dev.ninesix.library.Provenance;
import dev.ninesix.library.StoredPuzzle;
import dev.ninesix.model.Board;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Puzzle;
import dev.ninesix.render.Picture;
import dev.ninesix.render.Theme;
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
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

@Path("/puzzles")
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
    public Uni<RestResponse<String>> getImage(
            @BeanParam ImageQuery query, @PathParam("id") String id, RoutingContext http) {
        boolean solved = Boolean.TRUE.equals(query.solution());
        return puzzles.stored(id, http)
                .chain(stored ->
                        help.give(solved, stored, http, Uni.createFrom().item(stored)))
                .map(stored -> {
                    Board entries = solved ? stored.solution() : stored.puzzle().givens();
                    Picture.Style style = query.style().styleFor(stored, http);
                    String svg = new Picture(stored.puzzle(), entries, List.of(), List.of(), style).toSvg();
                    return inert(CacheHeaders.file(HelpGate.cacheControl(solved, stored), svg, SVG));
                });
    }

    @POST
    @Path("/render")
    @RouteCost(Cost.CHEAP)
    @Consumes(MediaType.APPLICATION_JSON)
    public Uni<RestResponse<String>> render(RenderRequest request, @BeanParam StyleQuery style, RoutingContext http) {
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
                    new Picture(puzzle, board, notes, blamed, style.styleFor(subject.stored(), http)).toSvg(),
                    SVG));
        });
    }

    @GET
    @Path("/{id}/drawing")
    @RouteCost(Cost.CHEAP)
    @Produces(MediaType.APPLICATION_JSON)
    public Uni<RestResponse<DrawingResponse>> getDrawing(
            @BeanParam ThemeQuery query, @PathParam("id") String id, RoutingContext http) {
        return puzzles.stored(id, http).map(stored -> CacheHeaders.lasting(query.draw(stored.puzzle(), http)));
    }

    @POST
    @Path("/drawing")
    @RouteCost(Cost.CHEAP)
    @Produces(MediaType.APPLICATION_JSON)
    @Consumes(MediaType.APPLICATION_JSON)
    public Uni<DrawingResponse> drawing(SubjectRequest request, @BeanParam ThemeQuery query, RoutingContext http) {
        return puzzles.hold(request, http).map(subject -> query.draw(subject.puzzle(), http));
    }

    /** A browser that opens the picture by itself runs nothing in it and loads nothing for it. */
    private static RestResponse<String> inert(RestResponse.ResponseBuilder<String> picture) {
        return picture.header("Content-Security-Policy", "default-src 'none'").build();
    }

    public record ImageQuery(
            @QueryParam("solution") @Nullable Boolean solution,
            @BeanParam StyleQuery style) {}

    public record ThemeQuery(@QueryParam("theme") @Nullable Theme theme) {
        DrawingResponse draw(Puzzle puzzle, RoutingContext http) {
            return DrawingResponse.of(
                    puzzle, Objects.requireNonNullElse(theme, Theme.SCREEN), LanguageChooser.of(http));
        }
    }

    public record RenderRequest(
            @Nullable Puzzle puzzle,
            @Nullable String puzzleId,
            @Nullable SentBoard board,
            @Nullable Feedback feedback,
            @Nullable SentNotes notes)
            implements PuzzleRequest {}

    /** How a picture is to look. */
    public record StyleQuery(
            @QueryParam("theme") @Nullable Theme theme,
            @QueryParam("pool") @Nullable Boolean pool,
            @QueryParam("rules") @Nullable Boolean rules,
            @QueryParam("title") @Nullable String title,
            @QueryParam("labels") @Nullable Boolean labels) {
        private static final int LONGEST_TITLE = 100;

        public StyleQuery {
            RequestChecks.storable("title", title, LONGEST_TITLE);
        }

        Picture.Style styleFor(@Nullable StoredPuzzle stored, RoutingContext http) {
            return new Picture.Style(
                    Objects.requireNonNullElse(theme, Theme.SCREEN),
                    Objects.requireNonNullElse(pool, theme == Theme.PRINT),
                    Objects.requireNonNullElse(rules, true),
                    title == null ? credit(stored) : title,
                    Boolean.TRUE.equals(labels),
                    LanguageChooser.of(http));
        }

        public static @Nullable String credit(@Nullable StoredPuzzle stored) {
            Provenance.Handmade set =
                    stored == null ? null : stored.provenance().credit();
            if (set == null) {
                return null;
            }
            String credit = Stream.of(set.title(), set.author())
                    .filter(Objects::nonNull)
                    .collect(Collectors.joining(" · "));
            return credit.isEmpty() ? null : credit;
        }
    }
}
