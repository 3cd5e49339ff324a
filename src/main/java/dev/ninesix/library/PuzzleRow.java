package dev.ninesix.library;

import dev.ninesix.model.Slugged;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;
import org.jspecify.annotations.Nullable;

/** A row of the table {@code puzzle}. {@link Content} makes sense of it. */
@Entity
@Table(name = "puzzle")
class PuzzleRow {
    @Id
    String id;

    @Column(name = "lookup_key")
    String lookupKey;

    String origin;
    String type;

    @Nullable
    String difficulty;

    @Nullable
    Integer size;

    @Nullable
    Double minutes;

    boolean listed;

    @Column(name = "created_at")
    Instant createdAt;

    @Nullable
    String period;

    @Column(name = "opens_at")
    @Nullable
    Instant opensAt;

    @Column(name = "closes_at")
    @Nullable
    Instant closesAt;

    short format;

    @JdbcTypeCode(SqlTypes.JSON)
    String content;

    enum Origin implements Slugged {
        GENERATED,
        SETTER,
        CHALLENGE;

        static Origin of(Provenance provenance) {
            return switch (provenance) {
                case Provenance.Seeded seeded -> GENERATED;
                case Provenance.Handmade handmade -> SETTER;
                case Provenance.Challenge challenge -> CHALLENGE;
            };
        }
    }
}
