package dev.ninesix.library;

import dev.ninesix.runtime.Database;
import io.smallrye.mutiny.Uni;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Commits the puzzles that turn up close together in one transaction, since a commit can cost as much as a search. */
final class GroupCommit {
    private static final long LONGEST_WAIT_MILLIS = 50;

    /** Below the number of items that a batch works ahead, so that searches go on while a group is committed. */
    private static final int LARGEST_GROUP = 24;

    private final Library library;
    private final Database database;
    private final boolean listed;
    private @Nullable Group open;
    private int toCome;

    /** The last of the expected submissions has nobody to wait for. */
    GroupCommit(Library library, Database database, boolean listed, int expected) {
        this.toCome = expected;
        this.library = library;
        this.database = database;
        this.listed = listed;
    }

    /** The puzzle that the submission's key has, once that is committed. */
    synchronized Uni<StoredPuzzle> keep(Submission submission) {
        Group group = open == null || open.closed.isDone() ? new Group() : open;
        open = group;
        group.members.add(submission);
        if (--toCome == 0 || group.members.size() == LARGEST_GROUP) {
            group.closed.complete(true);
        }
        return group.kept.map(kept -> Objects.requireNonNull(kept.get(submission.key())));
    }

    /** The lock lets a member in that found the group open just as its time ran out. */
    private synchronized Uni<Map<LookupKey, StoredPuzzle>> commit(List<Submission> members) {
        List<Submission> all = List.copyOf(members);
        return database.call(() -> library.keep(all, listed));
    }

    private final class Group {
        private final List<Submission> members = new ArrayList<>();
        private final CompletableFuture<Boolean> closed =
                new CompletableFuture<Boolean>().completeOnTimeout(true, LONGEST_WAIT_MILLIS, TimeUnit.MILLISECONDS);
        private final Uni<Map<LookupKey, StoredPuzzle>> kept = Uni.createFrom()
                .completionStage(closed)
                .chain(() -> commit(members))
                .memoize()
                .indefinitely();
    }
}
