package dev.ninesix.library;

import dev.ninesix.catalog.Catalog;
import dev.ninesix.catalog.FormerKeys;
import dev.ninesix.catalog.PuzzleSpec;
import dev.ninesix.generate.Generated;
import dev.ninesix.generate.Generator;
import dev.ninesix.generate.Order;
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
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Makes puzzles and stores them. The search holds no connection, and its result is committed before anyone sees it.
 * Two replicas may both search for one key; the database keeps the first result, and both return that.
 */
@Singleton
public record PuzzlePublisher(
        PuzzleRepository puzzles, Database database, SearchPool searches, IdGenerator ids, Clock clock) {
    /** A new puzzle from a random seed. */
    public Uni<StoredPuzzle> generate(Order order, ListingChoice listing) {
        return searchAndSave(listing, budget -> seeded(order, ids.nextSeed(), budget));
    }

    /** The library's puzzle for the seed. One that an earlier release stored is found even if it is no longer offered. */
    public Uni<StoredPuzzle> generate(PuzzleSpec spec, String seed, ListingChoice listing) {
        return findOr(LookupKey.ofRequests(FormerKeys.of(spec), seed), listing, () -> {
            Order order = Catalog.resolve(spec);
            List<LookupKey> key = List.of(LookupKey.ofRequest(order.key(), seed));
            return findOr(key, listing, () -> searchAndSave(listing, budget -> seeded(order, seed, budget)));
        });
    }

    /** Generates a challenge, and stores it unless the key has one already. The seed is not stored. */
    public Uni<StoredPuzzle> generateChallenge(
            LookupKey key, Order order, String seed, Provenance.Challenge challenge) {
        return searchAndSave(
                ListingChoice.NEVER, budget -> unsaved(key, Generator.generate(order, seed, budget), challenge));
    }

    /** The puzzle of the first key that has one, or else the one that {@code make} gives. */
    public Uni<StoredPuzzle> findOr(List<LookupKey> keys, ListingChoice listing, Supplier<Uni<StoredPuzzle>> make) {
        if (keys.isEmpty()) {
            return make.get();
        }
        return database.call(() -> puzzles.findByKeys(keys.subList(0, 1), listing))
                .chain(found -> found.isEmpty()
                        ? findOr(keys.subList(1, keys.size()), listing, make)
                        : Uni.createFrom().item(found.get(keys.getFirst())));
    }

    Uni<StoredPuzzle> searchAndSave(ListingChoice listing, Function<Budget, StoredPuzzle> search) {
        return searches.run(search)
                .chain(made -> database.call(() -> Objects.requireNonNull(
                        puzzles.saveAll(List.of(made), listing).get(made.key()))));
    }

    StoredPuzzle seeded(Order order, String seed, Budget budget) {
        return unsaved(
                LookupKey.ofRequest(order.key(), seed),
                Generator.generate(order, seed, budget),
                new Provenance.Seeded(seed, order.mixSlugs(), Generator.VERSION));
    }

    StoredPuzzle unsaved(LookupKey key, Generated made, Provenance provenance) {
        // PostgreSQL keeps microseconds, and the first response must equal every later one.
        Instant now = clock.instant().truncatedTo(ChronoUnit.MICROS);
        StoredGrade grade = StoredGrade.of(made.grade());
        return new StoredPuzzle(
                ids.nextId(), key, made.puzzle().tidied(), made.solution(), made.unique(), grade, provenance, now);
    }
}
