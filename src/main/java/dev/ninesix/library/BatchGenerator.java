package dev.ninesix.library;

import dev.ninesix.runtime.Database;
import dev.ninesix.runtime.SearchPool;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Generates and stores the puzzles of a batch or of a book's section. */
@Singleton
public record BatchGenerator(
        PuzzlePublisher publisher, PuzzleRepository puzzles, Database database, SearchPool searches) {

    /**
     * Gives the items in order, a few at once. With no database the whole run fails before any search starts.
     *
     * @param pay runs before each search, and fails the item if it throws
     * @param item makes an item from its index and its puzzle
     */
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
        return this.<StoredPuzzle>generate(plan, pay, (index, puzzle) -> puzzle)
                .collect()
                .asList()
                .map(made -> made.stream()
                        .flatMap(List::stream)
                        .sorted(Comparator.comparing(
                                StoredPuzzle::minutes, Comparator.nullsFirst(Comparator.naturalOrder())))
                        .toList())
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
}
