package dev.ninesix.api.challenge;

import dev.ninesix.api.Cached;
import dev.ninesix.api.http.Admission;
import dev.ninesix.api.http.RequestMetrics;
import dev.ninesix.api.request.Inputs;
import dev.ninesix.api.response.StoredPuzzleResponse;
import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.challenge.Challenges;
import dev.ninesix.challenge.Edition;
import dev.ninesix.challenge.Period;
import dev.ninesix.document.Field;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Refusal;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.UriInfo;
import java.time.Clock;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.ParameterIn;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestResponse;

@Path("/puzzles")
@Tag(name = ChallengeResource.TAG, description = "Daily and weekly puzzles, timed attempts and leaderboards.")
@Produces(MediaType.APPLICATION_JSON)
public class ChallengeResource {
    static final String TAG = "Challenges";

    private static final Duration LONGEST_CACHED = Duration.ofHours(1);
    private static final String TYPE = "Any that `GET /types` lists; `classic` if left out.";
    private static final String DIFFICULTY = "Each has a puzzle of its own; the type's default if left out.";
    private static final String WINDOW =
            " It opens when that begins at UTC+14 and closes when it ends at UTC-12, so a client can ask by its local date. Before then it is a 404; afterwards it stays playable, unranked.";

    private final Challenges challenges;
    private final Clock clock;

    ChallengeResource(Challenges challenges, Clock clock) {
        this.challenges = challenges;
        this.clock = clock;
    }

    @GET
    @Path("/daily")
    @Operation(
            operationId = "getDaily",
            summary = "Get the daily puzzle",
            description = "The same for every player on one day." + WINDOW)
    @Parameter(
            name = "type",
            in = ParameterIn.QUERY,
            description = TYPE,
            schema = @Schema(type = SchemaType.STRING),
            example = "classic")
    @Parameter(
            name = "difficulty",
            in = ParameterIn.QUERY,
            description = DIFFICULTY,
            schema = @Schema(type = SchemaType.STRING))
    // Not `format: date`: a generated client would then turn a local midnight into the day before, in UTC.
    @Parameter(
            name = "date",
            in = ParameterIn.QUERY,
            description = "Such as `2026-12-25`; today in UTC if left out.",
            schema = @Schema(type = SchemaType.STRING))
    public Uni<RestResponse<StoredPuzzleResponse>> daily(@Context UriInfo uri, @Context RoutingContext http) {
        return challenge(Period.DAILY, "date", "a day of the calendar, such as 2026-12-25", uri, http);
    }

    @GET
    @Path("/weekly")
    @Operation(
            operationId = "getWeekly",
            summary = "Get the weekly puzzle",
            description = "The same for every player in one ISO week." + WINDOW)
    @Parameter(
            name = "type",
            in = ParameterIn.QUERY,
            description = TYPE,
            schema = @Schema(type = SchemaType.STRING),
            example = "killer")
    @Parameter(
            name = "difficulty",
            in = ParameterIn.QUERY,
            description = DIFFICULTY,
            schema = @Schema(type = SchemaType.STRING))
    @Parameter(
            name = "week",
            in = ParameterIn.QUERY,
            description = "Such as `2026-W52`; this week in UTC if left out.",
            schema = @Schema(type = SchemaType.STRING))
    public Uni<RestResponse<StoredPuzzleResponse>> weekly(@Context UriInfo uri, @Context RoutingContext http) {
        return challenge(Period.WEEKLY, "week", "an ISO week that its year has, such as 2026-W52", uri, http);
    }

    private Uni<RestResponse<StoredPuzzleResponse>> challenge(
            Period period, String parameter, String wanted, UriInfo uri, RoutingContext http) {
        Field query = Inputs.query(uri, List.of("type", "difficulty", parameter));
        PuzzleType type = query.get("type").orElse(name -> name.constant(PuzzleType.class), PuzzleType.CLASSIC);
        Difficulty difficulty = query.get("difficulty").optional(name -> name.constant(Difficulty.class));
        Field label = query.get(parameter);
        Edition edition = label.isPresent()
                ? period.parse(label.text())
                        .orElseThrow(() -> label.unreadable(
                                parameter + " must be " + wanted + ", but it is " + Refusal.quote(label.text())))
                : period.containing(LocalDate.ofInstant(clock.instant(), ZoneOffset.UTC));
        RequestMetrics.tag(http, type);
        return challenges
                .puzzle(edition, type, difficulty, Admission.of(http).tab()::payForSearch)
                .map(stored -> Cached.of(
                        stored.id(),
                        label.isPresent() ? Cached.LASTING : untilSuperseded(edition),
                        http,
                        () -> StoredPuzzleResponse.of(stored)));
    }

    /** An address with no date means another puzzle after midnight, and no cache may serve this one then. */
    private String untilSuperseded(Edition edition) {
        long seconds = Duration.between(clock.instant(), edition.supersededAt()).toSeconds();
        return "public, max-age=" + Math.clamp(seconds, 0, LONGEST_CACHED.toSeconds()) + ", must-revalidate";
    }
}
