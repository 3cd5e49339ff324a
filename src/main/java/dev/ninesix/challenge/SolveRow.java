package dev.ninesix.challenge;

import dev.ninesix.library.StoredPuzzle;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** What statistics need of a solved attempt. They then read one stretch of an index, and not a puzzle for each attempt. */
@Entity
@Table(name = "solve")
class SolveRow {
    @EmbeddedId
    AttemptKey key;

    String type;
    int size;

    /** Absent if it does not count as the player's own time. */
    @Nullable
    Long activeMillis;

    @Nullable
    String difficulty;

    /** The date of a daily that was solved while it was open. */
    @Nullable
    LocalDate streakDay;

    SolveRow() {}

    SolveRow(StoredPuzzle stored, AttemptKey key, @Nullable Long activeMillis, boolean inStreak) {
        this.key = key;
        this.activeMillis = activeMillis;
        type = stored.puzzle().type().slug();
        size = stored.puzzle().size();

        difficulty = stored.difficulty();
        streakDay = stored.challenge()
                .map(challenge -> Edition.opening(challenge.period(), challenge.opensAt()))
                .filter(edition -> inStreak && edition.period() == ChallengePeriod.DAILY)
                .map(Edition::firstDay)
                .orElse(null);
    }
}
