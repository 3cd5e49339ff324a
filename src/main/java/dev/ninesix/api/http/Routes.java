package dev.ninesix.api.http;

import static dev.ninesix.api.http.Cost.BATCH;
import static dev.ninesix.api.http.Cost.CHEAP;
import static dev.ninesix.api.http.Cost.COSTLY;
import static dev.ninesix.api.http.Cost.FILE;
import static dev.ninesix.api.http.Cost.FILE_BATCH;
import static dev.ninesix.api.http.Cost.FREE;
import static dev.ninesix.api.http.Cost.TINY;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Every route outside {@code /q}, with its cost. The front door lets no other in, so none can exist without one. */
final class Routes {
    static final List<Route> ALL = List.of(
            new Route("GET", "/", FREE),
            new Route("GET", "/types", CHEAP),
            new Route("GET", "/types/{type}", TINY),
            new Route("GET", "/types/{type}/demo", CHEAP),
            new Route("GET", "/techniques", CHEAP),
            new Route("GET", "/techniques/{technique}", CHEAP),
            new Route("POST", "/puzzles/conflicts", TINY),
            new Route("GET", "/puzzles/generate", COSTLY),
            new Route("POST", "/puzzles/generate", COSTLY),
            new Route("POST", "/puzzles/validate", COSTLY),
            new Route("POST", "/puzzles/solve", COSTLY),
            new Route("POST", "/puzzles/candidates", COSTLY),
            new Route("POST", "/puzzles/analyze", COSTLY),
            new Route("POST", "/puzzles/complete", COSTLY),
            new Route("POST", "/puzzles/hint", COSTLY),
            new Route("POST", "/puzzles/walkthrough", COSTLY),
            new Route("POST", "/puzzles/batch/generate", BATCH),
            new Route("POST", "/puzzles/batch/solve", FILE_BATCH),
            new Route("POST", "/puzzles/import", FILE),
            new Route("POST", "/puzzles/render", CHEAP),
            new Route("POST", "/puzzles/drawing", CHEAP),
            new Route("POST", "/books", BATCH),
            new Route("GET", "/puzzles", CHEAP),
            new Route("POST", "/puzzles", COSTLY),
            new Route("GET", "/puzzles/daily", CHEAP),
            new Route("GET", "/puzzles/weekly", CHEAP),
            new Route("GET", "/puzzles/{id}", CHEAP),
            new Route("DELETE", "/puzzles/{id}", CHEAP),
            new Route("GET", "/puzzles/{id}/export", CHEAP),
            new Route("GET", "/puzzles/{id}/image.svg", CHEAP),
            new Route("GET", "/puzzles/{id}/drawing", CHEAP),
            new Route("POST", "/puzzles/{id}/attempts", COSTLY),
            new Route("GET", "/puzzles/{id}/attempts/me", CHEAP),
            new Route("PUT", "/puzzles/{id}/attempts/me", CHEAP),
            new Route("POST", "/puzzles/{id}/attempts/me/pause", CHEAP),
            new Route("POST", "/puzzles/{id}/attempts/me/resume", CHEAP),
            new Route("POST", "/puzzles/{id}/attempts/me/finish", CHEAP),
            new Route("GET", "/puzzles/{id}/leaderboard", CHEAP),
            new Route("DELETE", "/puzzles/{id}/leaderboard/{playerId}", CHEAP),
            new Route("POST", "/players", COSTLY),
            new Route("GET", "/players/me", CHEAP),
            new Route("PATCH", "/players/me", CHEAP),
            new Route("DELETE", "/players/me", CHEAP),
            new Route("GET", "/players/me/attempts", CHEAP),
            new Route("GET", "/players/me/stats", CHEAP),
            new Route("GET", "/players/me/next", CHEAP));

    private static final Map<String, List<Route>> BY_PATH = ALL.stream().collect(groupingBy(Route::path));
    private static final List<Template> TEMPLATES = ALL.stream()
            .map(Route::path)
            .filter(path -> path.contains("{"))
            .distinct()
            .map(Template::of)
            .toList();

    /** Routing ignores matrix parameters and a slash at the end, so they must not hide a route from its limits. */
    private static final Pattern IGNORED = Pattern.compile(";[^/]*|(?<=.)/(?=(;[^/]*)?$)");

    private Routes() {}

    record Route(String method, String path, Cost cost) {}

    /** The routes at one path, which are none if it is unknown. */
    record Address(List<Route> routes) {
        Optional<Route> route(String method) {
            String served = method.equals("HEAD") ? "GET" : method;
            return routes.stream().filter(route -> route.method.equals(served)).findFirst();
        }

        /** The value of {@code Allow}. */
        String methods() {
            Stream<String> implied = route("GET").isPresent() ? Stream.of("HEAD", "OPTIONS") : Stream.of("OPTIONS");
            return Stream.concat(routes.stream().map(Route::method), implied).collect(joining(", "));
        }
    }

    /** The path has been normalised: no dot segments, doubled slashes or needless escapes. A word wins over an id. */
    static Address at(String path) {
        String bare =
                path.contains(";") || path.endsWith("/") ? IGNORED.matcher(path).replaceAll("") : path;
        String known = BY_PATH.containsKey(bare)
                ? bare
                : TEMPLATES.stream()
                        .filter(template -> template.pattern.matcher(bare).matches())
                        .map(Template::path)
                        .findFirst()
                        .orElse("");
        return new Address(BY_PATH.getOrDefault(known, List.of()));
    }

    private record Template(String path, Pattern pattern) {
        static Template of(String path) {
            return new Template(path, Pattern.compile(path.replace(".", "\\.").replaceAll("\\{\\w+}", "[^/]+")));
        }
    }
}
