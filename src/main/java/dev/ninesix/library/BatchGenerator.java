package dev.ninesix.library;

import dev.ninesix.generate.Order;
import dev.ninesix.runtime.Database;
import dev.ninesix.runtime.SearchPool;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Generates and stores the puzzles of a batch or of a book's section. */
@Singleton
public record BatchGenerator(
        PuzzlePublisher publisher, PuzzleRepository puzzles, Database database, SearchPool searches) {
    /** Gives the items in order, a few at once, and pays before each search. With no database it fails before the first. */
    public <T> Multi<List<T>> generate(
            BatchPlan plan, Runnable pay, BiFunction<Integer, Uni<StoredPuzzle>, Uni<T>> item) {
        return database.call(() -> storedKeys(plan)).onItem().transformToMulti(stored -> {
            GroupCommit commits = new GroupCommit(
                    plan.count() - stored.size(), group -> database.call(() -> puzzles.saveAll(group, plan.listing())));
            return searches.batch(plan.indexes().iterator(), index -> {
                Uni<StoredPuzzle> made = searches.runInBatch(budget -> {
                            pay.run();
                            return publisher.seeded(plan.order().get(), plan.seedOf(index), budget);
                        })
                        .chain(commits::save);
                return item.apply(
                        index,
                        publisher.findOr(Stream.ofNullable(stored.get(index)).toList(), plan.listing(), () -> made));
            });
        });
    }

    /** The whole run in the order of its minutes, to be published. It fails if one of its puzzles is set as a challenge. */
    public Uni<List<StoredPuzzle>> quickestFirst(BatchPlan plan, Runnable pay) {
        Comparator<StoredPuzzle> byMinutes =
                Comparator.comparing(StoredPuzzle::minutes, Comparator.nullsFirst(Comparator.naturalOrder()));
        return this.<StoredPuzzle>generate(plan, pay, (index, puzzle) -> puzzle)
                .collect()
                .asList()
                .map(made ->
                        made.stream().flatMap(List::stream).sorted(byMinutes).toList())
                .chain(all -> database.call(() -> puzzles.holdVisible(all)));
    }

    /** The key of each item that needs no search. An earlier release's comes first. */
    private Map<Integer, LookupKey> storedKeys(BatchPlan plan) {
        Map<Integer, LookupKey> stored = new HashMap<>();
        plan.formerKeys().forEach(orderKey -> addStoredKeys(plan, orderKey, stored));
        if (stored.size() < plan.count()) {
            addStoredKeys(plan, plan.order().get().key(), stored);
        }
        return stored;
    }

    private void addStoredKeys(BatchPlan plan, String orderKey, Map<Integer, LookupKey> stored) {
        Map<LookupKey, Integer> indexes = plan.indexes()
                .boxed()
                .collect(Collectors.toMap(index -> LookupKey.ofRequest(orderKey, plan.seedOf(index)), index -> index));
        puzzles.idsByKey(List.copyOf(indexes.keySet()))
                .keySet()
                .forEach(key -> stored.putIfAbsent(indexes.get(key), key));
    }

    /** Commits the puzzles that are ready close together in one transaction, since a commit can cost as much as a search. */
    static final class GroupCommit {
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
            private final CompletableFuture<Boolean> closed = new CompletableFuture<Boolean>()
                    .completeOnTimeout(true, LONGEST_WAIT_MILLIS, TimeUnit.MILLISECONDS);
            private final Uni<Map<LookupKey, StoredPuzzle>> saved = Uni.createFrom()
                    .completionStage(closed)
                    .chain(() -> commit(members))
                    .memoize()
                    .indefinitely();
        }
    }

    /**
     * A numbered run of puzzles. Item i is the puzzle of the seed {@code <seed>/<i>}.
     *
     * @param order refuses what is not offered. A run that an earlier release stored whole does not ask it
     * @param formerKeys the order keys under which an earlier release may have stored the same request
     */
    public record BatchPlan(
            Supplier<Order> order, List<String> formerKeys, String seed, int offset, int count, ListingChoice listing) {
        public BatchPlan {
            if (formerKeys.isEmpty()) {
                Order resolved = order.get();
                order = () -> resolved;
            }
        }

        /** Its first items alone. */
        public BatchPlan atMost(int items) {
            return new BatchPlan(order, formerKeys, seed, offset, Math.min(items, count), listing);
        }

        IntStream indexes() {
            return IntStream.range(offset, offset + count);
        }

        String seedOf(int index) {
            return seed + "/" + index;
        }
    }
}
