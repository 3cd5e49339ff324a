package dev.ninesix.challenge;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

@Entity
@Table(name = "player")
class PlayerRow {
    @Id
    UUID id;

    String name;
    Instant createdAt;

    /** Kept off every leaderboard by the operator. */
    boolean hidden;

    /** The token itself is never stored. A player who signs in has none. */
    byte @Nullable [] tokenHash;

    PlayerRow() {}

    PlayerRow(Player player, byte[] tokenHash, Instant createdAt) {
        this.id = player.id();
        this.name = player.name();
        this.tokenHash = tokenHash;
        this.createdAt = createdAt;
    }
}
