package dev.ninesix.api;

import dev.ninesix.api.http.Admission;
import dev.ninesix.api.http.RequestMetrics;
import dev.ninesix.api.request.PuzzleRef;
import dev.ninesix.library.Library;
import dev.ninesix.library.StoredPuzzle;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.Refusal;
import dev.ninesix.runtime.Database;
import dev.ninesix.runtime.ProblemException;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.HttpHeaders;
import java.util.function.Supplier;

/** Finds the puzzle that a request names. One that brings its own never touches the database. */
@Singleton
public final class Subjects {
    private static final int BYTES_A_CELL = "'R1C1',".length();

    private final Library library;
    private final Database database;
    private final Spoilers spoilers;

    Subjects(Library library, Database database, Spoilers spoilers) {
        this.library = library;
        this.database = database;
        this.spoilers = spoilers;
    }

    public Uni<Subject> resolve(PuzzleRef reference, RoutingContext http) {
        return switch (reference) {
            case PuzzleRef.Inline(Puzzle puzzle) -> {
                RequestMetrics.tag(http, puzzle.type());
                Admission.of(http).keepUnpacked(writtenSize(puzzle));
                yield Uni.createFrom().item(new Subject(puzzle, null));
            }
            case PuzzleRef.ById(String id) ->
                find(id, http, () -> noSuchPuzzle(id).at("/puzzleId"))
                        .map(stored -> new Subject(stored.puzzle(), stored));
        };
    }

    /** For an id in the path. Fails with a 404 when there is no such puzzle. */
    public Uni<StoredPuzzle> stored(String id, RoutingContext http) {
        return find(id, http, () -> noSuchPuzzle(id));
    }

    /** Comes before any work that would give the solution away. */
    public Uni<Void> beforeSpoiling(Subject subject, RoutingContext http) {
        StoredPuzzle stored = subject.stored();
        return stored == null ? Uni.createFrom().voidItem() : beforeSpoiling(stored, http);
    }

    public Uni<Void> beforeSpoiling(StoredPuzzle stored, RoutingContext http) {
        return spoilers.allow(stored, http.request().getHeader(HttpHeaders.AUTHORIZATION));
    }

    static ProblemException noSuchPuzzle(String id) {
        return new ProblemException(404, "not-found", "there is no puzzle with the id " + Refusal.quote(id));
    }

    /** About the size of its document, however small a link it came in. */
    private static long writtenSize(Puzzle puzzle) {
        return puzzle.constraints().stream()
                        .mapToLong(rule -> rule.cells().size())
                        .sum()
                * BYTES_A_CELL;
    }

    private Uni<StoredPuzzle> find(String id, RoutingContext http, Supplier<ProblemException> missing) {
        return database.call(() -> library.find(id))
                .map(found -> found.orElseThrow(missing))
                .invoke(stored -> RequestMetrics.tag(http, stored.puzzle().type()));
    }
}
