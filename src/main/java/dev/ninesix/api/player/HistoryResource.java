package dev.ninesix.api.player;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.ninesix.api.common.Cached;
import dev.ninesix.api.common.Checks;
import dev.ninesix.api.common.ListingPolicy;
import dev.ninesix.api.common.PageSize;
import dev.ninesix.api.common.Queries;
import dev.ninesix.api.common.StoredPuzzleResponse;
import dev.ninesix.api.http.Admission;
import dev.ninesix.api.http.Cost;
import dev.ninesix.api.http.RequestMetrics;
import dev.ninesix.api.http.RouteCost;
import dev.ninesix.api.signin.Callers;
import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.challenge.AttemptStatus;
import dev.ninesix.challenge.Histories;
import dev.ninesix.challenge.History;
import dev.ninesix.challenge.NextPuzzles;
import dev.ninesix.challenge.Player;
import dev.ninesix.challenge.Stats;
import dev.ninesix.generate.Order;
import dev.ninesix.library.Cursor;
import dev.ninesix.library.Publisher;
import dev.ninesix.library.StoredPuzzle;
import dev.ninesix.model.Difficulty;
import dev.ninesix.runtime.Database;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.time.Clock;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

@Path("/players")
@Tag(name = PlayerResource.TAG)
@SecurityRequirement(name = Callers.SCHEME)
@Produces(MediaType.APPLICATION_JSON)
public class HistoryResource {
    private final Histories histories;
    private final NextPuzzles next;
    private final Publisher publisher;
    private final ListingPolicy listing;
    private final Callers callers;
    private final Database database;
    private final Clock clock;

    HistoryResource(
            Histories histories,
            NextPuzzles next,
            Publisher publisher,
            ListingPolicy listing,
            Callers callers,
            Database database,
            Clock clock) {
        this.histories = histories;
        this.next = next;
        this.publisher = publisher;
        this.listing = listing;
        this.callers = callers;
        this.database = database;
        this.clock = clock;
    }

    @GET
    @Path("/me/attempts")
    @RouteCost(Cost.CHEAP)
    @Operation(
            operationId = "listAttempts",
            summary = "List the player's attempts",
            description = "The latest start comes first.")
    public Uni<RestResponse<History>> attempts(
            @RestQuery @DefaultValue(Queries.WHOLE) HistoryQuery query, @Context RoutingContext http) {
        return callers.required(http)
                .chain(player -> database.call(() -> histories.page(
                        player, query.status(), query.cursor(), query.page().items(), clock.instant())))
                .map(Cached::never);
    }

    @GET
    @Path("/me/stats")
    @RouteCost(Cost.CHEAP)
    @Operation(operationId = "getStats", summary = "Get the player's streak and times")
    public Uni<RestResponse<Stats>> stats(@Context RoutingContext http) {
        return callers.required(http)
                .chain(player -> database.call(() -> histories.stats(player, clock.instant())))
                .map(Cached::never);
    }

    @GET
    @Path("/me/next")
    @RouteCost(Cost.CHEAP)
    @Operation(
            operationId = "getNextPuzzle",
            summary = "Get a puzzle that the player has not attempted",
            description =
                    "Any listed one that fits, but never a challenge or a mix. When there is none, one is generated. No attempt is started.")
    public Uni<RestResponse<StoredPuzzleResponse>> next(
            @RestQuery @DefaultValue(Queries.WHOLE) NextQuery query, @Context RoutingContext http) {
        PuzzleType type = Objects.requireNonNullElse(query.type(), PuzzleType.CLASSIC);
        Double minutes = query.minutes();
        RequestMetrics.tag(http, type);
        return callers.required(http)
                .chain(player -> database.call(() -> minutes == null
                                ? NextPuzzles.byDifficulty(type, query.difficulty(), query.size())
                                : next.byMinutes(player, type, query.size(), minutes))
                        .chain(order -> unplayed(player, order, http)))
                .map(stored -> Cached.never(StoredPuzzleResponse.of(stored)));
    }

    private Uni<StoredPuzzle> unplayed(Player player, Order order, RoutingContext http) {
        return database.call(() -> next.unplayed(player, order)).chain(stored -> {
            if (stored.isPresent()) {
                return Uni.createFrom().item(stored.get());
            }
            Admission.of(http).tab().payForSearch();
            return publisher.generate(order, null, listing.decide(null, true, http));
        });
    }

    @RegisterForReflection
    public record HistoryQuery(
            @Schema(description = AttemptStatus.KNOWN) @Nullable
            AttemptStatus status,

            @JsonUnwrapped PageSize page,

            @Schema(description = PageSize.CURSOR, implementation = String.class) @Nullable
            Cursor cursor) {}

    @RegisterForReflection
    public record NextQuery(
            @Schema(description = "The default is `classic`.", examples = "classic") @Nullable
            PuzzleType type,

            @Schema(description = "The default is the type's own.") @Nullable
            Difficulty difficulty,

            @Schema(description = "The default is the type's own, unless only another suits `minutes`.") @Nullable
            Integer size,

            @Schema(
                    description =
                            "In place of `difficulty`: how long it should take this player, by their latest times against the predictions. A time out of the type's reach gets the nearest within it.",
                    minimum = "0.1",
                    maximum = "1440")
            @Nullable
            Double minutes) {
        public NextQuery {
            if (minutes != null && difficulty != null) {
                throw Checks.invalid("minutes", "give minutes or a difficulty, not both");
            }
            if (minutes != null && (minutes < 0.1 || minutes > 1440)) {
                throw Checks.invalid("minutes", "minutes is from 0.1 to 1440, not " + minutes);
            }
        }
    }
}
