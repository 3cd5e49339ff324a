package dev.ninesix.api.player;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.ninesix.api.common.PuzzleResolver;
import dev.ninesix.api.common.RequestBinder;
import dev.ninesix.api.common.RequestChecks;
import dev.ninesix.api.common.SentBoard;
import dev.ninesix.api.http.Admission;
import dev.ninesix.api.http.Cost;
import dev.ninesix.api.http.ProblemMapper;
import dev.ninesix.api.http.RouteCost;
import dev.ninesix.api.signin.Callers;
import dev.ninesix.challenge.AttemptResult;
import dev.ninesix.challenge.AttemptService;
import dev.ninesix.challenge.Player;
import dev.ninesix.document.Field;
import dev.ninesix.library.StoredPuzzle;
import dev.ninesix.model.Board;
import dev.ninesix.model.Fault;
import dev.ninesix.model.Refusal;
import dev.ninesix.runtime.Database;
import dev.ninesix.runtime.Problem;
import dev.ninesix.runtime.ProblemException;
import dev.ninesix.runtime.SearchPool;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.jspecify.annotations.Nullable;

@Path("/players")
public class OfflineSolvesResource {
    private static final int MOST_SOLVES = 100;
    private static final int SOLVES_A_TOKEN = 10;

    /** A device's clock may be this far ahead. A later time is refused. */
    private static final Duration CLOCK_SLACK = Duration.ofHours(1);

    private final AttemptService attempts;
    private final PuzzleResolver puzzles;
    private final RequestBinder binder;
    private final Callers callers;
    private final Database database;
    private final Clock clock;

    OfflineSolvesResource(
            AttemptService attempts,
            PuzzleResolver puzzles,
            RequestBinder binder,
            Callers callers,
            Database database,
            Clock clock) {
        this.attempts = attempts;
        this.puzzles = puzzles;
        this.binder = binder;
        this.callers = callers;
        this.database = database;
        this.clock = clock;
    }

    @POST
    @Path("/me/solves")
    @RouteCost(Cost.COSTLY)
    @Consumes(MediaType.APPLICATION_JSON)
    @SecurityRequirement(name = Callers.SCHEME)
    public Uni<OfflineResults> handInSolves(Supplier<OfflineSolvesRequest> body, RoutingContext http) {
        return callers.required(http)
                .chain(player -> {
                    List<Field> solves = body.get().solves();
                    Admission.of(http).quota().oweForItems(solves.size() / SOLVES_A_TOKEN);
                    return SearchPool.inTurn(solves.size(), i -> outcome(solves.get(i), player, http));
                })
                .map(OfflineResults::new);
    }

    /** A solve that can never be taken must not hold up the rest. Any other failure fails the request, which can be repeated. */
    private Uni<OfflineResult> outcome(Field item, Player player, RoutingContext http) {
        return Uni.createFrom()
                .item(() -> binder.bind(item, OfflineSolveInput.class))
                .chain(solve -> puzzles.stored(
                                solve.puzzleId(), item.get("puzzleId").pointer(), http)
                        .chain(stored -> take(solve, item, stored, player)))
                .map(result -> new OfflineResult(result, null))
                .onFailure(failure -> failure instanceof Refusal
                        || (failure instanceof ProblemException refusal && refusal.problem.status() == 404))
                .recoverWithItem(failure -> new OfflineResult(null, ProblemMapper.of(failure)));
    }

    private Uni<AttemptResult> take(OfflineSolveInput solve, Field item, StoredPuzzle stored, Player player) {
        Board board = solve.board().on(stored.puzzle());
        if (!stored.puzzle().isSolvedBy(board)) {
            throw item.get("board").meaningless("this board does not solve the puzzle");
        }
        Instant now = clock.instant();
        if (solve.finishedAt().isAfter(now.plus(CLOCK_SLACK))) {
            throw item.get("finishedAt").meaningless("finishedAt is still to come; the time now is " + now);
        }
        Instant finishedAt = Collections.min(List.of(solve.finishedAt(), now));
        return database.call(() -> attempts.handIn(stored, player, board, solve.activeMillis(), finishedAt, now));
    }

    @Schema(name = "OfflineSolves")
    public record OfflineSolvesRequest(
            @Schema(implementation = OfflineSolveInput[].class)
            List<Field> solves) {
        public OfflineSolvesRequest {
            if (solves.size() > MOST_SOLVES) {
                throw Fault.TOO_LARGE.at(
                        "/solves",
                        "a request may have " + MOST_SOLVES + " solves, not " + solves.size()
                                + "; send the rest in another");
            }
        }
    }

    @Schema(name = "OfflineSolve")
    public record OfflineSolveInput(String puzzleId, SentBoard board, int activeMillis, Instant finishedAt) {
        private static final Instant EARLIEST = Instant.parse("2000-01-01T00:00:00Z");

        public OfflineSolveInput {
            RequestChecks.range("activeMillis", activeMillis, 0, Integer.MAX_VALUE);
            if (finishedAt.isBefore(EARLIEST)) {
                throw RequestChecks.invalid(
                        "finishedAt", "finishedAt is " + finishedAt + ", so the device's clock was not set");
            }
        }
    }

    public record OfflineResults(List<OfflineResult> items) {}

    public record OfflineResult(
            @JsonUnwrapped @Nullable AttemptResult result,
            @Nullable Problem problem) {}
}
