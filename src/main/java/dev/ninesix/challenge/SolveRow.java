package dev.ninesix.challenge;

import dev.ninesix.library.Provenance;
import dev.ninesix.library.StoredPuzzle;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.time.Instant;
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
    long activeMillis;

    @Nullable
    String difficulty;

    /** The date of a daily that was solved while it was open. */
    @Nullable
    LocalDate streakDay;

    SolveRow() {}

    SolveRow(StoredPuzzle stored, Attempt attempt, Instant now) {
        key = attempt.key;
        type = stored.puzzle().type().slug();
        size = stored.puzzle().size();
        activeMillis = attempt.watch().activeMillis(now);
        difficulty = stored.difficulty();
        if (stored.provenance() instanceof Provenance.Challenge challenge
                && challenge.period().equals(ChallengePeriod.DAILY.slug())
                && now.isBefore(challenge.closesAt())) {
            streakDay = LocalDate.ofInstant(challenge.opensAt(), Edition.FIRST_ZONE);
        }
    }
}
