package dev.ninesix.challenge;

import static dev.ninesix.blackbox.Contestant.anyone;
import static dev.ninesix.blackbox.Contestant.expect;
import static dev.ninesix.blackbox.Contestant.refusal;
import static dev.ninesix.blackbox.Contestant.solutionOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.ninesix.blackbox.Contestant;
import dev.ninesix.runtime.SearchPool;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

@QuarkusTest
class RefusedHelpTest {
    @Inject
    SearchPool searches;

    @Test
    void helpThatIsRefusedLeavesThePlayerRanked() {
        SetClock clock = SetClock.installedAt("2023-04-01T00:00:00Z");
        JsonPath daily = expect(200, anyone().get("/puzzles/daily?difficulty=easy"));
        String id = daily.getString("id");
        Contestant ada = Contestant.named("Ada");
        ada.start(id);

        CompletableFuture<Boolean> release =
                new CompletableFuture<Boolean>().completeOnTimeout(true, 1, TimeUnit.MINUTES);
        try {
            occupyEveryThread(release);
            for (String route : List.of("hint", "walkthrough", "solve", "analyze")) {
                fillTheQueue(release);
                refusal(503, ada.asks().body(Map.of("puzzleId", id)).post("/puzzles/" + route));
            }
            fillTheQueue(release);
            refusal(
                    503,
                    ada.asks()
                            .body(Map.of("puzzleId", id, "board", daily.getList("givens")))
                            .post("/puzzles/validate"));
        } finally {
            release.complete(true);
        }
        clock.advance(60_000);

        assertThat(ada.finish(id, solutionOf(daily)).getBoolean("ranked")).isTrue();
    }

    /** A search that is done at once has been refused, since every other one waits. */
    private void fillTheQueue(CompletableFuture<Boolean> release) {
        assertThat(IntStream.range(0, 10_000)
                        .anyMatch(i -> searches.run(budget -> release.join())
                                .subscribeAsCompletionStage()
                                .isDone()))
                .isTrue();
    }

    private void occupyEveryThread(CompletableFuture<Boolean> release) {
        int threads = Runtime.getRuntime().availableProcessors();
        AtomicInteger running = new AtomicInteger();
        IntStream.range(0, threads)
                .forEach(i -> searches.run(budget -> running.incrementAndGet() > 0 && release.join())
                        .subscribe()
                        .with(done -> {}));
        await().until(() -> running.get() == threads);
    }
}
