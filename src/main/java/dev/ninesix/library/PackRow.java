package dev.ninesix.library;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;

@Entity
@Table(name = "pack")
class PackRow {
    @Id
    String id;

    String title;
    Instant createdAt;

    PackRow() {}

    PackRow(String id, String title, Instant createdAt) {
        this.id = id;
        this.title = title;
        this.createdAt = createdAt;
    }
}
