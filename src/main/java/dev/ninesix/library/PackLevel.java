package dev.ninesix.library;

import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import org.jspecify.annotations.Nullable;

/** A puzzle's place in a pack. */
@Entity
class PackLevel {
    @EmbeddedId
    LevelKey key;

    int section;

    @Nullable
    String sectionTitle;

    String puzzleId;

    PackLevel() {}

    PackLevel(LevelKey key, int section, @Nullable String sectionTitle, String puzzleId) {
        this.key = key;
        this.section = section;
        this.sectionTitle = sectionTitle;
        this.puzzleId = puzzleId;
    }

    @Embeddable
    record LevelKey(String packId, int position) {}
}
