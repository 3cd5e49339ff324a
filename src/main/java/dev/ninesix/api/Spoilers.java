package dev.ninesix.api;

import dev.ninesix.challenge.Attempts;
import dev.ninesix.library.StoredPuzzle;
import dev.ninesix.runtime.Database;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import org.jspecify.annotations.Nullable;

/** The one gate before whatever would give a stored puzzle's solution away. */
@Singleton
public final class Spoilers {
    private final Callers callers;
    private final Attempts attempts;
    private final Database database;
    private final Clock clock;

    Spoilers(Callers callers, Attempts attempts, Database database, Clock clock) {
        this.callers = callers;
        this.attempts = attempts;
        this.database = database;
        this.clock = clock;
    }

    /**
     * Completes when the caller may be told, and otherwise fails with the reason. For an open challenge that is only once
     * the help has been committed, so no finish can come between the answer and its record.
     */
    public Uni<Void> allow(StoredPuzzle stored, @Nullable String authorization) {
        if (stored.challenge()
                .filter(challenge -> challenge.isOpenAt(clock.instant()))
                .isEmpty()) {
            return Uni.createFrom().voidItem();
        }
        return callers.required(
                        authorization, "help with an open challenge is for a player, whose attempt it makes unranked")
                .call(player -> database.call(() -> attempts.recordHelp(stored, player)))
                .replaceWithVoid();
    }
}
