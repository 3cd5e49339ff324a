package dev.ninesix.challenge;

import dev.ninesix.library.IdGenerator;
import dev.ninesix.library.ListingChoice;
import dev.ninesix.library.LookupKey;
import dev.ninesix.library.Provenance;
import dev.ninesix.library.PuzzleRepository;
import dev.ninesix.library.Sql;
import dev.ninesix.library.StoredPuzzle;
import dev.ninesix.model.Fault;
import dev.ninesix.runtime.ProblemException;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.Optional;

/** Sets a puzzle of the operator's choice as a challenge that is still to come. It blocks on the database. */
@ApplicationScoped
public class ChallengeScheduler {
    private final Sql sql;
    private final PuzzleRepository puzzles;
    private final IdGenerator ids;
    private final Clock clock;

    ChallengeScheduler(Sql sql, PuzzleRepository puzzles, IdGenerator ids, Clock clock) {
        this.sql = sql;
        this.puzzles = puzzles;
        this.ids = ids;
        this.clock = clock;
    }

    /** The challenge is a copy with an id of its own, so nothing that was done with the source counts towards it. */
    @Transactional
    public StoredPuzzle schedule(Edition edition, ChallengeSeries series, StoredPuzzle source) {
        if (source.challenge().isPresent()) {
            throw Fault.INVALID_REQUEST.at("/puzzleId", "this puzzle is a challenge already");
        }
        series.checkFits(source);
        // Two operators who set one edition take turns, on whichever replicas.
        sql.exists("select 1 from pg_advisory_xact_lock(hashtext(?1))", edition.name(""));
        Map<LookupKey, StoredPuzzle> stored = puzzles.findByKeys(series.keys(edition), ListingChoice.NEVER);
        Optional<StoredPuzzle> present = series.pick(edition, stored);
        if (present.flatMap(StoredPuzzle::challenge)
                .map(Provenance.Challenge::sourceId)
                .equals(Optional.of(source.id()))) {
            return present.orElseThrow();
        }
        Instant now = clock.instant().truncatedTo(ChronoUnit.MICROS);
        if (!now.isBefore(edition.opensAt())) {
            throw new ProblemException(
                    409,
                    "challenge-is-fixed",
                    "the challenge of " + edition.label() + " opened at " + edition.opensAt());
        }
        LookupKey key =
                present.map(StoredPuzzle::key).orElseGet(() -> LookupKey.ofChallenge(series.freeName(edition, stored)));
        Provenance from = source.provenance();
        Provenance made = edition.provenance(from.mixWith(), from.generator(), from.credit(), source.id());

        StoredPuzzle copy = new StoredPuzzle(
                ids.nextId(), key, source.puzzle(), source.solution(), source.unique(), source.grade(), made, now);
        return puzzles.saveChosenChallenge(copy);
    }
}
