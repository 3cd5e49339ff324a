package dev.ninesix.api.http;

import dev.ninesix.model.Refusal;
import dev.ninesix.model.SearchLimitException;
import dev.ninesix.runtime.DatabaseFaults;
import dev.ninesix.runtime.Problem;
import dev.ninesix.runtime.ProblemException;
import jakarta.transaction.HeuristicMixedException;
import jakarta.transaction.RollbackException;
import jakarta.ws.rs.WebApplicationException;
import java.sql.SQLException;
import java.util.Objects;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Decides what a client is told about a failure. Whatever is not listed here is a bug: it is logged, and not shown. */
public final class ProblemMapper {
    private static final Logger LOG = Logger.getLogger(ProblemMapper.class);

    private ProblemMapper() {}

    public static Problem of(Throwable failure) {
        return DatabaseFaults.causes(failure).stream()
                .map(ProblemMapper::known)
                .filter(Objects::nonNull)
                .findFirst()
                .orElseGet(() -> bug(failure));
    }

    private static @Nullable Problem known(Throwable failure) {
        return switch (failure) {
            case ProblemException refusal -> refusal.problem;
            case Refusal input -> ofInput(input);
            case SearchLimitException limit -> Problem.of(422, "search-limit", String.valueOf(limit.getMessage()));

            case SQLException sql -> ofSql(sql);
            // A commit that lost its connection; one that the database refused has a cause.
            case RollbackException commit
            when commit.getCause() == null -> ProblemException.databaseUnavailable().problem;
            case HeuristicMixedException commit -> ProblemException.databaseUnavailable().problem;
            // With a cause, it is only how Jakarta REST passes on the refusal of a parameter.
            case WebApplicationException http
            when !(http.getCause() instanceof Refusal) ->
                ofStatus(http.getResponse().getStatus());
            default -> null;
        };
    }

    private static Problem ofInput(Refusal input) {
        int status = switch (input.fault()) {
            case UNREADABLE_REQUEST -> 400;
            case TOO_LARGE -> 413;
            case INVALID_REQUEST, INVALID_PUZZLE, NOT_OFFERED, UNSUPPORTED_RULE -> 422;
        };
        return Problem.of(status, input.fault().slug(), input.detail()).at(input.pointer());
    }

    private static @Nullable Problem ofSql(SQLException failure) {
        if (DatabaseFaults.isOutage(failure)) {
            LOG.warnf("The database failed: %s", DatabaseFaults.describe(failure));
            return ProblemException.databaseUnavailable().problem;
        }
        return DatabaseFaults.stateClass(failure).equals("22")
                ? Problem.of(422, "invalid-request", "the request holds a value that cannot be stored")
                : null;
    }

    /** For the errors that the framework raises with nothing but a status. */
    private static @Nullable Problem ofStatus(int status) {
        return switch (status) {
            case 400 -> Problem.of(400, "unreadable-request", "the address, a header or a parameter cannot be read");
            case 401 -> Problem.of(401, "unauthorized", "this route needs credentials");
            case 403 -> Problem.of(403, "forbidden", "this request is not allowed");
            case 404 -> Problem.of(404, "not-found", "there is no such route; /q/swagger-ui lists them all");
            case 405 -> Problem.of(405, "method-not-allowed", "this route does not take that HTTP method");
            case 406 -> Problem.of(406, "not-acceptable", "this route gives none of the media types in Accept");
            case 415 ->
                Problem.of(
                        415,
                        "unsupported-media-type",
                        "this route cannot read that Content-Type; batch/solve takes text/plain or application/x-ndjson, and the others application/json");
            default -> null;
        };
    }

    private static Problem bug(Throwable failure) {
        LOG.error("A request failed unexpectedly", DatabaseFaults.withoutValues(failure));
        return Problem.of(
                500, "internal-error", "something went wrong on our side; quote the X-Request-Id header to report it");
    }
}
