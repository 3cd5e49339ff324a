package dev.ninesix.api.challenge;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.ninesix.api.common.Cached;
import dev.ninesix.api.common.Queries;
import dev.ninesix.api.common.StoredPuzzleResponse;
import dev.ninesix.api.http.Admission;
import dev.ninesix.api.http.Cost;
import dev.ninesix.api.http.RequestMetrics;
import dev.ninesix.api.http.RouteCost;
import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.catalog.Wish;
import dev.ninesix.challenge.Challenges;
import dev.ninesix.challenge.Edition;
import dev.ninesix.challenge.Period;
import dev.ninesix.library.Backfill;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Fault;
import dev.ninesix.model.Refusal;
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
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

@Path("/puzzles")
@Tag(name = ChallengeResource.TAG, description = "Daily and weekly puzzles, timed attempts and leaderboards.")
@Produces(MediaType.APPLICATION_JSON)
public class ChallengeResource {
    static final String TAG = "Challenges";

    private static final Duration LONGEST_CACHED = Duration.ofHours(1);

    private static final String WINDOW =
            " It opens when that begins at UTC+14 and closes when it ends at UTC-12, so a client can ask by its local date. Before then it is a 404; afterwards it stays playable, unranked.";

    private final Challenges challenges;
    private final Clock clock;
    private final Backfill backfill;

    ChallengeResource(Challenges challenges, Clock clock, Backfill backfill) {
        this.challenges = challenges;
        this.clock = clock;
        this.backfill = backfill;
    }

    @GET
    @Path("/daily")
    @RouteCost(Cost.CHEAP)
    @Operation(
            operationId = "getDaily",
            summary = "Get the daily puzzle",
            description = "The same for every player on one day." + WINDOW)
    public Uni<RestResponse<StoredPuzzleResponse>> daily(
            @RestQuery @DefaultValue(Queries.WHOLE) DailyQuery query, @Context RoutingContext http) {
        return challenge(Period.DAILY, query.date(), query.choice(), query.shape(), http);
    }

    @GET
    @Path("/weekly")
    @RouteCost(Cost.CHEAP)
    @Operation(
            operationId = "getWeekly",
            summary = "Get the weekly puzzle",
            description = "The same for every player in one ISO week." + WINDOW)
    public Uni<RestResponse<StoredPuzzleResponse>> weekly(
            @RestQuery @DefaultValue(Queries.WHOLE) WeeklyQuery query, @Context RoutingContext http) {
        return challenge(Period.WEEKLY, query.week(), query.choice(), query.shape(), http);
    }

    private Uni<RestResponse<StoredPuzzleResponse>> challenge(
            Period period, @Nullable String label, ChoiceQuery choice, ShapeQuery shape, RoutingContext http) {
        PuzzleType type = Objects.requireNonNullElse(choice.type(), PuzzleType.CLASSIC);
        Edition edition = label == null
                ? period.containing(LocalDate.ofInstant(clock.instant(), ZoneOffset.UTC))
                : period.parse(label).orElseThrow(() -> unreadable(period, label));
        RequestMetrics.tag(http, type);
        Wish wish = new Wish(
                type,
                choice.difficulty(),
                shape.size(),
                null,
                null,
                Objects.requireNonNullElse(shape.mixWith(), List.of()),
                null,
                shape.unique());
        return challenges
                .puzzle(edition, wish, Admission.of(http).tab()::payForSearch)
                .chain(backfill::timed)
                .map(stored -> Cached.of(
                        Cached.tagOf(stored),
                        label != null ? Cached.LASTING : untilSuperseded(edition),
                        http,
                        () -> StoredPuzzleResponse.of(stored)));
    }

    /** An address with no date means another puzzle after midnight, and no cache may serve this one then. */
    private String untilSuperseded(Edition edition) {
        long seconds = Duration.between(clock.instant(), edition.supersededAt()).toSeconds();
        return "public, max-age=" + Math.clamp(seconds, 0, LONGEST_CACHED.toSeconds()) + ", must-revalidate";
    }

    private static Refusal unreadable(Period period, String label) {
        String found = ", but it is " + Refusal.quote(label);
        return period == Period.DAILY
                ? Fault.UNREADABLE_REQUEST.at("/date", "date must be a day of the calendar, such as 2026-12-25" + found)
                : Fault.UNREADABLE_REQUEST.at(
                        "/week", "week must be an ISO week that its year has, such as 2026-W52" + found);
    }

    @RegisterForReflection
    public record ChoiceQuery(
            @Schema(description = "Any that `GET /types` lists; `classic` if left out.", examples = "classic") @Nullable
            PuzzleType type,

            @Schema(description = "Each has a puzzle of its own; the type's default if left out.") @Nullable
            Difficulty difficulty) {}

    /** Apart from the choice, so that the parameters of a released client keep their places. */
    @RegisterForReflection
    public record ShapeQuery(
            @Schema(description = "As for `generate`. Each has a puzzle of its own.") @Nullable
            Integer size,

            @Schema(description = "Further types to mix in. Each mix has a puzzle of its own.") @Nullable
            List<PuzzleType> mixWith,

            @Schema(description = "As for `generate`.") @Nullable
            Boolean unique) {}

    /** The date is text: a generated client would turn a local midnight into the day before, in UTC. */
    @RegisterForReflection
    public record DailyQuery(
            @JsonUnwrapped ChoiceQuery choice,

            @Schema(description = "Such as `2026-12-25`; today in UTC if left out.") @Nullable
            String date,

            @JsonUnwrapped ShapeQuery shape) {}

    @RegisterForReflection
    public record WeeklyQuery(
            @JsonUnwrapped ChoiceQuery choice,

            @Schema(description = "Such as `2026-W52`; this week in UTC if left out.") @Nullable
            String week,

            @JsonUnwrapped ShapeQuery shape) {}
}
