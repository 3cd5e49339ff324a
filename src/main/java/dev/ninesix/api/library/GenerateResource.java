package dev.ninesix.api.library;

import dev.ninesix.api.common.Cached;
import dev.ninesix.api.common.GenerateRequest;
import dev.ninesix.api.common.ListingPolicy;
import dev.ninesix.api.common.Queries;
import dev.ninesix.api.common.StoredPuzzleResponse;
import dev.ninesix.api.common.Tags;
import dev.ninesix.api.http.Cost;
import dev.ninesix.api.http.RequestMetrics;
import dev.ninesix.api.http.RouteCost;
import dev.ninesix.generate.Order;
import dev.ninesix.library.Backfill;
import dev.ninesix.library.Publisher;
import dev.ninesix.library.StoredPuzzle;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;
import org.jboss.resteasy.reactive.RestResponse;

@Path("/puzzles/generate")
@Tag(name = Tags.PUZZLES)
@Produces(MediaType.APPLICATION_JSON)
public class GenerateResource {
    private static final String DESCRIPTION =
            "The puzzle is verified, graded and stored before it is returned. The same request with the same seed gives the same puzzle, so it is safe to retry.";

    private final Publisher publisher;
    private final ListingPolicy listing;
    private final Backfill backfill;

    GenerateResource(Publisher publisher, ListingPolicy listing, Backfill backfill) {
        this.publisher = publisher;
        this.listing = listing;
        this.backfill = backfill;
    }

    @POST
    @RouteCost(Cost.COSTLY)
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(operationId = "generate", summary = "Generate a puzzle", description = DESCRIPTION)
    @RequestBody(required = false)
    public Uni<RestResponse<StoredPuzzleResponse>> generate(GenerateRequest request, @Context RoutingContext http) {

        return publish(request, http)
                .map(stored -> Cached.never(StoredPuzzleResponse.of(stored, request.withSolution())));
    }

    @GET
    @RouteCost(Cost.COSTLY)
    @Operation(operationId = "generateByQuery", summary = "Generate a puzzle from a link", description = DESCRIPTION)
    public Uni<RestResponse<StoredPuzzleResponse>> generateByQuery(
            @RestQuery @DefaultValue(Queries.WHOLE) GenerateRequest request, @Context RoutingContext http) {

        return publish(request, http)
                .map(stored -> request.seed() == null
                        ? Cached.never(StoredPuzzleResponse.of(stored, request.withSolution()))
                        : Cached.puzzle(stored, request.withSolution(), http));
    }

    private Uni<StoredPuzzle> publish(GenerateRequest request, RoutingContext http) {
        Order order = request.order();
        RequestMetrics.tag(http, order.type());
        return publisher
                .generate(order, request.seed(), listing.decide(request.listed(), true, http))
                .chain(backfill::timed);
    }
}
