package dev.ninesix.api.challenge;

import dev.ninesix.api.common.BodyExample;
import dev.ninesix.api.common.PuzzleResolver;
import dev.ninesix.api.http.Cost;
import dev.ninesix.api.http.RouteCost;
import dev.ninesix.api.signin.Callers;
import dev.ninesix.challenge.Attempt;
import dev.ninesix.challenge.AttemptResult;
import dev.ninesix.challenge.AttemptService;
import dev.ninesix.challenge.ChallengeSettings;
import dev.ninesix.challenge.Player;
import dev.ninesix.library.StoredPuzzle;
import dev.ninesix.model.Board;
import dev.ninesix.model.Puzzle;
import dev.ninesix.runtime.Database;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.time.Clock;
import java.time.Instant;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/puzzles")
@Tag(name = ChallengeResource.TAG)
@SecurityRequirement(name = Callers.SCHEME)
@Produces(MediaType.APPLICATION_JSON)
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
    @Operation(
            operationId = "startAttempt",
            summary = "Start the clock",
            description = "A player has one attempt at a stored puzzle, so a repeat returns the same start.")
    public Uni<AttemptResponse> start(@PathParam("id") String id, @Context RoutingContext http) {
        Instant now = clock.instant();
        return asPlayer(id, http, (stored, player) -> shown(stored, attempts.start(stored, player, now)));
    }

    @GET
    @Path("/{id}/attempts/me")
    @RouteCost(Cost.CHEAP)
    @Operation(
            operationId = "getAttempt",
            summary = "Get an attempt",
            description = "What was last saved, from any device.")
    public Uni<AttemptResponse> get(@PathParam("id") String id, @Context RoutingContext http) {
        return asPlayer(id, http, (stored, player) -> shown(stored, attempts.find(stored, player)));
    }

    @PUT
    @Path("/{id}/attempts/me")
    @RouteCost(Cost.CHEAP)
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(
            operationId = "saveAttempt",
            summary = "Save the board and the notes",
            description = "What is left out stays as it was. Once the attempt is solved this is a 409.")
    @RequestBody(content = @Content(schema = @Schema(implementation = ProgressRequest.class)))
    @BodyExample(
            name = "progress on a 4x4",
            body =
                    "{board: [1,0,0,4, 3,4,1,2, 2,1,4,3, 4,3,2,1], notes: [[],[2,3],[2,3],[], [],[],[],[], [],[],[],[], [],[],[],[]]}")
    public Uni<AttemptResponse> save(
            @PathParam("id") String id, Supplier<ProgressRequest> body, @Context RoutingContext http) {
        return asPlayer(id, http, (stored, player) -> {
            ProgressRequest progress = body.get();
            Puzzle puzzle = stored.puzzle();
            return shown(
                    stored,
                    attempts.save(stored, player, progress.boardOn(puzzle), progress.notesOn(puzzle.geometry())));
        });
    }

    @POST
    @Path("/{id}/attempts/me/pause")
    @RouteCost(Cost.CHEAP)
    @Operation(
            operationId = "pauseAttempt",
            summary = "Pause an attempt",
            description =
                    "Stops `activeMillis`, but not the clock that ranks use. One that is paused or solved stays as it is.")
    public Uni<AttemptResponse> pause(@PathParam("id") String id, @Context RoutingContext http) {
        Instant now = clock.instant();
        return asPlayer(id, http, (stored, player) -> shown(stored, attempts.pause(stored, player, now)));
    }

    @POST
    @Path("/{id}/attempts/me/resume")
    @RouteCost(Cost.CHEAP)
    @Operation(
            operationId = "resumeAttempt",
            summary = "Resume a paused attempt",
            description = "One that is not paused stays as it is.")
    public Uni<AttemptResponse> resume(@PathParam("id") String id, @Context RoutingContext http) {
        Instant now = clock.instant();
        return asPlayer(id, http, (stored, player) -> shown(stored, attempts.resume(stored, player, now)));
    }

    @POST
    @Path("/{id}/attempts/me/finish")
    @RouteCost(Cost.CHEAP)
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(
            operationId = "finishAttempt",
            summary = "Hand in a board",
            description =
                    "A wrong board leaves the clock running. Once one has solved the puzzle, a repeat returns that first result.")
    @RequestBody(content = @Content(schema = @Schema(implementation = FinishRequest.class)))
    @BodyExample(name = "a 4x4", body = "{board: [1,2,3,4, 3,4,1,2, 2,1,4,3, 4,3,2,1]}")
    public Uni<AttemptResult> finish(
            @PathParam("id") String id, Supplier<FinishRequest> body, @Context RoutingContext http) {
        Instant now = clock.instant();
        return asPlayer(id, http, (stored, player) -> {
            Board board = body.get().board().on(stored.puzzle());
            return attempts.finish(stored, player, board, now);
        });
    }

    /** The work runs on a database thread. Its answer is one player's own, and no cache may keep it. */
    private <T> Uni<T> asPlayer(String id, RoutingContext http, BiFunction<StoredPuzzle, Player, T> work) {
        return callers.required(http)
                .chain(player ->
                        puzzles.stored(id, http).chain(stored -> database.call(() -> work.apply(stored, player))));
    }

    private AttemptResponse shown(StoredPuzzle stored, Attempt attempt) {
        return AttemptResponse.of(attempt, stored.puzzle(), clock.instant(), settings.floor(stored.puzzle()));
    }
}
