package dev.ninesix.api.catalog;

import dev.ninesix.api.common.CacheHeaders;
import dev.ninesix.api.http.Cost;
import dev.ninesix.api.http.LanguageChooser;
import dev.ninesix.api.http.RouteCost;
import dev.ninesix.api.solving.StepResponse;
import dev.ninesix.catalog.WorkedExample;
import dev.ninesix.document.ExamplePuzzles;
import dev.ninesix.document.PuzzleDocument;
import dev.ninesix.language.Language;
import dev.ninesix.model.Slugged;
import dev.ninesix.model.Technique;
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
import java.util.stream.Stream;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

@Path("/techniques")
public class TechniquesResource {
    private final SearchPool searches;

    /** At most one for each technique. */
    private final Map<Technique, WorkedExample> worked = new ConcurrentHashMap<>();

    TechniquesResource(SearchPool searches) {
        this.searches = searches;
    }

    @GET
    @RouteCost(Cost.CHEAP)
    public RestResponse<List<TechniqueResponse>> listTechniques(RoutingContext http) {
        Language language = LanguageChooser.of(http);
        return CacheHeaders.lasting(Stream.of(Technique.values())
                .map(each -> TechniqueResponse.of(each, null, language))
                .toList());
    }

    @GET
    @Path("/{technique}")
    @RouteCost(Cost.CHEAP)
    public Uni<RestResponse<TechniqueResponse>> getTechnique(@PathParam("technique") String name, RoutingContext http) {
        Technique technique = Slugged.parse(Technique.class, name)
                .orElseThrow(() -> ProblemException.notFound(
                        "technique", name, "; the techniques are " + Slugged.list(List.of(Technique.values()))));
        return searches.runOnce(
                        worked, technique, budget -> WorkedExample.of(technique, ExamplePuzzles.of(technique), budget))
                .map(example ->
                        CacheHeaders.lasting(TechniqueResponse.of(technique, example, LanguageChooser.of(http))));
    }

    public record TechniqueResponse(
            String technique,
            String name,
            String difficulty,
            double rating,
            String description,
            @Nullable TechniqueExample example) {
        public static TechniqueResponse of(Technique technique, @Nullable WorkedExample example, Language language) {
            return new TechniqueResponse(
                    technique.slug(),
                    language.title(technique.noun()),
                    technique.tier().slug(),
                    technique.rating(),
                    language.paragraph(technique.description()),
                    example == null
                            ? null
                            : new TechniqueExample(
                                    PuzzleDocument.of(example.puzzle()),
                                    PuzzleDocument.values(example.board()),
                                    example.notes().values(),
                                    StepResponse.of(
                                            example.step(), example.puzzle().geometry(), language)));
        }

        public record TechniqueExample(
                PuzzleDocument puzzle, List<Integer> board, List<List<Integer>> notes, StepResponse step) {}
    }
}
