package dev.ninesix.challenge;

import dev.ninesix.model.Board;
import dev.ninesix.model.Puzzle;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.hibernate.annotations.DynamicUpdate;
import org.hibernate.annotations.EmbeddedColumnNaming;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;
import org.jspecify.annotations.Nullable;

/** A player's try at a puzzle. Once it is solved it has a rank or the reason why not, and no replay changes that. */
@Entity
@DynamicUpdate
public class Attempt {
    @EmbeddedId
    AttemptKey key;

    Stopwatch watch;

    @EmbeddedColumnNaming("replay_%s")
    @Nullable
    Stopwatch replay;

    @JdbcTypeCode(SqlTypes.JSON)
    @Nullable
    List<Integer> board;

    @JdbcTypeCode(SqlTypes.JSON)
    @Nullable
    List<List<Integer>> notes;

    @Nullable
    String state;

    int revision;

    @Nullable
    Instant savedAt;

    boolean restarted;

    @Nullable
    Integer rank;

    @Nullable
    String unrankedReason;

    @Nullable
    Double fasterThan;

    /** What a save changes. What is null stays as it was. */
    public record Progress(
            @Nullable Board board,
            @Nullable List<List<Integer>> notes,
            @Nullable String state) {}

    /** The replay's, if there is one. */
    public Stopwatch currentWatch() {
        return replay == null ? watch : replay;
    }

    /** The givens, until a board is saved. */
    public List<Integer> boardOn(Puzzle puzzle) {
        return board == null ? values(puzzle.givens()) : board;
    }

    /** The pencil marks of each cell. */
    public List<List<Integer>> notesOn(Puzzle puzzle) {
        return notes == null ? Collections.nCopies(puzzle.cellCount(), List.of()) : notes;
    }

    /** The app's own JSON object. */
    public @Nullable String state() {
        return state;
    }

    /** Rises whenever the board, the notes or the state may have changed. */
    public int revision() {
        return revision;
    }

    /** That of the first solve. */
    public @Nullable AttemptResult result() {
        Long millis = watch.elapsedMillis();
        return millis == null ? null : new AttemptResult(true, millis, rank != null, rank, unrankedReason, fasterThan);
    }

    /** What handing in a board at this time has come to, in the replay if there is one. */
    AttemptResult currentResult(Instant now) {
        Long millis = currentWatch().elapsedMillis();
        if (millis == null) {
            return new AttemptResult(false, currentWatch().millisSinceStart(now), false, null, null, null);
        }
        return replay == null
                ? Objects.requireNonNull(result())
                : new AttemptResult(true, millis, false, null, UnrankedReason.REPLAY.slug(), null);
    }

    void save(Progress progress, Instant now) {
        board = progress.board() == null ? board : values(progress.board());
        notes = progress.notes() == null ? notes : progress.notes();
        state = progress.state() == null ? state : progress.state();
        savedAt = now;
        revision++;
    }

    void restart(Instant now) {
        Stopwatch fresh = new Stopwatch(now, null, 0, null);
        if (result() == null) {
            watch = fresh;
            restarted = true;
        } else {
            replay = fresh;
        }
        board = null;
        notes = null;
        state = null;
        savedAt = now;
        revision++;
    }

    Attempt press(UnaryOperator<Stopwatch> button) {
        if (replay == null) {
            watch = button.apply(watch);
        } else {
            replay = button.apply(replay);
        }
        return this;
    }

    void rank(int place) {
        rank = place;
    }

    void unrank(UnrankedReason reason) {
        rank = null;
        unrankedReason = reason.slug();
    }

    void beat(@Nullable Double share) {
        fasterThan = share;
    }

    private static List<Integer> values(Board cells) {
        return Arrays.stream(cells.toArray()).boxed().toList();
    }
}
