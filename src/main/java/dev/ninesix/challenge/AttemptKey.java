package dev.ninesix.challenge;

import dev.ninesix.library.StoredPuzzle;
import jakarta.persistence.Embeddable;
import java.util.UUID;

/** The key of the tables that have one row for a player and a puzzle. */
@Embeddable
record AttemptKey(String puzzleId, UUID playerId) {
    static AttemptKey of(StoredPuzzle stored, Player player) {
        return new AttemptKey(stored.id(), player.id());
    }
}
