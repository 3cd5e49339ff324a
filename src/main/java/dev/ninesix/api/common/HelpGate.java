package dev.ninesix.api.common;

import dev.ninesix.api.signin.Callers;
import dev.ninesix.challenge.AttemptService;
import dev.ninesix.library.StoredPuzzle;
import dev.ninesix.runtime.Database;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** Keeps a player who is shown some of an open challenge's solution off its leaderboard. */
@Singleton
public final class HelpGate {
    private final Database database;
    private final Callers callers;
    private final AttemptService attempts;
    private final Clock clock;

    HelpGate(Database database, Callers callers, AttemptService attempts, Clock clock) {
        this.database = database;
        this.callers = callers;
        this.attempts = attempts;
        this.clock = clock;
    }

    /** A challenge's solution is for one caller, and no shared cache may pass it on. */
    public static String cacheControl(boolean withSolution, StoredPuzzle stored) {
        return withSolution && stored.challenge().isPresent() ? CacheHeaders.NEVER : CacheHeaders.LASTING;
    }

    /**
     * The help is recorded once the answer is ready, and before it is sent. So a request that is refused costs the player
     * nothing, and no finish can come between an answer and its record.
     */
    public <T> Uni<T> give(boolean helps, @Nullable StoredPuzzle stored, RoutingContext http, Uni<T> answer) {
        if (!helps || stored == null || !stored.isOpenChallengeAt(clock.instant())) {
            return answer;
        }
        AtomicBoolean refused = new AtomicBoolean();
        return callers.required(http, "help with an open challenge is for a player, whose attempt it makes unranked")
                .chain(player -> answer.call(() -> database.call(() -> {
                    attempts.recordHelp(stored, player, refused::get);
                    return stored;
                })))
                .onTermination()
                .invoke(() -> refused.set(true));
    }
}
