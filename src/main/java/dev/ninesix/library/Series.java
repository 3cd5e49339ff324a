package dev.ninesix.library;

import dev.ninesix.generate.Order;
import dev.ninesix.runtime.Database;
import dev.ninesix.runtime.SearchPool;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Generates and stores a numbered run of puzzles. Item i is the puzzle of the seed {@code <seed>/<i>}. */
@Singleton
public final class Series {
    /** Keys asked about in one statement. */
    private static final int KEYS_AT_ONCE = 1000;

    private final Publisher publisher;
    private final Library library;
    private final Database database;
    private final SearchPool searches;
    private final Ids ids;

    Series(Publisher publisher, Library library, Database database, SearchPool searches, Ids ids) {
        this.publisher = publisher;
        this.library = library;
        this.database = database;
        this.searches = searches;
        this.ids = ids;
    }

    /** What to generate. The seed is random when absent. */
    public record Plan(Order order, @Nullable String seed, int offset, int count, boolean listed) {}

    /**
     * The items in order, a few at once, each as {@code line} makes it from the item's index and its puzzle to come. With no database
     * the whole run fails before any search starts. {@code pay} runs before each search, and fails the item if it throws.
     */
    public <T> Multi<List<T>> generate(Plan plan, Runnable pay, BiFunction<Integer, Uni<StoredPuzzle>, Uni<T>> line) {
        String seed = Objects.requireNonNullElseGet(plan.seed(), ids::nextSeed);
        return database.call(() -> alreadyStored(plan, seed)).onItem().transformToMulti(stored -> {
            GroupCommit commits =
                    new GroupCommit(library, database, plan.listed(), plan.count() - stored.cardinality());
            return searches.batch(
                    IntStream.range(plan.offset(), plan.offset() + plan.count()).iterator(), index -> {
                        Uni<StoredPuzzle> puzzle = fresh(plan, seed, index, pay, commits);
                        return line.apply(
                                index,
                                stored.get(index - plan.offset())
                                        ? publisher.recallOr(key(plan, seed, index), plan.listed(), puzzle)
                                        : puzzle);
                    });
        });
    }

    private Uni<StoredPuzzle> fresh(Plan plan, String seed, int index, Runnable pay, GroupCommit commits) {
        return searches.runInBatch(budget -> {
                    pay.run();
                    return publisher.seeded(plan.order(), seed(seed, index), budget);
                })
                .chain(draft -> commits.keep(new Submission(key(plan, seed, index), draft)));
    }

    /** Bit i is set when the run's item i needs no search. */
    private BitSet alreadyStored(Plan plan, String seed) {
        BitSet stored = new BitSet();
        for (int from = 0; from < plan.count(); from += KEYS_AT_ONCE) {
            List<LookupKey> keys = IntStream.range(from, Math.min(plan.count(), from + KEYS_AT_ONCE))
                    .mapToObj(i -> key(plan, seed, plan.offset() + i))
                    .toList();
            Set<LookupKey> taken = library.taken(keys);
            for (int i = 0; i < keys.size(); i++) {
                stored.set(from + i, taken.contains(keys.get(i)));
            }
        }
        return stored;
    }

    private static LookupKey key(Plan plan, String seed, int index) {
        return LookupKey.ofRequest(plan.order().key(), seed(seed, index));
    }

    private static String seed(String seed, int index) {
        return seed + "/" + index;
    }
}
