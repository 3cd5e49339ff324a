package dev.ninesix.api;

import dev.ninesix.api.http.RequestMetrics;
import dev.ninesix.api.request.GenerateRequest;
import dev.ninesix.api.response.StoredPuzzleResponse;
import dev.ninesix.catalog.Catalog;
import dev.ninesix.generate.Order;
import dev.ninesix.library.Publisher;
import dev.ninesix.library.StoredPuzzle;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.UriInfo;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestResponse;

@Path("/puzzles/generate")
@Tag(name = Tags.PUZZLES)
@Produces(MediaType.APPLICATION_JSON)
public class GenerateResource {
    private static final String DESCRIPTION =
            "The puzzle is verified, graded and stored before it is returned. The same request with the same seed gives the same puzzle, so it is safe to retry.";

    private final Publisher publisher;
    private final Listing listing;

    GenerateResource(Publisher publisher, Listing listing) {
        this.publisher = publisher;
        this.listing = listing;
    }

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(operationId = "generate", summary = "Generate a puzzle", description = DESCRIPTION)
    @RequestBody(required = false, content = @Content(schema = @Schema(ref = "GenerateRequest")))
    public Uni<RestResponse<StoredPuzzleResponse>> generate(byte[] body, @Context RoutingContext http) {
        GenerateRequest request = GenerateRequest.read(body);
        return publish(request, http)
                .map(stored -> Cached.never(StoredPuzzleResponse.of(stored, request.includeSolution())));
    }

    @GET
    @Operation(operationId = "generateByQuery", summary = "Generate a puzzle from a link", description = DESCRIPTION)
    public Uni<RestResponse<StoredPuzzleResponse>> generateByQuery(UriInfo uri, @Context RoutingContext http) {
        GenerateRequest request = GenerateRequest.read(uri);
        return publish(request, http)
                .map(stored -> request.seed() == null
                        ? Cached.never(StoredPuzzleResponse.of(stored, request.includeSolution()))
                        : Cached.puzzle(stored, request.includeSolution(), http));
    }

    private Uni<StoredPuzzle> publish(GenerateRequest request, RoutingContext http) {
        Order order = Catalog.resolve(request.wish());
        RequestMetrics.tag(http, order.type());
        return publisher.generate(order, request.seed(), listing.decide(request.listed(), true, http));
    }
}
