package dev.ninesix.api.challenge;

import dev.ninesix.api.common.CacheHeaders;
import dev.ninesix.api.common.OperatorKey;
import dev.ninesix.api.common.PuzzleExtras;
import dev.ninesix.api.common.PuzzleResolver;
import dev.ninesix.api.common.StoredPuzzleResponse;
import dev.ninesix.api.http.Admission;
import dev.ninesix.api.http.ClientQuota;
import dev.ninesix.api.http.Cost;
import dev.ninesix.api.http.RequestMetrics;
import dev.ninesix.api.http.RouteCost;
import dev.ninesix.challenge.ChallengePeriod;
import dev.ninesix.challenge.ChallengeScheduler;
import dev.ninesix.challenge.ChallengeSeries;
import dev.ninesix.challenge.ChallengeService;
import dev.ninesix.challenge.Edition;
import dev.ninesix.library.StoredPuzzle;
import dev.ninesix.model.Fault;
import dev.ninesix.model.Refusal;
import dev.ninesix.runtime.Database;
import dev.ninesix.runtime.ProblemException;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import java.time.Clock;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

@Path("/puzzles")
public class ChallengeResource {
    private static final Duration LONGEST_CACHED = Duration.ofHours(1);

    private final ChallengeService challenges;
    private final ChallengeScheduler scheduler;
    private final PuzzleResolver puzzles;
    private final Database database;
    private final OperatorKey operator;
    private final Clock clock;

    ChallengeResource(
            ChallengeService challenges,
            ChallengeScheduler scheduler,
            PuzzleResolver puzzles,
            Database database,
            OperatorKey operator,
            Clock clock) {
        this.challenges = challenges;
        this.scheduler = scheduler;
        this.puzzles = puzzles;
        this.database = database;
        this.operator = operator;
        this.clock = clock;
    }

    /** The date is text: a generated client would turn a local midnight into the day before, in UTC. */
    @GET
    @Path("/daily")
    @RouteCost(Cost.CHEAP)
    public Uni<RestResponse<StoredPuzzleResponse>> getDaily(
            @QueryParam("date") @Nullable String date, @BeanParam ChallengeQuery query, RoutingContext http) {
        return challenge(ChallengePeriod.DAILY, date, query, http);
    }

    @GET
    @Path("/weekly")
    @RouteCost(Cost.CHEAP)
    public Uni<RestResponse<StoredPuzzleResponse>> getWeekly(
            @QueryParam("week") @Nullable String week, @BeanParam ChallengeQuery query, RoutingContext http) {
        return challenge(ChallengePeriod.WEEKLY, week, query, http);
    }

    @PUT
    @Path("/daily")
    @RouteCost(Cost.COSTLY)
    @Consumes(MediaType.APPLICATION_JSON)
    @SecurityRequirement(name = OperatorKey.SCHEME)
    public Uni<StoredPuzzleResponse> setDaily(
            @QueryParam("date") @Nullable String date, @BeanParam ChallengeQuery query, ScheduleRequest request) {
        return schedule(edition(ChallengePeriod.DAILY, date), query, request);
    }

    @PUT
    @Path("/weekly")
    @RouteCost(Cost.COSTLY)
    @Consumes(MediaType.APPLICATION_JSON)
    @SecurityRequirement(name = OperatorKey.SCHEME)
    public Uni<StoredPuzzleResponse> setWeekly(
            @QueryParam("week") @Nullable String week, @BeanParam ChallengeQuery query, ScheduleRequest request) {
        return schedule(edition(ChallengePeriod.WEEKLY, week), query, request);
    }

    private Uni<StoredPuzzleResponse> schedule(Edition edition, ChallengeQuery query, ScheduleRequest request) {
        ChallengeSeries series = ChallengeSeries.of(query.spec());
        return puzzles.storedOrHidden(request.puzzleId())
                .chain(source -> database.call(() -> scheduler.schedule(edition, series, source)))
                .map(stored -> StoredPuzzleResponse.of(stored, PuzzleExtras.NONE));
    }

    private Edition edition(ChallengePeriod period, @Nullable String label) {
        return label == null
                ? period.containing(LocalDate.ofInstant(clock.instant(), ZoneOffset.UTC))
                : period.parse(label).orElseThrow(() -> unreadable(period, label));
    }

    private Uni<RestResponse<StoredPuzzleResponse>> challenge(
            ChallengePeriod period, @Nullable String label, ChallengeQuery query, RoutingContext http) {
        Edition edition = edition(period, label);
        boolean early = clock.instant().isBefore(edition.opensAt());
        if (early && !operator.isHeldBy(http)) {
            throw new ProblemException(
                    404,
                    "challenge-not-open",
                    "the challenge of " + edition.label() + " opens at " + edition.opensAt());
        }
        String lasting = early ? CacheHeaders.NEVER : CacheHeaders.LASTING;
        RequestMetrics.tag(http, query.spec().typeOrClassic());
        ClientQuota quota = Admission.of(http).quota();
        return challenges
                .puzzle(edition, query.spec(), (search, common) -> charged(search, common, quota))
                .map(stored -> StoredPuzzleResponse.of(stored, PuzzleExtras.NONE))
                .map(body -> CacheHeaders.of(label != null ? lasting : untilSuperseded(edition), body));
    }

    /** Each waiter owes the time that they waited, whether or not they stayed for the puzzle. */
    private static Uni<StoredPuzzle> charged(Uni<StoredPuzzle> search, boolean common, ClientQuota quota) {
        if (common) {
            quota.checkCredit();
        } else {
            quota.payForSearch();
        }
        long start = System.nanoTime();
        return search.onTermination().invoke(() -> quota.oweForTime(System.nanoTime() - start));
    }

    /** An address with no date means another puzzle after midnight, and no cache may serve this one then. */
    private String untilSuperseded(Edition edition) {
        long seconds = Duration.between(clock.instant(), edition.supersededAt()).toSeconds();
        return "public, max-age=" + Math.clamp(seconds, 0, LONGEST_CACHED.toSeconds()) + ", must-revalidate";
    }

    private static Refusal unreadable(ChallengePeriod period, String label) {
        String found = ", but it is " + Refusal.quote(label);
        return period == ChallengePeriod.DAILY
                ? Fault.UNREADABLE_REQUEST.at("/date", "date must be a day of the calendar, such as 2026-12-25" + found)
                : Fault.UNREADABLE_REQUEST.at(
                        "/week", "week must be an ISO week that its year has, such as 2026-W52" + found);
    }

    public record ScheduleRequest(String puzzleId) {}
}
