package dev.ninesix.library;

import dev.ninesix.runtime.Database;
import io.smallrye.mutiny.Uni;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Commits the puzzles that turn up close together in one transaction, since a commit can cost as much as a search. */
final class GroupCommit {
    private static final Duration WAIT_FOR_COMPANY = Duration.ofMillis(8);

    private final Library library;
    private final Database database;
    private final boolean listed;
    private List<Submission> waiting = new ArrayList<>();
    private @Nullable Uni<Map<LookupKey, StoredPuzzle>> nextCommit;

    GroupCommit(Library library, Database database, boolean listed) {
        this.library = library;
        this.database = database;
        this.listed = listed;
    }

    /** The puzzle that the submission's key has, once that is committed. */
    synchronized Uni<StoredPuzzle> keep(Submission submission) {
        if (nextCommit == null) {
            nextCommit = Uni.createFrom()
                    .voidItem()
                    .onItem()
                    .delayIt()
                    .by(WAIT_FOR_COMPANY)
                    .chain(this::commit)
                    .memoize()
                    .indefinitely();
        }
        waiting.add(submission);
        return nextCommit.map(kept -> Objects.requireNonNull(kept.get(submission.key())));
    }

    private synchronized Uni<Map<LookupKey, StoredPuzzle>> commit() {
        List<Submission> group = waiting;
        waiting = new ArrayList<>();
        nextCommit = null;
        return database.call(() -> library.keep(group, listed));
    }
}
