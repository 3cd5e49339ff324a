package dev.ninesix.api.common;

import dev.ninesix.api.signin.Callers;
import dev.ninesix.challenge.AttemptService;
import dev.ninesix.challenge.Player;
import dev.ninesix.library.StoredPuzzle;
import dev.ninesix.runtime.Database;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** Records that a player was shown some of a solution, which keeps them off an open challenge's leaderboard. */
@Singleton
public record HelpGate(Database database, Callers callers, AttemptService attempts, Clock clock) {
    /** A challenge's solution is for one caller, and no shared cache may pass it on. */
    public static String cacheControl(boolean withSolution, StoredPuzzle stored) {
        return withSolution && stored.challenge().isPresent() ? CacheHeaders.NEVER : CacheHeaders.LASTING;
    }

    /** Help is recorded between making the answer and sending it, so a refusal costs nothing and no finish slips in. */
    public <T> Uni<T> give(boolean helps, @Nullable StoredPuzzle stored, RoutingContext http, Uni<T> answer) {
        if (!helps || stored == null) {
            return answer;
        }
        if (!stored.isOpenChallengeAt(clock.instant())) {
            // Other help only keeps a time out of the player's statistics, which is no reason to refuse it.
            return answer.call(() -> callers.optional(http)
                    .chain(player -> player.isEmpty() ? Uni.createFrom().item(stored) : record(stored, player.get()))
                    .onFailure()
                    .recoverWithItem(stored));
        }
        return callers.required(http, "help with an open challenge is for a player, whose attempt it makes unranked")
                .chain(player -> answer.call(() -> record(stored, player)));
    }

    private Uni<StoredPuzzle> record(StoredPuzzle stored, Player player) {
        AtomicBoolean refused = new AtomicBoolean();
        return database.call(() -> {
                    attempts.recordHelp(stored, player, clock.instant(), refused::get);
                    return stored;
                })
                .onTermination()
                .invoke(() -> refused.set(true));
    }
}
