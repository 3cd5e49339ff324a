package dev.ninesix.challenge;

import dev.ninesix.library.StoredPuzzle;
import dev.ninesix.model.Board;
import dev.ninesix.model.Puzzle;
import dev.ninesix.runtime.ProblemException;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The life of an attempt. Every method blocks on the database. The caller says when a request came, so that no wait in
 * the service counts against a player.
 */
@ApplicationScoped
public class Attempts {
    private final Sql sql;
    private final AttemptTable attempts;
    private final Leaderboards leaderboards;
    private final ChallengeSettings settings;

    Attempts(Sql sql, AttemptTable attempts, Leaderboards leaderboards, ChallengeSettings settings) {
        this.sql = sql;
        this.attempts = attempts;
        this.leaderboards = leaderboards;
        this.settings = settings;
    }

    /** Starts the clock, unless it has been started before. */
    @Transactional
    public Attempt start(StoredPuzzle stored, Player player, Instant now) {
        holdOwners(stored, player);
        attempts.insertUnlessStarted(stored, player, now.truncatedTo(ChronoUnit.MILLIS));
        return find(stored, player);
    }

    public Attempt find(StoredPuzzle stored, Player player) {
        return attempts.find(stored, player).orElseThrow(() -> notStarted(stored));
    }

    /** What is null stays as it was. */
    @Transactional
    public Attempt save(
            StoredPuzzle stored, Player player, @Nullable Board board, @Nullable List<List<Integer>> notes) {
        Attempt before = attempts.lock(stored, player).orElseThrow(() -> notStarted(stored));
        if (before.result() != null) {
            throw new ProblemException(
                    409, "attempt-finished", "this attempt is solved, and keeps the board that solved it");
        }
        Attempt after = new Attempt(
                before.watch(), board == null ? before.board() : board, notes == null ? before.notes() : notes, null);
        attempts.update(stored, player, after);
        return after;
    }

    /** Changes nothing unless the attempt is being played. */
    @Transactional
    public Attempt pause(StoredPuzzle stored, Player player, Instant now) {
        return press(stored, player, watch -> watch.paused(now.truncatedTo(ChronoUnit.MILLIS)));
    }

    /** Changes nothing unless the attempt is paused. */
    @Transactional
    public Attempt resume(StoredPuzzle stored, Player player, Instant now) {
        return press(stored, player, watch -> watch.resumed(now));
    }

    /** The first board that solves the puzzle fixes the result, and any board after it gets the same one. */
    @Transactional
    public Result finish(StoredPuzzle stored, Player player, Board board, Instant now) {
        holdOwners(stored, player);
        Attempt attempt = attempts.lock(stored, player).orElseThrow(() -> notStarted(stored));
        if (attempt.result() != null) {
            return attempt.result();
        }
        long elapsedMillis = attempt.watch().millisSinceStart(now);
        Puzzle puzzle = stored.puzzle();
        if (!puzzle.isSolvedBy(board)) {
            return Result.unsolved(elapsedMillis);
        }
        Result result = objection(stored, player, elapsedMillis, now)
                .map(reason -> Result.solvedIn(elapsedMillis, null, reason.slug()))
                .orElseGet(
                        () -> Result.solvedIn(elapsedMillis, leaderboards.enter(stored, player, elapsedMillis), null));
        attempts.update(
                stored,
                player,
                new Attempt(attempt.watch().stopped(now), board.over(puzzle.givens()), attempt.notes(), result));
        return result;
    }

    /**
     * Keeps the player's attempt off the leaderboard, even one not yet started. A result that is in already stands.
     *
     * @return whether this was their first help with the puzzle
     */
    @Transactional
    public boolean recordHelp(StoredPuzzle stored, Player player) {
        holdOwners(stored, player);
        return sql.update(
                "insert into help_given (puzzle_id, player_id) values (?, ?) on conflict do nothing",
                stored.id(),
                player.id());
    }

    /** Whether the player had a ranked time. The attempt stays finished, so it cannot be handed in again. */
    @Transactional
    public boolean removeTime(StoredPuzzle stored, UUID playerId) {
        return attempts.unrank(stored, playerId, UnrankedReason.REMOVED) && leaderboards.remove(stored, playerId);
    }

    /** The shortest time that is ranked. */
    public Duration floor(Puzzle puzzle) {
        return settings.floorPerCell()
                .multipliedBy(puzzle.cellCount() - puzzle.givens().filledCount());
    }

    private Attempt press(StoredPuzzle stored, Player player, UnaryOperator<Stopwatch> button) {
        Attempt before = attempts.lock(stored, player).orElseThrow(() -> notStarted(stored));
        Stopwatch watch = button.apply(before.watch());
        attempts.updatePauses(stored, player, watch);
        return new Attempt(watch, before.board(), before.notes(), before.result());
    }

    private Optional<UnrankedReason> objection(StoredPuzzle stored, Player player, long elapsedMillis, Instant now) {
        if (sql.exists("select 1 from help_given where puzzle_id = ? and player_id = ?", stored.id(), player.id())) {
            return Optional.of(UnrankedReason.HELP_USED);
        }
        if (stored.challenge()
                .filter(challenge -> !now.isBefore(challenge.closesAt()))
                .isPresent()) {
            return Optional.of(UnrankedReason.CHALLENGE_CLOSED);
        }
        return elapsedMillis < floor(stored.puzzle()).toMillis()
                ? Optional.of(UnrankedReason.TOO_FAST)
                : Optional.empty();
    }

    /**
     * Makes a deletion of the puzzle or the player wait for this transaction, or learns that it came first. A deletion
     * locks these rows before any attempt, so the same order here rules out a deadlock with it.
     */
    private void holdOwners(StoredPuzzle stored, Player player) {
        if (!sql.exists("select 1 from puzzle where id = ? for key share", stored.id())) {
            throw new ProblemException(404, "not-found", "puzzle " + stored.id() + " has been deleted");
        }
        if (!sql.exists("select 1 from player where id = ? for key share", player.id())) {
            throw Players.unknownToken();
        }
    }

    private static ProblemException notStarted(StoredPuzzle stored) {
        return new ProblemException(
                404,
                "attempt-not-started",
                "you have no attempt at this puzzle; POST /puzzles/" + stored.id() + "/attempts starts one");
    }
}
