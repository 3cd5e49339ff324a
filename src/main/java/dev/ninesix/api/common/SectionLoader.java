package dev.ninesix.api.common;

import dev.ninesix.catalog.FormerKeys;
import dev.ninesix.catalog.PuzzleSpec;
import dev.ninesix.generate.Order;
import dev.ninesix.library.BatchGenerator;
import dev.ninesix.library.BatchGenerator.BatchPlan;
import dev.ninesix.library.StoredPuzzle;
import dev.ninesix.model.Refusal;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntFunction;

/** Gets the puzzles of a section: stored ones by their ids, and others from the generator. */
@Singleton
public record SectionLoader(BatchGenerator generator, PuzzleResolver puzzles, ListingPolicy listing) {
    /** Checks a section at once, and returns what loads up to some number of its puzzles, paying before each search. */
    public IntFunction<Uni<List<StoredPuzzle>>> prepare(
            PuzzleSection section,
            int index,
            String seed,
            Function<PuzzleSpec, Order> resolve,
            Runnable pay,
            RoutingContext http) {
        String pointer = "/sections/" + index;
        GenerateRequest generate = section.generate();
        if (generate == null) {
            return most -> puzzles.stored(section.ids().stream().limit(most).toList(), pointer + "/puzzleIds", http);
        }
        BatchPlan plan = new BatchPlan(
                () -> Refusal.under(pointer + "/generate", () -> resolve.apply(generate.spec())),
                FormerKeys.of(generate.spec()),
                Objects.requireNonNullElse(generate.seed(), seed + "/" + index),
                0,
                section.length(),
                listing.decide(generate.listed(), false, http));
        return most -> generator.quickestFirst(plan.atMost(most), pay);
    }
}
