package dev.ninesix.api;

import dev.ninesix.library.StoredPuzzle;
import dev.ninesix.runtime.ProblemException;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import org.jspecify.annotations.Nullable;

/** The one gate before whatever would give a stored puzzle's solution away. */
@Singleton
public final class Spoilers {
    private final Clock clock;

    Spoilers(Clock clock) {
        this.clock = clock;
    }

    /** Completes when the caller may be told, and otherwise fails with the reason. */
    public Uni<Void> allow(StoredPuzzle stored, @Nullable String authorization) {
        if (stored.challenge()
                .filter(challenge -> challenge.isOpenAt(clock.instant()))
                .isEmpty()) {
            return Uni.createFrom().voidItem();
        }
        return Uni.createFrom().failure(new ProblemException(403, "forbidden", "this challenge is still open"));
    }
}
