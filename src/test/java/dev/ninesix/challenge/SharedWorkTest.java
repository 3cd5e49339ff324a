package dev.ninesix.challenge;

import static org.assertj.core.api.Assertions.assertThat;

import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.subscription.Cancellable;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class SharedWorkTest {
    private final SharedWork<String> shared = new SharedWork<>();
    private final List<String> events = new ArrayList<>();
    private final CompletableFuture<String> result = new CompletableFuture<>();

    @Test
    void theWorkStopsWithItsLastWaiterAndStartsAfreshForTheNext() {
        Cancellable first = join();
        Cancellable second = join();

        first.cancel();
        assertThat(events).containsExactly("started");
        second.cancel();
        join();
        assertThat(events).containsExactly("started", "stopped", "started");
    }

    @Test
    void thoseWhoStayGetTheResult() {
        Cancellable leaver = join();
        join();
        join();

        leaver.cancel();
        result.complete("done");

        assertThat(events).containsExactly("started", "done", "done");
    }

    private Cancellable join() {
        Uni<String> work = Uni.createFrom()
                .completionStage(result::copy)
                .onSubscription()
                .invoke(() -> events.add("started"))
                .onCancellation()
                .invoke(() -> events.add("stopped"));
        return shared.join("a name", work).subscribe().with(events::add);
    }
}
