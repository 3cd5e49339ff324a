package dev.ninesix.api.challenge;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonRawValue;
import dev.ninesix.api.common.PuzzleResolver;
import dev.ninesix.api.common.SentBoard;
import dev.ninesix.api.common.SentNotes;
import dev.ninesix.api.http.Cost;
import dev.ninesix.api.http.RouteCost;
import dev.ninesix.api.signin.Callers;
import dev.ninesix.challenge.Attempt;
import dev.ninesix.challenge.AttemptResult;
import dev.ninesix.challenge.AttemptService;
import dev.ninesix.challenge.ChallengeSettings;
import dev.ninesix.challenge.Player;
import dev.ninesix.document.Field;
import dev.ninesix.library.StoredPuzzle;
import dev.ninesix.model.Board;
import dev.ninesix.model.Puzzle;
import dev.ninesix.runtime.Database;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.EntityTag;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import java.nio.charset.StandardCharsets;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

@Path("/puzzles")
@SecurityRequirement(name = Callers.SCHEME)
public class AttemptResource {
    private final AttemptService attempts;
    private final Callers callers;
    private final PuzzleResolver puzzles;
    private final Database database;
    private final ChallengeSettings settings;
    private final Clock clock;

    AttemptResource(
            AttemptService attempts,
            Callers callers,
            PuzzleResolver puzzles,
            Database database,
            ChallengeSettings settings,
            Clock clock) {
        this.attempts = attempts;
        this.callers = callers;
        this.puzzles = puzzles;
        this.database = database;
        this.settings = settings;
        this.clock = clock;
    }

    @POST
    @Path("/{id}/attempts")
    @RouteCost(Cost.COSTLY)
    public Uni<RestResponse<AttemptResponse>> startAttempt(@PathParam("id") String id, RoutingContext http) {
        Instant now = clock.instant();
        return shown(id, http, (stored, player) -> attempts.start(stored, player, now));
    }

    @GET
    @Path("/{id}/attempts/me")
    @RouteCost(Cost.CHEAP)
    public Uni<RestResponse<AttemptResponse>> getAttempt(@PathParam("id") String id, RoutingContext http) {
        return shown(id, http, (stored, player) -> attempts.find(stored, player, clock.instant()));
    }

    @PUT
    @Path("/{id}/attempts/me")
    @RouteCost(Cost.CHEAP)
    @Consumes(MediaType.APPLICATION_JSON)
    public Uni<RestResponse<AttemptResponse>> saveAttempt(
            @PathParam("id") String id,
            @HeaderParam(HttpHeaders.IF_MATCH) @Nullable String ifMatch,
            Supplier<ProgressRequest> body,
            RoutingContext http) {
        return shown(id, http, (stored, player) -> {
            Attempt.Progress progress = body.get().on(stored.puzzle());
            return attempts.save(stored, player, progress, seen(ifMatch), clock.instant());
        });
    }

    @DELETE
    @Path("/{id}/attempts/me")
    @RouteCost(Cost.CHEAP)
    public Uni<RestResponse<Void>> restartAttempt(
            @PathParam("id") String id,
            @HeaderParam(HttpHeaders.IF_MATCH) @Nullable String ifMatch,
            RoutingContext http) {
        Instant now = clock.instant();
        return asPlayer(id, http, (stored, player) -> tagOf(attempts.restart(stored, player, seen(ifMatch), now)))
                .map(tag ->
                        RestResponse.ResponseBuilder.<Void>noContent().tag(tag).build());
    }

    @POST
    @Path("/{id}/attempts/me/pause")
    @RouteCost(Cost.CHEAP)
    public Uni<RestResponse<AttemptResponse>> pauseAttempt(@PathParam("id") String id, RoutingContext http) {
        Instant now = clock.instant();
        return shown(id, http, (stored, player) -> attempts.pause(stored, player, now));
    }

    @POST
    @Path("/{id}/attempts/me/resume")
    @RouteCost(Cost.CHEAP)
    public Uni<RestResponse<AttemptResponse>> resumeAttempt(@PathParam("id") String id, RoutingContext http) {
        Instant now = clock.instant();
        return shown(id, http, (stored, player) -> attempts.resume(stored, player, now));
    }

