package dev.ninesix.api.http;

import dev.ninesix.model.Refusal;
import dev.ninesix.model.SearchLimitException;
import dev.ninesix.runtime.DatabaseFaults;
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

        return Problem.of(DatabaseFaults.causes(failure).stream()
                .map(ProblemMapper::known)
                .filter(Objects::nonNull)
                .findFirst()
                .orElseGet(() -> bug(failure)));
    }

    private static @Nullable ProblemException known(Throwable failure) {
        return switch (failure) {
            case ProblemException refusal -> refusal;
            case Refusal input -> ofInput(input);
            case SearchLimitException limit ->
                new ProblemException(422, "search-limit", String.valueOf(limit.getMessage()));

            case SQLException sql -> ofSql(sql);
            // A commit that lost its connection; one that the database refused has a cause.
            case RollbackException commit when commit.getCause() == null -> ProblemException.databaseUnavailable();
            case HeuristicMixedException commit -> ProblemException.databaseUnavailable();
            // With a cause, it is only how Jakarta REST passes on the refusal of a parameter.
            case WebApplicationException http
            when !(http.getCause() instanceof Refusal) ->
                ofStatus(http.getResponse().getStatus());
            default -> null;
        };
    }

    private static ProblemException ofInput(Refusal input) {
        int status = switch (input.fault()) {
            case UNREADABLE_REQUEST -> 400;
            case TOO_LARGE -> 413;
            case INVALID_REQUEST, INVALID_PUZZLE, NOT_OFFERED, UNSUPPORTED_RULE -> 422;
        };
        return new ProblemException(status, input.fault().slug(), input.detail()).at(input.pointer());
    }

    private static @Nullable ProblemException ofSql(SQLException failure) {
        if (DatabaseFaults.isOutage(failure)) {
            LOG.warnf("The database failed: %s", DatabaseFaults.describe(failure));
            return ProblemException.databaseUnavailable();
        }
        return DatabaseFaults.stateClass(failure).equals("22")
                ? new ProblemException(422, "invalid-request", "the request holds a value that cannot be stored")
                : null;
    }

    /** For the errors that the framework raises with nothing but a status. */
    private static @Nullable ProblemException ofStatus(int status) {
        return switch (status) {
            case 400 ->
                new ProblemException(400, "unreadable-request", "the address, a header or a parameter cannot be read");
            case 401 -> new ProblemException(401, "unauthorized", "this route needs credentials");
            case 403 -> new ProblemException(403, "forbidden", "this request is not allowed");
            case 404 -> new ProblemException(404, "not-found", "there is no such route; /q/swagger-ui lists them all");
            case 405 -> new ProblemException(405, "method-not-allowed", "this route does not take that HTTP method");
            case 406 ->
                new ProblemException(406, "not-acceptable", "this route gives none of the media types in Accept");
            case 415 ->
                new ProblemException(
                        415,
                        "unsupported-media-type",
                        "this route cannot read that Content-Type; batch/solve takes text/plain or application/x-ndjson, and the others application/json");
            default -> null;
        };
    }

    private static ProblemException bug(Throwable failure) {
        LOG.error("A request failed unexpectedly", DatabaseFaults.withoutValues(failure));
        return new ProblemException(
                500, "internal-error", "something went wrong on our side; quote the X-Request-Id header to report it");
    }
}
