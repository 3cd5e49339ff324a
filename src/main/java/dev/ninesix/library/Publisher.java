package dev.ninesix.library;

import dev.ninesix.generate.Generated;
import dev.ninesix.generate.Generator;
import dev.ninesix.generate.Order;
import dev.ninesix.generate.Variant;
import dev.ninesix.model.Budget;
import dev.ninesix.runtime.Database;
import dev.ninesix.runtime.SearchPool;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Makes puzzles and stores them. The search holds no connection, and its result is committed before anyone sees it.
 * Two replicas may both search for one key; the database keeps the first result, and both return that.
 */
@Singleton
public final class Publisher {
    private final Library library;
    private final Database database;
    private final SearchPool searches;
    private final Ids ids;
    private final Clock clock;

    Publisher(Library library, Database database, SearchPool searches, Ids ids, Clock clock) {
        this.library = library;
        this.database = database;
        this.searches = searches;
        this.ids = ids;
        this.clock = clock;
    }

    /** The library's puzzle for the order and the seed, which is random when absent. */
    public Uni<StoredPuzzle> generate(Order order, @Nullable String seed, boolean listed) {
        String chosen = seed == null ? ids.nextSeed() : seed;
        LookupKey key = LookupKey.ofRequest(order.key(), chosen);
        Uni<StoredPuzzle> fresh = searchAndKeep(key, listed, budget -> seeded(order, chosen, budget));
        return seed == null ? fresh : recallOr(key, listed, fresh);
    }

    /** The challenge that the key has, if it has been stored. */
    public Uni<Optional<StoredPuzzle>> findChallenge(LookupKey key) {
        return recall(key, false);
    }

    /** Generates a challenge, and keeps it unless the key has one already. The seed is not stored. */
    public Uni<StoredPuzzle> publishChallenge(LookupKey key, Order order, String seed, Provenance.Challenge challenge) {
        return searchAndKeep(key, true, budget -> stored(Generator.generate(order, seed, budget), challenge));
    }

    StoredPuzzle seeded(Order order, String seed, Budget budget) {
        return stored(
                Generator.generate(order, seed, budget),
                new Provenance.Seeded(
                        seed, order.mixWith().stream().map(Variant::slug).toList(), Generator.VERSION));
    }

    Uni<StoredPuzzle> recallOr(LookupKey key, boolean listed, Uni<StoredPuzzle> fresh) {
        return recall(key, listed)
                .chain(known -> known.map(Uni.createFrom()::item).orElse(fresh));
    }

    Uni<Optional<StoredPuzzle>> recall(LookupKey key, boolean listed) {
        return database.call(
                () -> Optional.ofNullable(library.recall(List.of(key), listed).get(key)));
    }

    private Uni<StoredPuzzle> searchAndKeep(LookupKey key, boolean listed, Function<Budget, StoredPuzzle> search) {
        return searches.run(search).chain(draft -> keep(key, draft, listed));
    }

    Uni<StoredPuzzle> keep(LookupKey key, StoredPuzzle draft, boolean listed) {
        return database.call(() -> Objects.requireNonNull(
                library.keep(List.of(new Submission(key, draft)), listed).get(key)));
    }

    StoredPuzzle stored(Generated made, Provenance provenance) {

        // PostgreSQL keeps microseconds, and the first response must equal every later one.
        Instant now = clock.instant().truncatedTo(ChronoUnit.MICROS);
        return new StoredPuzzle(
                ids.nextId(),
                made.puzzle().tidied(),
                made.solution(),
                made.unique(),
                StoredGrade.of(made.grade()),
                provenance,
                now);
    }
}