    @POST
    @Path("/{id}/attempts/me/finish")
    @RouteCost(Cost.CHEAP)
    @Consumes(MediaType.APPLICATION_JSON)
    public Uni<AttemptResult> finishAttempt(
            @PathParam("id") String id, Supplier<FinishRequest> body, RoutingContext http) {
        Instant now = clock.instant();
        return asPlayer(id, http, (stored, player) -> {
            Board board = body.get().board().on(stored.puzzle());
            return attempts.finish(stored, player, board, now);
        });
    }

    /** The work runs on a database thread. */
    private <T> Uni<T> asPlayer(String id, RoutingContext http, BiFunction<StoredPuzzle, Player, T> work) {
        return callers.required(http)
                .chain(player ->
                        puzzles.stored(id, http).chain(stored -> database.call(() -> work.apply(stored, player))));
    }

    private Uni<RestResponse<AttemptResponse>> shown(
            String id, RoutingContext http, BiFunction<StoredPuzzle, Player, AttemptService.AttemptView> work) {
        return asPlayer(id, http, (stored, player) -> {
            AttemptService.AttemptView view = work.apply(stored, player);
            AttemptResponse body =
                    AttemptResponse.of(view, stored.puzzle(), clock.instant(), settings.floor(stored.puzzle()));
            return RestResponse.ResponseBuilder.ok(body).tag(tagOf(view)).build();
        });
    }

    private static EntityTag tagOf(AttemptService.AttemptView view) {
        return new EntityTag(Integer.toString(view.attempt().revision()));
    }

    /** A weak tag matches too, since a proxy that compresses a response weakens its tag. */
    private static IntPredicate seen(@Nullable String ifMatch) {
        List<String> tags = List.of(Objects.requireNonNullElse(ifMatch, "*")
                .replaceAll("W/|[\"\\s]", "")
                .split(",", -1));
        return revision -> tags.contains("*") || tags.contains(Integer.toString(revision));
    }

    @JsonIgnoreProperties({
        "startedAt",
        "serverTime",
        "floorMillis",
        "result",
        "status",
        "activeMillis",
        "unrankedReason"
    })
    @Schema
    public record ProgressRequest(
            @Nullable SentBoard board,
            @Nullable SentNotes notes,

            @Schema(type = SchemaType.OBJECT, implementation = Object.class) @Nullable
            Field state) {
        private static final int MOST_STATE_BYTES = 16 * 1024;

        /** Half of a surrogate pair is legal in JSON, but UTF-8 holds it only as an escape. */
        private static final Pattern HALF_PAIR = Pattern.compile("\\p{Cs}");

        Attempt.Progress on(Puzzle puzzle) {
            return new Attempt.Progress(
                    board == null || board.field().isBlank() ? null : board.on(puzzle),
                    notes == null ? null : notes.on(puzzle.geometry()),
                    state == null ? null : json(state));
        }

        private static String json(Field state) {
            String json = HALF_PAIR
                    .matcher(state.json())
                    .replaceAll(
                            half -> "\\\\u" + Integer.toHexString(half.group().charAt(0)));
            state.expect(json.startsWith("{"), "an object");
            int bytes = json.getBytes(StandardCharsets.UTF_8).length;
            if (bytes > MOST_STATE_BYTES) {
                throw state.tooLarge("state may have " + MOST_STATE_BYTES + " bytes, but it has " + bytes);
            }
            return json;
        }
    }

    @Schema
    public record FinishRequest(SentBoard board) {}

    @Schema(name = "Attempt")
    public record AttemptResponse(
            Instant startedAt,
            Instant serverTime,
            long floorMillis,
            List<Integer> board,
            List<List<Integer>> notes,
            @Nullable AttemptResult result,
            String status,
            long activeMillis,

            @Schema(type = SchemaType.OBJECT, implementation = Object.class) @JsonRawValue @Nullable
            String state,

            @Nullable String unrankedReason) {
        static AttemptResponse of(AttemptService.AttemptView view, Puzzle puzzle, Instant now, Duration floor) {
            Attempt attempt = view.attempt();
            return new AttemptResponse(
                    attempt.currentWatch().startedAt(),
                    now.truncatedTo(ChronoUnit.MILLIS),
                    floor.toMillis(),
                    attempt.boardOn(puzzle),
                    attempt.notesOn(puzzle),
                    attempt.result(),
                    attempt.currentWatch().status().slug(),
                    attempt.currentWatch().activeMillis(now),
                    attempt.state(),
                    view.unrankedReason());
        }
    }
}
