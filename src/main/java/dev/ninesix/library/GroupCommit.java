package dev.ninesix.library;

import io.smallrye.mutiny.Uni;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Commits the puzzles that are ready close together in one transaction, since a commit can cost as much as a search. */
final class GroupCommit {
    private static final long LONGEST_WAIT_MILLIS = 50;

    /** Below the number of items that a batch works ahead, so that searches go on while a group is committed. */
    private static final int LARGEST_GROUP = 24;

    private final Function<List<StoredPuzzle>, Uni<Map<LookupKey, StoredPuzzle>>> saveAll;
    private @Nullable PendingGroup open;
    private int toCome;

    /** The last of the expected puzzles is committed without waiting for more. */
    GroupCommit(int expected, Function<List<StoredPuzzle>, Uni<Map<LookupKey, StoredPuzzle>>> saveAll) {
        this.toCome = expected;
        this.saveAll = saveAll;
    }

    /** Gives the puzzle that is stored under this one's key, once that is committed. */
    synchronized Uni<StoredPuzzle> save(StoredPuzzle puzzle) {
        PendingGroup group = open == null || open.closed.isDone() ? new PendingGroup() : open;
        open = group;
        group.members.add(puzzle);
        if (--toCome == 0 || group.members.size() == LARGEST_GROUP) {
            group.closed.complete(true);
        }
        return group.saved.map(saved -> Objects.requireNonNull(saved.get(puzzle.key())));
    }

    /** It is synchronized, so that a puzzle which found the group open just as its time ran out is included. */
    private synchronized Uni<Map<LookupKey, StoredPuzzle>> commit(List<StoredPuzzle> members) {
        return saveAll.apply(List.copyOf(members));
    }

    private final class PendingGroup {
        private final List<StoredPuzzle> members = new ArrayList<>();
        private final CompletableFuture<Boolean> closed =
                new CompletableFuture<Boolean>().completeOnTimeout(true, LONGEST_WAIT_MILLIS, TimeUnit.MILLISECONDS);
        private final Uni<Map<LookupKey, StoredPuzzle>> saved = Uni.createFrom()
                .completionStage(closed)
                .chain(() -> commit(members))
                .memoize()
                .indefinitely();
    }
}
