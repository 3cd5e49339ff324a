package dev.ninesix.runtime;

import dev.ninesix.model.Refusal;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** A refusal that the client is told about. It is an answer, not a bug, so it carries no stack trace. */
public final class ProblemException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public final transient Problem problem;

    public ProblemException(int status, String code, String detail) {
        this(Problem.of(status, code, detail));
    }

    private ProblemException(Problem problem) {
        super(problem.detail(), null, false, false);
        this.problem = problem;
    }

    public static ProblemException notFound(String what, String name, String advice) {
        return new ProblemException(404, "not-found", "there is no " + what + " " + Refusal.quote(name) + advice);
    }

    public static ProblemException overloaded(String detail) {
        return new ProblemException(503, "overloaded", detail).retryAfter(Duration.ofSeconds(1));
    }

    public static ProblemException databaseUnavailable() {
        return new ProblemException(
                        503,
                        "database-unavailable",
                        "the database is not answering; requests that bring their own puzzle still work")
                .retryAfter(Duration.ofSeconds(5));
    }

    public ProblemException at(@Nullable String pointer) {
        return new ProblemException(problem.at(pointer));
    }

    public ProblemException retryAfter(Duration wait) {
        return new ProblemException(new Problem(
                problem.title(), problem.status(), problem.code(), problem.detail(), problem.errors(), wait));
    }
}
