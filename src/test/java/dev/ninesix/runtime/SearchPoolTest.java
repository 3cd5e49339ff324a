package dev.ninesix.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.ninesix.model.Budget;
import dev.ninesix.model.SearchLimitException;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.helpers.test.AssertSubscriber;
import io.smallrye.mutiny.subscription.Cancellable;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SearchPoolTest {
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    private final MeterRegistry metrics = new SimpleMeterRegistry();
    private SearchPool pool;

    @AfterEach
    void close() {
        pool.close();
    }

    @Test
    void aFullQueueRefusesAtOnceAndAPlaceThatIsGivenUpIsFreeAgain() {
        open("search.threads=1", "search.queue=1");
        Cancellable running = begin(pool.run(SearchPoolTest::endless));
        Cancellable waiting = begin(pool.run(SearchPoolTest::endless));

        assertRefused(pool.run(budget -> 1), "overloaded");

        waiting.cancel();
        var next = pool.run(budget -> 1).subscribeAsCompletionStage();
        assertThat(gauge("ninesix.queue.depth", "search")).isEqualTo(1);
        running.cancel();
        assertThat(next).succeedsWithin(PATIENCE).isEqualTo(1);
    }

    @Test
    void aSearchThatWaitsTooLongIsRefused() {
        open("search.threads=1", "search.queue-timeout=50ms");
        begin(pool.run(SearchPoolTest::endless));

        assertRefused(pool.run(budget -> 1), "overloaded");
    }

    @Test
    void theClockStopsASearchThatItsStepsDoNot() {
        open("search.timeout=50ms");

        assertRefused(pool.run(SearchPoolTest::endless), "search-timeout");
    }

    @Test
    void aSpentBudgetIsReportedAndCounted() {
        open("search.steps=10");
        Uni<Integer> search = pool.run(budget -> {
            budget.charge(11);
            return 1;
        });

        assertThatThrownBy(() -> search.await().atMost(PATIENCE)).isInstanceOf(SearchLimitException.class);
        assertThat(metrics.counter("ninesix.budgets.exhausted").count()).isEqualTo(1);
    }

    @Test
    void aBatchKeepsItsOrderWhenLaterItemsFinishFirst() {
        open("search.threads=4", "search.queue=1");
        List<Integer> items = IntStream.range(0, 20_000).boxed().toList();

        Multi<List<Integer>> results = pool.batch(
                items.iterator(),
                item -> pool.runInBatch(budget -> {
                    if (item % 2_000 == 0) {
                        LockSupport.parkNanos(5_000_000);
                    }
                    return item;
                }));

        assertThat(results.collect().asList().await().atMost(PATIENCE).stream().flatMap(List::stream))
                .isEqualTo(items);
    }

    @Test
    void aBatchRunsOnlyALittleAheadOfItsReader() {
        open("search.threads=2");
        AtomicInteger taken = new AtomicInteger();

        List<List<Integer>> read = pool.batch(
                        Stream.generate(taken::incrementAndGet).iterator(), item -> pool.runInBatch(budget -> item))
                .subscribe()
                .withSubscriber(AssertSubscriber.create(3))
                .awaitItems(3, PATIENCE)
                .getItems();

        await().until(() -> gauge("ninesix.queue.depth", "batch") == 0);
        assertThat(read).allSatisfy(some -> assertThat(some).hasSizeBetween(1, 24));
        int sent = read.stream().mapToInt(List::size).sum();
        await().until(() -> taken.get() == sent + 64);
    }

    @Test
    void resultsThatAreReadyDoNotWaitForASlowItemBehindThem() {
        open("search.threads=2");

        AssertSubscriber<Integer> reader = pool.batch(
                        List.of(0, 1, 2).iterator(),
                        item -> pool.runInBatch(budget -> item < 2 ? item : endless(budget)))
                .onItem()
                .<Integer>disjoint()
                .subscribe()
                .withSubscriber(AssertSubscriber.create(3));

        reader.awaitItems(2, PATIENCE).assertItems(0, 1).assertNotTerminated().cancel();
    }

    @Test
    void aBatchFailsOnlyAfterTheResultsBeforeTheFailure() {
        open("search.threads=2");

        AssertSubscriber<List<Integer>> reader = pool.batch(
                        List.of(2, 1, 0, 4).iterator(), item -> pool.runInBatch(budget -> 4 / item))
                .subscribe()
                .withSubscriber(AssertSubscriber.create(4));

        reader.awaitFailure(PATIENCE).assertFailedWith(ArithmeticException.class);
        assertThat(reader.getItems().stream().flatMap(List::stream)).containsExactly(2, 4);
    }

    @Test
    void aBatchHoldsUpNoOtherSearchAndEndsWhenItsReaderLeaves() {
        open("search.threads=2");
        Multi<List<Integer>> batch =
                pool.batch(Stream.generate(() -> 0).iterator(), item -> pool.runInBatch(SearchPoolTest::endless));
        AssertSubscriber<List<Integer>> reader = batch.subscribe().withSubscriber(AssertSubscriber.create(1));
        await().until(() -> gauge("ninesix.threads.busy", "batch") == 2);

        assertThat(pool.run(budget -> 1).await().atMost(PATIENCE)).isEqualTo(1);

        reader.cancel();
        await().until(() -> gauge("ninesix.threads.busy", "batch") + gauge("ninesix.queue.depth", "batch") == 0);
        Multi<List<Integer>> another = pool.batch(List.of(7).iterator(), item -> pool.runInBatch(budget -> item));
        assertThat(another.toUni().await().atMost(PATIENCE)).containsExactly(7);
    }

    private void open(String... settings) {
        pool = new SearchPool(TestSettings.with(settings), metrics);
    }

    private double gauge(String name, String lane) {
        return metrics.get(name).tag("lane", lane).gauge().value();
    }

    private static Cancellable begin(Uni<Integer> search) {
        return search.subscribe().with(result -> {}, stoppedAtClose -> {});
    }

    private static Integer endless(Budget budget) {
        while (true) {
            budget.spend(100_000);
            LockSupport.parkNanos(1_000_000);
        }
    }

    private static void assertRefused(Uni<?> search, String code) {
        assertThatThrownBy(() -> search.await().atMost(PATIENCE))
                .isInstanceOfSatisfying(ProblemException.class, refusal -> {
                    assertThat(refusal.problem.status()).isEqualTo(503);
                    assertThat(refusal.problem.code()).isEqualTo(code);
                    assertThat(refusal.problem.retryAfter()).isNotNull();
                });
    }
}
