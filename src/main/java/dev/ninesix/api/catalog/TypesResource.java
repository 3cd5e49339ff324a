package dev.ninesix.api.catalog;

import dev.ninesix.api.common.CacheHeaders;
import dev.ninesix.api.http.Cost;
import dev.ninesix.api.http.LanguageChooser;
import dev.ninesix.api.http.RequestMetrics;
import dev.ninesix.api.http.RouteCost;
import dev.ninesix.api.solving.StepResponse;
import dev.ninesix.catalog.Catalog;
import dev.ninesix.catalog.Demo;
import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.document.PuzzleDocument;
import dev.ninesix.language.Language;
import dev.ninesix.model.Slugged;
import dev.ninesix.runtime.ProblemException;
import dev.ninesix.runtime.SearchPool;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jboss.resteasy.reactive.RestResponse;

@Path("/types")
public class TypesResource {
    private final SearchPool searches;
    private final Map<Language, List<TypeResponse>> entries = new ConcurrentHashMap<>();

    /** At most one for each type. */
    private final Map<PuzzleType, Demo> demos = new ConcurrentHashMap<>();

    TypesResource(SearchPool searches) {
        this.searches = searches;
    }

    @GET
    @RouteCost(Cost.CHEAP)
    public RestResponse<List<TypeResponse>> listTypes(RoutingContext http) {
        return CacheHeaders.lasting(entries.computeIfAbsent(
                LanguageChooser.of(http),
                language -> Catalog.types().stream()
                        .map(type -> TypeResponse.of(type, language))
                        .toList()));
    }

    @GET
    @Path("/{type}")
    @RouteCost(Cost.CHEAP)
    public RestResponse<TypeResponse> getType(@PathParam("type") String name, RoutingContext http) {
        return CacheHeaders.lasting(TypeResponse.of(offered(name, http), LanguageChooser.of(http)));
    }

    @GET
    @Path("/{type}/demo")
    @RouteCost(Cost.CHEAP)
    public Uni<RestResponse<DemoResponse>> getDemo(@PathParam("type") String name, RoutingContext http) {
        PuzzleType type = offered(name, http);
        Language language = LanguageChooser.of(http);
        return searches.runOnce(demos, type, budget -> Demo.of(type, budget))
                .map(demo -> CacheHeaders.lasting(new DemoResponse(
                        PuzzleDocument.of(demo.puzzle()),
                        StepResponse.of(demo.steps(), demo.puzzle().geometry(), language))));
    }

    private static PuzzleType offered(String name, RoutingContext http) {
        PuzzleType type = Slugged.parse(PuzzleType.class, name)
                .filter(Catalog.types()::contains)
                .orElseThrow(() ->
                        ProblemException.notFound("type", name, "; the types are " + Slugged.list(Catalog.types())));
        RequestMetrics.tag(http, type);
        return type;
    }

    public record DemoResponse(PuzzleDocument puzzle, List<StepResponse> steps) {}
}
