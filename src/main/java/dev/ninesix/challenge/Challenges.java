package dev.ninesix.challenge;

import dev.ninesix.catalog.Catalog;
import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.catalog.Wish;
import dev.ninesix.generate.Generator;
import dev.ninesix.generate.Order;
import dev.ninesix.generate.Variant;
import dev.ninesix.library.LookupKey;
import dev.ninesix.library.Provenance;
import dev.ninesix.library.Publisher;
import dev.ninesix.library.StoredPuzzle;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Fault;
import dev.ninesix.model.Refusal;
import dev.ninesix.model.SearchLimitException;
import dev.ninesix.model.Slugged;
import dev.ninesix.runtime.Database;
import dev.ninesix.runtime.ProblemException;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Gives each edition one puzzle for every type, mix, size and difficulty. It is made when it is first asked for, and from
 * then on found by its name alone, so neither a new secret nor a new generator changes it.
 */
@Singleton
public final class Challenges {
    /** A seed that runs out of budget would do so all day, so it has successors. */
    private static final int SEEDS_TRIED = 3;

    private final Publisher publisher;
    private final Database database;
    private final Seeds seeds;
    private final ChallengeSettings settings;
    private final Clock clock;

    /** Everyone who asks at midnight waits for one search. An entry lasts only as long as its search. */
    private final Map<String, CompletableFuture<StoredPuzzle>> underWay = new ConcurrentHashMap<>();

    Challenges(Publisher publisher, Database database, Seeds seeds, ChallengeSettings settings, Clock clock) {
        this.publisher = publisher;
        this.database = database;
        this.seeds = seeds;
        this.settings = settings;
        this.clock = clock;
    }

    /**
     * The open challenges at each type's own size are few. The archive and the mixes are not, so {@code pay} runs before any
     * other is made, and may throw.
     */
    public Uni<StoredPuzzle> puzzle(Edition edition, Wish wish, Runnable pay) {
        if (clock.instant().isBefore(edition.opensAt())) {
            throw new ProblemException(
                    404,
                    "challenge-not-open",
                    "the challenge of " + edition.label() + " opens at " + edition.opensAt());
        }
        if (wish.difficulty() == Difficulty.EXTREME) {
            throw Fault.NOT_OFFERED.at(
                    "/difficulty", "no challenge is extreme; choose from " + Slugged.list(Difficulty.GENERATED));
        }
        PuzzleType type = Objects.requireNonNullElse(wish.type(), PuzzleType.CLASSIC);
        Difficulty difficulty = wish.difficulty();
        // Not resolved unless it must be made, so that one which is stored outlasts its offer.
        if (difficulty != null && wish.equals(Wish.of(type, difficulty))) {
            boolean open = clock.instant().isBefore(edition.closesAt());
            return findOrMake(edition, edition.name(type, difficulty), wish, open ? () -> {} : pay);
        }
        Order order = Catalog.resolve(wish);
        return plainly(order)
                .map(plain -> puzzle(edition, plain, pay))
                .orElseGet(() -> findOrMake(edition, edition.name(order), wish, pay));
    }

    /** The wish with only a type and a difficulty that gives this order, so that spelling out a default changes nothing. */
    private static Optional<Wish> plainly(Order order) {
        if (!(order.type() instanceof PuzzleType type) || order.difficulty() == null) {
            return Optional.empty();
        }
        try {
            return Optional.of(Wish.of(type, order.difficulty()))
                    .filter(plain -> Catalog.resolve(plain).equals(order));
        } catch (Refusal notAtTheUsualSize) {
            return Optional.empty();
        }
    }

    private Uni<StoredPuzzle> findOrMake(Edition edition, String name, Wish wish, Runnable pay) {
        return publisher
                .findChallenge(LookupKey.ofChallenge(name))
                .chain(stored -> stored.isPresent()
                        ? Uni.createFrom().item(stored.get())
                        : shared(name, make(edition, name, Catalog.resolve(wish), pay)));
    }

    private Uni<StoredPuzzle> make(Edition edition, String name, Order order, Runnable pay) {
        if (edition.lastDay().isBefore(settings.earliestDate())) {
            throw new ProblemException(
                    404, "not-found", "there are no challenges from before " + settings.earliestDate());
        }
        pay.run();
        return publish(edition, name, order, 1);
    }

    private Uni<StoredPuzzle> publish(Edition edition, String name, Order order, int seedNumber) {
        Provenance.Challenge window = new Provenance.Challenge(
                edition.period().slug(),
                edition.opensAt(),
                edition.closesAt(),
                order.mixWith().stream().map(Variant::slug).toList(),
                Generator.VERSION);
        return database.call(() -> seeds.of(name + "|" + seedNumber))
                .chain(seed -> publisher.publishChallenge(LookupKey.ofChallenge(name), order, seed, window))
                .onFailure(failure -> failure instanceof SearchLimitException && seedNumber < SEEDS_TRIED)
                .recoverWithUni(() -> publish(edition, name, order, seedNumber + 1));
    }

    /** Each caller gets a copy of the result, so one who leaves does not cancel it for the rest. */
    private Uni<StoredPuzzle> shared(String name, Uni<StoredPuzzle> making) {
        CompletableFuture<StoredPuzzle> ours = new CompletableFuture<>();
        CompletableFuture<StoredPuzzle> theirs = underWay.putIfAbsent(name, ours);
        if (theirs == null) {
            making.onTermination()
                    .invoke(() -> underWay.remove(name, ours))
                    .subscribe()
                    .with(ours::complete, ours::completeExceptionally);
        }
        return Uni.createFrom().completionStage((theirs == null ? ours : theirs).copy());
    }
}
