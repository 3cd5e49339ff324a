package dev.ninesix.api;

import dev.ninesix.api.http.RequestMetrics;
import dev.ninesix.api.request.Inputs;
import dev.ninesix.api.request.SetterRequest;
import dev.ninesix.api.response.StoredPuzzleResponse;
import dev.ninesix.library.Setters;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestResponse;

@Path("/puzzles")
@Tag(name = Tags.LIBRARY)
@Produces(MediaType.APPLICATION_JSON)
public class SetterResource {
    private final Inputs inputs;
    private final Setters setters;
    private final Operator operator;

    SetterResource(Inputs inputs, Setters setters, Operator operator) {
        this.inputs = inputs;
        this.setters = setters;
        this.operator = operator;
    }

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @SecurityRequirement(name = Operator.SCHEME)
    @Operation(
            operationId = "addPuzzle",
            summary = "Store a setter's puzzle",
            description = "It is verified and graded first, and refused with a 422 unless it is valid.")
    @RequestBody(content = @Content(schema = @Schema(ref = "SetterRequest")))
    @APIResponse(
            responseCode = "201",
            description = "Stored. `Location` has its address.",
            content = @Content(schema = @Schema(implementation = StoredPuzzleResponse.class)))
    @APIResponse(
            responseCode = "200",
            description = "It was there already, and keeps its title and author.",
            content = @Content(schema = @Schema(implementation = StoredPuzzleResponse.class)))
    public Uni<RestResponse<StoredPuzzleResponse>> add(byte[] body, @Context RoutingContext http) {
        operator.check(http.request().getHeader(Operator.HEADER));
        SetterRequest request = SetterRequest.read(body, inputs);
        RequestMetrics.tag(http, request.puzzle().type());
        return setters.accept(request.puzzle(), request.credit())
                .map(accepted -> RestResponse.ResponseBuilder.create(
                                accepted.isNew() ? RestResponse.Status.CREATED : RestResponse.Status.OK,
                                StoredPuzzleResponse.of(accepted.puzzle()))
                        .header(
                                HttpHeaders.LOCATION,
                                "/puzzles/" + accepted.puzzle().id())
                        .build());
    }
}
