package dev.ninesix.api.http;

import io.vertx.core.http.HttpMethod;
import java.util.regex.Pattern;

/** What a request can cost, judged from its first line, before its body is read. */
enum Cost {
    /** Probes, metrics and documentation. */
    FREE,
    CHEAP,
    /** May search, or adds rows to the database. */
    COSTLY,
    /** Costly, and may bring a large body. */
    BULK;

    /** Routing ignores matrix parameters and a slash at the end, so they must not hide a route from its limits. */
    private static final Pattern IGNORED = Pattern.compile(";[^/]*|/(?=(;[^/]*)?$)");

    /** The path has been normalised: no dot segments, doubled slashes or needless escapes. */
    static Cost of(HttpMethod method, String path) {
        if (path.startsWith("/q/")) {
            return FREE;
        }
        String route =
                path.contains(";") || path.endsWith("/") ? IGNORED.matcher(path).replaceAll("") : path;
        return switch (route) {
            case "/puzzles/import", "/puzzles/batch/generate", "/puzzles/batch/solve" -> BULK;
            case "/puzzles/generate", "/puzzles/validate", "/puzzles/solve", "/puzzles/hint", "/puzzles/walkthrough" ->
                COSTLY;
            case "/puzzles", "/players" -> method.equals(HttpMethod.POST) ? COSTLY : CHEAP;
            default -> CHEAP;
        };
    }
}
