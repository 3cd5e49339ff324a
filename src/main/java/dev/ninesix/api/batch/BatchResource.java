package dev.ninesix.api.batch;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ninesix.api.common.Checks;
import dev.ninesix.api.common.GenerateRequest;
import dev.ninesix.api.common.ListingPolicy;
import dev.ninesix.api.common.Queries;
import dev.ninesix.api.common.StoredPuzzleResponse;
import dev.ninesix.api.common.Tags;
import dev.ninesix.api.files.ImportResource;
import dev.ninesix.api.http.Admission;
import dev.ninesix.api.http.Cost;
import dev.ninesix.api.http.Problems;
import dev.ninesix.api.http.RequestMetrics;
import dev.ninesix.api.http.RouteCost;
import dev.ninesix.api.http.Tab;
import dev.ninesix.generate.Order;
import dev.ninesix.library.Series;
import dev.ninesix.runtime.Settings;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.io.InputStream;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestMulti;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/puzzles/batch")
@Tag(name = Tags.BATCHES)
public class BatchResource {
    private static final String STREAMING =
            " Lines stream in order as NDJSON, or as one array with `Accept: application/json`. An item that fails has a `problem`, and the rest go on.";

    private final Series series;
    private final BatchSolver solver;
    private final ObjectMapper json;
    private final ListingPolicy listing;
    private final int mostPuzzles;

    BatchResource(Series series, BatchSolver solver, ObjectMapper json, ListingPolicy listing, Settings settings) {
        this.series = series;
        this.solver = solver;
        this.json = json;
        this.listing = listing;
        this.mostPuzzles = settings.limits().batchPuzzles();
    }

    @POST
    @Path("/generate")
    @RouteCost(Cost.BATCH)
    @Consumes(MediaType.APPLICATION_JSON)
    @Operation(
            operationId = "generateBatch",
            summary = "Generate many puzzles",
            description =
                    "Item i is what generate gives for the seed `<seed>/<i>`, so a batch can be resumed with `offset`."
                            + STREAMING)
    @APIResponse(
            responseCode = "200",
            description = "A line for each puzzle.",
            content = {
                @Content(
                        mediaType = MediaType.APPLICATION_JSON,
                        schema = @Schema(type = SchemaType.ARRAY, implementation = GeneratedLine.class)),
                @Content(mediaType = Framing.NDJSON_TYPE, schema = @Schema(implementation = GeneratedLine.class))
            })
    public RestMulti<byte[]> generate(BatchRequest request, @Context RoutingContext http) {
        request.checkCount(mostPuzzles);
        int offset = Objects.requireNonNullElse(request.offset(), 0);
        GenerateRequest each = request.each();
        Order order = each.order();
        RequestMetrics.tag(http, order.type());
        Framing framing = Framing.wanted(http);
        boolean listed = listing.decide(each.listed(), false, http);
        Tab tab = Admission.of(http).tab();
        Series.Plan plan = new Series.Plan(order, each.seed(), offset, request.count(), listed);
        return framing.respond(
                http,
                series.generate(
                        plan,
                        () -> tab.oweForItems(1),
                        (index, puzzle) -> puzzle.map(stored -> new GeneratedLine(
                                        index, StoredPuzzleResponse.of(stored, each.withSolution()), null))
                                .onFailure()
                                .recoverWithItem(failure -> new GeneratedLine(index, null, Problems.of(failure)))
                                .map(line -> framing.write(json, List.of(line), index == offset))));
    }

    @POST
    @Path("/solve")
    @RouteCost(Cost.FILE_BATCH)
    @Consumes(MediaType.WILDCARD)
    @Operation(
            operationId = "solveBatch",
            summary = "Solve many puzzles",
            description =
                    "The body has a puzzle a line: a grid, a link or a document. Blank lines, those that start with `#` and the header of a table are skipped."
                            + STREAMING)
    @RequestBody(content = @Content(mediaType = MediaType.TEXT_PLAIN, schema = @Schema(type = SchemaType.STRING)))
    @APIResponse(
            responseCode = "200",
            description = "A line for each puzzle.",
            content = {
                @Content(
                        mediaType = MediaType.APPLICATION_JSON,
                        schema = @Schema(type = SchemaType.ARRAY, implementation = SolvedLine.class)),
                @Content(mediaType = Framing.NDJSON_TYPE, schema = @Schema(implementation = SolvedLine.class))
            })
    public RestMulti<byte[]> solve(
            InputStream body, @RestQuery @DefaultValue(Queries.WHOLE) OffsetQuery query, @Context RoutingContext http) {
        ImportResource.refuseMultipart(http);
        int offset = Objects.requireNonNullElse(query.offset(), 0);
        Framing framing = Framing.wanted(http);
        return framing.respond(
                http,
                solver.solve(
                        body,
                        offset,
                        Admission.of(http).tab(),
                        solved -> framing.write(json, solved, solved.getFirst().index() == offset)));
    }

    @RegisterForReflection
    public record OffsetQuery(
            @Schema(
                    description = "The index of the first item.",
                    implementation = BigInteger.class,
                    minimum = "0",
                    defaultValue = "0")
            @Nullable
            Integer offset) {
        public OffsetQuery {
            Checks.range("offset", offset, 0, BatchRequest.HIGHEST_OFFSET);
        }
    }
}
