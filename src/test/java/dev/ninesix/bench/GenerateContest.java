package dev.ninesix.bench;

import dev.ninesix.catalog.Catalog;
import dev.ninesix.catalog.PuzzleSpec;
import dev.ninesix.catalog.PuzzleType;
import dev.ninesix.document.PuzzleDocument;
import dev.ninesix.drill.Reply;
import dev.ninesix.drill.Service;
import dev.ninesix.generate.Generator;
import dev.ninesix.generate.Order;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Difficulty;
import io.vertx.core.json.JsonArray;
import io.vertx.core.json.JsonObject;
import java.util.ArrayList;
import java.util.List;

/** A batch of hard puzzles, committed and sent, against the generator on one thread with the same seeds. */
final class GenerateContest implements HttpLoad.Contest {
    private static final long ENGINE_NANOS = 3_000_000_000L;
    private static final int LARGEST_BATCH = 1000;

    private final Service service;
    private final Order order;

    GenerateContest(Service service, PuzzleType type) {
        this.service = service;
        order = Catalog.resolve(PuzzleSpec.of(type, Difficulty.HARD));
    }

    @Override
    public double target() {
        return BATCH_TARGET;
    }

    @Override
    public HttpLoad.Rates round(int number) {
        // A seed of the round's own, or the service would find its puzzles stored.
        String seed = "load-" + number;
        List<Board> solutions = new ArrayList<>();
        long start = System.nanoTime();
        while (System.nanoTime() - start < ENGINE_NANOS) {
            solutions.add(Generator.generate(order, seed + "/" + solutions.size(), Budget.of(Budget.DEFAULT_STEPS))
                    .solution());
        }
        long engineNanos = System.nanoTime() - start;

        List<Reply> replies = new ArrayList<>();
        for (int offset = 0; offset < solutions.size(); offset += LARGEST_BATCH) {
            JsonObject request = JsonObject.of(
                    "type",
                    order.type().slug(),
                    "difficulty",
                    "hard",
                    "seed",
                    seed,
                    "includeSolution",
                    true,
                    "offset",
                    offset,
                    "count",
                    Math.min(LARGEST_BATCH, solutions.size() - offset));
            replies.add(service.post("/puzzles/batch/generate", request.encode()));
        }
        List<JsonArray> sent = replies.stream()
                .flatMap(reply -> reply.body().lines())
                .map(line -> new JsonObject(line)
                        .getJsonObject("puzzle", JsonObject.of())
                        .getJsonArray("solution"))
                .toList();
        if (!sent.equals(solutions.stream()
                .map(PuzzleDocument::values)
                .map(JsonArray::new)
                .toList())) {
            throw new IllegalStateException("the batch differs from what the generator made");
        }
        return HttpLoad.Rates.of(
                sent.size(),
                replies.stream().mapToLong(reply -> reply.time().toNanos()).sum(),
                engineNanos);
    }
}
