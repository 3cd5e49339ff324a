package dev.ninesix.api.batch;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ninesix.api.common.GenerateRequest;
import dev.ninesix.api.common.ListingPolicy;
import dev.ninesix.api.common.PuzzleExtras;
import dev.ninesix.api.common.RequestChecks;
import dev.ninesix.api.common.StoredPuzzleResponse;
import dev.ninesix.api.files.ImportResource;
import dev.ninesix.api.http.Admission;
import dev.ninesix.api.http.ClientQuota;
import dev.ninesix.api.http.Cost;
import dev.ninesix.api.http.ProblemMapper;
import dev.ninesix.api.http.RequestMetrics;
import dev.ninesix.api.http.RouteCost;
import dev.ninesix.catalog.Catalog;
import dev.ninesix.catalog.FormerKeys;
import dev.ninesix.catalog.PuzzleSpec;
import dev.ninesix.library.BatchGenerator;
import dev.ninesix.library.BatchGenerator.BatchPlan;
import dev.ninesix.library.IdGenerator;
import dev.ninesix.library.ListingChoice;
import dev.ninesix.model.Fault;
import dev.ninesix.runtime.Problem;
import dev.ninesix.runtime.Settings;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jboss.resteasy.reactive.RestMulti;
import org.jspecify.annotations.Nullable;

@Path("/puzzles/batch")
public class BatchResource {
    private final BatchGenerator generator;
    private final BatchSolver solver;
    private final ObjectMapper json;
    private final ListingPolicy listing;
    private final IdGenerator ids;
    private final int mostPuzzles;

    BatchResource(
            BatchGenerator generator,
            BatchSolver solver,
            ObjectMapper json,
            ListingPolicy listing,
            IdGenerator ids,
            Settings settings) {
        this.ids = ids;
        this.generator = generator;
        this.solver = solver;
        this.json = json;
        this.listing = listing;
        this.mostPuzzles = settings.limits().batchPuzzles();
    }

    @POST
    @Path("/generate")
    @RouteCost(Cost.BATCH)
    @Consumes(MediaType.APPLICATION_JSON)
    public RestMulti<byte[]> generateBatch(BatchRequest request, RoutingContext http) {
        request.checkCount(mostPuzzles);
        int offset = Objects.requireNonNullElse(request.offset(), 0);
        GenerateRequest each = request.each();
        PuzzleSpec spec = each.spec();
        RequestMetrics.tag(http, spec.typeOrClassic());
        PuzzleExtras extras = each.extras(http);
        BatchFormat format = BatchFormat.wanted(http);
        ClientQuota quota = Admission.of(http).quota();
        String seed = Objects.requireNonNullElseGet(each.seed(), ids::nextSeed);
        ListingChoice listed = listing.decide(each.listed(), false, http);
        BatchPlan plan =
                new BatchPlan(() -> Catalog.resolve(spec), FormerKeys.of(spec), seed, offset, request.count(), listed);
        return format.respond(
                http,
                generator.generate(
                        plan,
                        () -> quota.oweForItems(1),
                        (index, puzzle) -> puzzle.map(stored ->
                                        new GeneratedLine(index, StoredPuzzleResponse.of(stored, extras), null))
                                .onFailure()
                                .recoverWithItem(failure -> new GeneratedLine(index, null, ProblemMapper.of(failure)))
                                .map(line -> format.write(json, List.of(line), index == offset))));
    }

    @POST
    @Path("/solve")
    @RouteCost(Cost.FILE_BATCH)
    @Consumes(MediaType.WILDCARD)
    public RestMulti<byte[]> solveBatch(InputStream body, @BeanParam OffsetQuery query, RoutingContext http) {
        ImportResource.refuseMultipart(http);
        int offset = Objects.requireNonNullElse(query.offset(), 0);
        BatchFormat format = BatchFormat.wanted(http);
        ClientQuota quota = Admission.of(http).quota();
        Function<List<SolvedLine>, byte[]> writer =
                solved -> format.write(json, solved, solved.getFirst().index() == offset);
        return format.respond(http, solver.solve(body, offset, quota, writer));
    }

    public record OffsetQuery(
            @QueryParam("offset") @Nullable Integer offset) {
        public OffsetQuery {
            RequestChecks.range("offset", offset, 0, BatchRequest.HIGHEST_OFFSET);
        }
    }

    @Schema
    public record GeneratedLine(
            int index,
            @Nullable StoredPuzzleResponse puzzle,
            @Nullable Problem problem) {}

    public record BatchRequest(
            @JsonUnwrapped GenerateRequest each,
            int count,
            @Nullable Integer offset) {
        public static final int HIGHEST_OFFSET = 1_000_000_000;

        public BatchRequest {
            RequestChecks.storable("seed", each.seed(), GenerateRequest.LONGEST_SEED);
            RequestChecks.range("offset", offset, 0, HIGHEST_OFFSET);
        }

        public void checkCount(int most) {
            if (count > most) {
                throw Fault.TOO_LARGE.at(
                        "/count",
                        "a batch may have " + most + " puzzles, not " + count + "; ask for the rest with offset");
            }
            RequestChecks.range("count", count, 1, most);
        }
    }

    @SuppressWarnings("ArrayRecordComponent") // Boxed digits take as long to write as a classic takes to solve.
    @Schema
    public record SolvedLine(
            int index,
            @Nullable String outcome,
            int @Nullable [] solution,
            @Nullable Problem problem,
            @Nullable List<String> warnings) {}
}
