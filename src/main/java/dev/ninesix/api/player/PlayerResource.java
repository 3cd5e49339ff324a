package dev.ninesix.api.player;

import dev.ninesix.api.common.OperatorKey;
import dev.ninesix.api.common.RequestChecks;
import dev.ninesix.api.http.Cost;
import dev.ninesix.api.http.RouteCost;
import dev.ninesix.api.signin.Callers;
import dev.ninesix.challenge.NamePolicy;
import dev.ninesix.challenge.Player;
import dev.ninesix.challenge.PlayerRepository;
import dev.ninesix.runtime.Database;
import dev.ninesix.runtime.ProblemException;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import java.util.function.Supplier;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

@Path("/players")
public class PlayerResource {
    private final PlayerRepository players;
    private final NamePolicy names;
    private final Callers callers;
    private final Database database;

    PlayerResource(PlayerRepository players, NamePolicy names, Callers callers, Database database) {
        this.players = players;
        this.names = names;
        this.callers = callers;
        this.database = database;
    }

    @POST
    @RouteCost(Cost.COSTLY)
    @Consumes(MediaType.APPLICATION_JSON)
    public Uni<RestResponse<PlayerRepository.NewPlayer>> createPlayer(PlayerRequest request) {
        String name = names.check(request.name());
        return database.call(() -> players.register(name))
                .map(registration -> RestResponse.ResponseBuilder.create(RestResponse.Status.CREATED, registration)
                        .header(HttpHeaders.LOCATION, "/players/me")
                        .build());
    }

    @GET
    @Path("/me")
    @RouteCost(Cost.CHEAP)
    @SecurityRequirement(name = Callers.SCHEME)
    public Uni<Player> getPlayer(RoutingContext http) {
        return callers.required(http);
    }

    @PATCH
    @Path("/me")
    @RouteCost(Cost.CHEAP)
    @Consumes(MediaType.APPLICATION_JSON)
    @SecurityRequirement(name = Callers.SCHEME)
    public Uni<Player> renamePlayer(Supplier<PlayerRequest> body, RoutingContext http) {
        return callers.asPlayer(
                http, player -> players.rename(player, names.check(body.get().name())));
    }

    @DELETE
    @Path("/me")
    @RouteCost(Cost.CHEAP)
    @SecurityRequirement(name = Callers.SCHEME)
    public Uni<Void> deletePlayer(RoutingContext http) {
        return callers.asPlayer(http, player -> players.remove(player.id())).replaceWithVoid();
    }

    @PATCH
    @Path("/{playerId}")
    @RouteCost(Cost.CHEAP)
    @Consumes(MediaType.APPLICATION_JSON)
    @SecurityRequirement(name = OperatorKey.SCHEME)
    public Uni<PlayerRepository.ModeratedPlayer> moderatePlayer(
            @PathParam("playerId") String id, ModerationRequest request) {
        return database.call(() ->
                        Player.parseId(id).flatMap(known -> players.moderate(known, request.name(), request.hidden())))
                .map(found -> found.orElseThrow(() -> ProblemException.notFound("player with the id", id, "")));
    }

    @DELETE
    @Path("/{playerId}")
    @RouteCost(Cost.CHEAP)
    @SecurityRequirement(name = OperatorKey.SCHEME)
    public Uni<Void> erasePlayer(@PathParam("playerId") String id) {
        return database.call(() -> Player.parseId(id)
                        .filter(players::remove)
                        .orElseThrow(() -> ProblemException.notFound("player with the id", id, "")))
                .replaceWithVoid();
    }

    public record ModerationRequest(
            @Nullable String name, @Nullable Boolean hidden) {
        public ModerationRequest {
            if (name != null) {
                PlayerRequest.check(name);
            }
        }
    }

    public record PlayerRequest(String name) {
        static final int LONGEST_NAME = 32;

        public PlayerRequest {
            check(name);
        }

        static void check(String name) {
            int length = name.codePointCount(0, name.length());
            if (length == 0 || length > LONGEST_NAME) {
                throw RequestChecks.invalid(
                        "name", "a name has 1 to " + LONGEST_NAME + " characters, but this one has " + length);
            }
            for (int point : name.codePoints().toArray()) {
                if (Character.isISOControl(point) || Character.getType(point) == Character.SURROGATE) {
                    throw RequestChecks.invalid(
                            "name",
                            "a name cannot hold U+%04X, which is a control character or half of a surrogate pair"
                                    .formatted(point));
                }
            }
            RequestChecks.legible("name", name, LONGEST_NAME);
        }
    }
}
