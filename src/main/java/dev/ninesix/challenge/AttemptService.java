package dev.ninesix.challenge;

import dev.ninesix.library.Provenance;
import dev.ninesix.library.StoredPuzzle;
import dev.ninesix.model.Board;
import dev.ninesix.runtime.ProblemException;
import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.LockModeType;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Starts, saves and finishes attempts. Every method blocks on the database. The caller says when a request came, so that
 * no wait in the service counts against a player.
 */
@ApplicationScoped
@Transactional
public class AttemptService {
    private final AttemptRepository attempts;
    private final LeaderboardRepository leaderboards;
    private final SolveRepository solves;
    private final ChallengeSettings settings;

    AttemptService(
            AttemptRepository attempts,
            LeaderboardRepository leaderboards,
            SolveRepository solves,
            ChallengeSettings settings) {
        this.attempts = attempts;
        this.leaderboards = leaderboards;
        this.solves = solves;
        this.settings = settings;
    }

    /** Starts the clock, unless it has been started before. */
    public Attempt start(StoredPuzzle stored, Player player, Instant now) {
        AttemptKey key = AttemptKey.of(stored, player);
        attempts.lockOwners(key);
        attempts.insertUnlessStarted(key, now.truncatedTo(ChronoUnit.MILLIS));
        return find(stored, player);
    }

    public Attempt find(StoredPuzzle stored, Player player) {
        return load(stored, player, LockModeType.NONE);
    }

    /** What is null stays as it was. */
    public Attempt save(
            StoredPuzzle stored, Player player, @Nullable Board board, @Nullable List<List<Integer>> notes) {
        Attempt attempt = lock(stored, player);
        if (attempt.result() != null) {
            throw new ProblemException(
                    409, "attempt-finished", "this attempt is solved, and keeps the board that solved it");
        }
        attempt.save(board, notes);
        return attempt;
    }

    /** Changes nothing unless the attempt is being played. */
    public Attempt pause(StoredPuzzle stored, Player player, Instant now) {
        return lock(stored, player).press(watch -> watch.paused(now.truncatedTo(ChronoUnit.MILLIS)));
    }

    /** Changes nothing unless the attempt is paused. */
    public Attempt resume(StoredPuzzle stored, Player player, Instant now) {
        return lock(stored, player).press(watch -> watch.resumed(now));
    }

    /** The first board that solves the puzzle fixes the result, and any board after it gets the same one. */
    public AttemptResult finish(StoredPuzzle stored, Player player, Board board, Instant now) {
        AttemptKey key = AttemptKey.of(stored, player);
        attempts.lockOwners(key);
        Attempt attempt = lock(stored, player);
        long elapsedMillis = attempt.watch().millisSinceStart(now);
        if (attempt.result() == null && stored.puzzle().isSolvedBy(board)) {
            // The attempt changes last, since a query would write it while its result is incomplete.
            whyUnranked(stored, key, elapsedMillis, now)
                    .ifPresentOrElse(attempt::unrank, () -> attempt.rank(leaderboards.enter(key, elapsedMillis)));
            attempt.press(watch -> watch.stopped(now))
                    .save(board.over(stored.puzzle().givens()), null);
            solves.persist(new SolveRow(stored, attempt, now));
        }
        return Objects.requireNonNullElse(attempt.result(), new AttemptResult(false, elapsedMillis, false, null, null));
    }

    /**
     * Keeps the player's attempt off the leaderboard, even one not yet started. A result that is in already stands.
     *
     * @param refused whether the player has been sent an error meanwhile, in which case nothing is recorded
     */
    public void recordHelp(StoredPuzzle stored, Player player, BooleanSupplier refused) {
        AttemptKey key = AttemptKey.of(stored, player);
        attempts.lockOwners(key);
        attempts.insertHelp(key);
        if (refused.getAsBoolean()) {
            QuarkusTransaction.setRollbackOnly();
        }
    }

    /** Gives whether the player had a ranked time. The attempt stays finished, so it cannot be handed in again. */
    public boolean removeTime(StoredPuzzle stored, UUID playerId) {
        AttemptKey key = new AttemptKey(stored.id(), playerId);
        Optional<Attempt> ranked =
                attempts.findByIdOptional(key, LockModeType.PESSIMISTIC_WRITE).filter(attempt -> attempt.rank != null);
        ranked.ifPresent(attempt -> attempt.unrank(UnrankedReason.REMOVED));
        return ranked.isPresent() && leaderboards.delete("key", key) > 0;
    }

    private Optional<UnrankedReason> whyUnranked(StoredPuzzle stored, AttemptKey key, long elapsedMillis, Instant now) {
        if (attempts.wasHelped(key)) {
            return Optional.of(UnrankedReason.HELP_USED);
        }
        if (stored.provenance() instanceof Provenance.Challenge challenge && !now.isBefore(challenge.closesAt())) {
            return Optional.of(UnrankedReason.CHALLENGE_CLOSED);
        }
        boolean tooFast = elapsedMillis < settings.floor(stored.puzzle()).toMillis();
        return tooFast ? Optional.of(UnrankedReason.TOO_FAST) : Optional.empty();
    }

    /** Others who would change the attempt wait until this transaction ends. */
    private Attempt lock(StoredPuzzle stored, Player player) {
        return load(stored, player, LockModeType.PESSIMISTIC_WRITE);
    }

    private Attempt load(StoredPuzzle stored, Player player, LockModeType lock) {
        return attempts.findByIdOptional(AttemptKey.of(stored, player), lock)
                .orElseThrow(() -> new ProblemException(
                        404,
                        "attempt-not-started",
                        "you have no attempt at this puzzle; POST /puzzles/" + stored.id() + "/attempts starts one"));
    }
}
