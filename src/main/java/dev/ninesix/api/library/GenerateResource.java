package dev.ninesix.api.library;

import dev.ninesix.api.common.CacheHeaders;
import dev.ninesix.api.common.GenerateRequest;
import dev.ninesix.api.common.ListingPolicy;
import dev.ninesix.api.common.StoredPuzzleResponse;
import dev.ninesix.api.http.Cost;
import dev.ninesix.api.http.RequestMetrics;
import dev.ninesix.api.http.RouteCost;
import dev.ninesix.catalog.Catalog;
import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.library.ListingChoice;
import dev.ninesix.library.PuzzlePublisher;
import dev.ninesix.library.StoredPuzzle;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import java.util.Objects;
import java.util.function.Supplier;
import org.jboss.resteasy.reactive.RestResponse;

@Path("/puzzles/generate")
public class GenerateResource {
    private final PuzzlePublisher publisher;
    private final ListingPolicy listing;

    GenerateResource(PuzzlePublisher publisher, ListingPolicy listing) {
        this.publisher = publisher;
        this.listing = listing;
    }

    @POST
    @RouteCost(Cost.COSTLY)
    @Consumes(MediaType.APPLICATION_JSON)
    public Uni<StoredPuzzleResponse> generate(Supplier<GenerateRequest> body, RoutingContext http) {
        return publish(body.get(), http);
    }

    @GET
    @RouteCost(Cost.COSTLY)
    public Uni<RestResponse<StoredPuzzleResponse>> generateByQuery(
            @BeanParam GenerateRequest request, RoutingContext http) {
        return publish(request, http)
                .map(puzzle ->
                        CacheHeaders.of(request.seed() == null ? CacheHeaders.NEVER : CacheHeaders.LASTING, puzzle));
    }

    private Uni<StoredPuzzleResponse> publish(GenerateRequest request, RoutingContext http) {
        RequestMetrics.tag(http, Objects.requireNonNullElse(request.type(), PuzzleType.CLASSIC));
        ListingChoice choice = listing.decide(request.listed(), true, http);
        Uni<StoredPuzzle> puzzle = request.seed() == null
                ? publisher.generate(Catalog.resolve(request.spec()), choice)
                : publisher.generate(request.spec(), request.seed(), choice);
        return puzzle.map(stored -> StoredPuzzleResponse.of(stored, request.extras(http)));
    }
}
