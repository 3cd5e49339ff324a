package dev.ninesix.api.player;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.ninesix.api.common.BodyExample;
import dev.ninesix.api.common.OperatorKey;
import dev.ninesix.api.common.RequestChecks;
import dev.ninesix.api.common.Tags;
import dev.ninesix.api.http.Cost;
import dev.ninesix.api.http.RouteCost;
import dev.ninesix.api.signin.Callers;
import dev.ninesix.challenge.NamePolicy;
import dev.ninesix.challenge.Player;
import dev.ninesix.challenge.PlayerRepository;
import dev.ninesix.model.Refusal;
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
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import java.util.function.Supplier;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

@Path("/players")
@Tag(
        name = PlayerResource.TAG,
        description =
                "Who attempts puzzles, and what they have played. A player is a name and a token, with no password.")
@Produces(MediaType.APPLICATION_JSON)
public class PlayerResource {
    static final String TAG = "Players";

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
    @Operation(
            summary = "Create a player",
            description = "Keep the token: it is shown this once, and it works from any device.")
    @APIResponse(
            responseCode = "201",
            description = "Created.",
            content = @Content(schema = @Schema(implementation = PlayerRepository.NewPlayer.class)))
    @BodyExample(name = "a new player", body = "{name: Zoë}")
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
    @Operation(summary = "Get the player whose token this is")
    public Uni<Player> getPlayer(@Context RoutingContext http) {
        return callers.required(http);
    }

    @PATCH
    @Path("/me")
    @RouteCost(Cost.CHEAP)
    @Consumes(MediaType.APPLICATION_JSON)
    @SecurityRequirement(name = Callers.SCHEME)
    @Operation(
            summary = "Rename the player whose token this is",
            description = "Leaderboards show the new name at once.")
    @RequestBody(content = @Content(schema = @Schema(implementation = PlayerRequest.class)))
    @BodyExample(name = "a new name", body = "{name: Zoë the Swift}")
    public Uni<Player> renamePlayer(Supplier<PlayerRequest> body, @Context RoutingContext http) {
        return callers.required(http)
                .chain(player -> database.call(
                        () -> players.rename(player, names.check(body.get().name()))));
    }

    @DELETE
    @Path("/me")
    @RouteCost(Cost.CHEAP)
    @Produces(MediaType.WILDCARD)
    @SecurityRequirement(name = Callers.SCHEME)
    @Operation(
            summary = "Delete the player whose token this is",
            description = "Their attempts and their times go too, and those behind them move up.")
    @APIResponse(responseCode = "204", description = "Deleted.")
    public Uni<Void> deletePlayer(@Context RoutingContext http) {
        return callers.required(http)
                .call(player -> database.call(() -> players.remove(player.id())))
                .replaceWithVoid();
    }

    @PATCH
    @Path("/{playerId}")
    @RouteCost(Cost.CHEAP)
    @Consumes(MediaType.APPLICATION_JSON)
    @Tag(name = Tags.OPERATOR)
    @SecurityRequirement(name = OperatorKey.SCHEME)
    @Operation(
            summary = "Rename or hide a player",
            description =
                    "A hidden player's times leave every leaderboard until they are shown again, and new ones are not ranked.")
    @BodyExample(name = "rename and hide", body = "{name: Player, hidden: true}")
    public Uni<PlayerRepository.ModeratedPlayer> moderatePlayer(
            @PathParam("playerId") String id, ModerationRequest request) {
        return database.call(() ->
                        Player.parseId(id).flatMap(known -> players.moderate(known, request.name(), request.hidden())))
                .map(found -> found.orElseThrow(() -> noSuchPlayer(id)));
    }

    @DELETE
    @Path("/{playerId}")
    @RouteCost(Cost.CHEAP)
    @Produces(MediaType.WILDCARD)
    @Tag(name = Tags.OPERATOR)
    @SecurityRequirement(name = OperatorKey.SCHEME)
    @Operation(summary = "Erase a player", description = "All that is stored of them goes.")
    @APIResponse(responseCode = "204", description = "Erased.")
    public Uni<Void> erasePlayer(@PathParam("playerId") String id) {
        return database.call(() -> Player.parseId(id).filter(players::remove).orElseThrow(() -> noSuchPlayer(id)))
                .replaceWithVoid();
    }

    private static ProblemException noSuchPlayer(String id) {
        return new ProblemException(404, "not-found", "there is no player with the id " + Refusal.quote(id));
    }

    @Schema(description = "What is left out stays as it was.")
    public record ModerationRequest(
            @Schema(minLength = 1, maxLength = PlayerRequest.LONGEST_NAME) @Nullable
            String name,

            @Nullable Boolean hidden) {
        public ModerationRequest {
            if (name != null) {
                PlayerRequest.check(name);
            }
        }
    }

    @Schema(description = "What a player is called.")
    public record PlayerRequest(
            @Schema(
                    description =
                            "In any script, and need not be unique. It must be visible, with no control characters and no bidirectional override.",
                    minLength = 1,
                    maxLength = LONGEST_NAME)
            @JsonProperty(required = true)
            String name) {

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
