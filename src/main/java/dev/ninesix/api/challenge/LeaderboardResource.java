package dev.ninesix.api.challenge;

import dev.ninesix.api.common.OperatorKey;
import dev.ninesix.api.common.PageQuery;
import dev.ninesix.api.common.PuzzleResolver;
import dev.ninesix.api.common.RequestChecks;
import dev.ninesix.api.http.Cost;
import dev.ninesix.api.http.RouteCost;
import dev.ninesix.api.signin.Callers;
import dev.ninesix.challenge.AttemptService;
import dev.ninesix.challenge.LeaderboardRepository;
import dev.ninesix.challenge.LeaderboardRepository.Leaderboard;
import dev.ninesix.challenge.Player;
import dev.ninesix.challenge.PuzzleStatsRepository;
import dev.ninesix.model.Fault;
import dev.ninesix.model.Refusal;
import dev.ninesix.runtime.Database;
import dev.ninesix.runtime.ProblemException;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirementsSet;
import org.jboss.resteasy.reactive.Separator;
import org.jspecify.annotations.Nullable;

@Path("/puzzles")
public class LeaderboardResource {
    private final LeaderboardRepository leaderboards;
    private final AttemptService attempts;
    private final PuzzleStatsRepository stats;
    private final Callers callers;
    private final PuzzleResolver puzzles;
    private final Database database;

    LeaderboardResource(
            LeaderboardRepository leaderboards,
            AttemptService attempts,
            PuzzleStatsRepository stats,
            Callers callers,
            PuzzleResolver puzzles,
            Database database) {
        this.leaderboards = leaderboards;
        this.attempts = attempts;
        this.stats = stats;
        this.callers = callers;
        this.puzzles = puzzles;
        this.database = database;
    }

    @GET
    @Path("/{id}/leaderboard")
    @RouteCost(Cost.CHEAP)
    @SecurityRequirementsSet
    @SecurityRequirementsSet(@SecurityRequirement(name = Callers.SCHEME))
    public Uni<Leaderboard> getLeaderboard(
            @BeanParam LeaderboardQuery query, @PathParam("id") String id, RoutingContext http) {
        LeaderboardRepository.LeaderboardFilter filter = query.filter();
        Uni<Optional<Player>> caller = filter.aroundViewer()
                ? callers.required(http, "around=me is for a player").map(Optional::of)
                : callers.optional(http);
        return caller.chain(viewer -> puzzles.stored(id, http)
                .chain(stored -> database.call(() -> leaderboards.page(stored, filter, viewer.orElse(null)))));
    }

    @GET
    @Path("/{id}/stats")
    @RouteCost(Cost.CHEAP)
    public Uni<PuzzleStatsRepository.PuzzleStats> getPuzzleStats(@PathParam("id") String id, RoutingContext http) {
        return puzzles.stored(id, http).chain(stored -> database.call(() -> stats.of(stored)));
    }

    @DELETE
    @Path("/{id}/leaderboard/{playerId}")
    @RouteCost(Cost.CHEAP)
    @SecurityRequirement(name = OperatorKey.SCHEME)
    public Uni<Void> removeTime(
            @PathParam("id") String id, @PathParam("playerId") String playerId, RoutingContext http) {
        return puzzles.stored(id, http)
                .chain(stored -> database.call(
                        () -> Player.parseId(playerId).filter(player -> attempts.removeTime(stored, player))))
                .map(removed -> removed.orElseThrow(() -> new ProblemException(
                        404, "not-found", "this leaderboard has no time of the player " + Refusal.quote(playerId))))
                .replaceWithVoid();
    }

    public record LeaderboardQuery(
            @BeanParam PageQuery page,
            @QueryParam("around") @Nullable String around,
            @QueryParam("players") @Separator(",") List<String> players) {
        private static final int MOST_PLAYERS = 200;

        LeaderboardRepository.LeaderboardFilter filter() {
            if (around != null && !around.equalsIgnoreCase("me")) {
                throw Fault.UNREADABLE_REQUEST.at(
                        "/around", "around takes only me, but it is " + Refusal.quote(around));
            }
            if (around != null && page.cursor() != null) {
                throw RequestChecks.invalid("around", "send around or a cursor, not both");
            }
            if (players.size() > MOST_PLAYERS) {
                throw Fault.TOO_LARGE.at(
                        "/players", "players may name " + MOST_PLAYERS + " players, not " + players.size());
            }
            List<UUID> ids = players.stream()
                    .map(id -> Player.parseId(id)
                            .orElseThrow(() -> Fault.UNREADABLE_REQUEST.at(
                                    "/players", Refusal.quote(id) + " is not the id of a player")))
                    .toList();
            return new LeaderboardRepository.LeaderboardFilter(page.after(), around != null, ids, page.items());
        }
    }
}
