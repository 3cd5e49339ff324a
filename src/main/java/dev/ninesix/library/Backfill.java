package dev.ninesix.library;

import dev.ninesix.model.Budget;
import dev.ninesix.model.SearchLimitException;
import dev.ninesix.play.Engine;
import dev.ninesix.runtime.Database;
import dev.ninesix.runtime.ProblemException;
import dev.ninesix.runtime.SearchPool;
import io.quarkus.runtime.StartupEvent;
import io.smallrye.mutiny.Uni;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;

/**
 * Gives a size and minutes to the rows that release 1.0.0 wrote, which it may still do during a rollout. Nothing else of
 * a row changes. Every replica may sweep at once, since all reach the same figures.
 */
@Singleton
public final class Backfill {
    private static final Duration PAUSE = Duration.ofMinutes(1);
    private static final int ROWS_AT_ONCE = 100;

    private final Library library;
    private final Database database;
    private final SearchPool searches;

    Backfill(Library library, Database database, SearchPool searches) {
        this.library = library;
        this.database = database;
        this.searches = searches;
    }

    void start(@Observes StartupEvent event, Chores chores) {
        chores.repeat("Timing older puzzles", PAUSE, this::sweep);
    }

    /** The puzzle with its minutes, ahead of the sweep. A service that is too busy for that gives it as it is. */
    public Uni<StoredPuzzle> timed(StoredPuzzle stored) {
        if (stored.grade() == null || stored.minutes() != null) {
            return Uni.createFrom().item(stored);
        }
        return database.call(() -> library.isUntimed(stored.id()))
                .chain(untimed -> untimed
                        ? searches.run(budget -> time(stored, budget))
                                .call(timed -> database.call(() -> library.keepTimes(List.of(timed))))
                        : Uni.createFrom().item(stored))
                .onFailure(ProblemException.class)
                .recoverWithItem(stored);
    }

    /** Newest first and one at a time, on the threads of batches. Counts the rows that it fills in. */
    public long sweep() {
        long total = 0;
        List<StoredPuzzle> found;
        do {
            found = library.untimed(ROWS_AT_ONCE);
            total += library.keepTimes(found.stream()
                    .map(stored -> searches.runInBatch(budget -> time(stored, budget))
                            .await()
                            .indefinitely())
                    .toList());
        } while (found.size() == ROWS_AT_ONCE);
        return total;
    }

    /** One that the budget does not suffice to grade stays without minutes, as does an open one. */
    private static StoredPuzzle time(StoredPuzzle stored, Budget budget) {
        try {
            return stored.grade() == null
                    ? stored
                    : stored.graded(stored.grade()
                            .taking(Engine.of(stored.puzzle())
                                    .grade(stored.solution(), budget)
                                    .minutes()));
        } catch (SearchLimitException tooHard) {
            return stored;
        }
    }
}
