package dev.ninesix.challenge;

import dev.ninesix.model.Board;
import dev.ninesix.model.Puzzle;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;
import org.jspecify.annotations.Nullable;

/** A player's one try at a puzzle. Once it is solved it has either a rank or the reason why not. */
@Entity
public class Attempt {
    @EmbeddedId
    AttemptKey key;

    Stopwatch watch;

    @JdbcTypeCode(SqlTypes.JSON)
    @Nullable
    List<Integer> board;

    @JdbcTypeCode(SqlTypes.JSON)
    @Nullable
    List<List<Integer>> notes;

    @Nullable
    Integer rank;

    @Nullable
    String unrankedReason;

    public Stopwatch watch() {
        return watch;
    }

    /** The givens, until a board is saved. */
    public List<Integer> boardOn(Puzzle puzzle) {
        return board == null ? values(puzzle.givens()) : board;
    }

    /** The pencil marks of each cell. */
    public List<List<Integer>> notesOn(Puzzle puzzle) {
        return notes == null ? Collections.nCopies(puzzle.cellCount(), List.of()) : notes;
    }

    /** Absent until it is solved. */
    public @Nullable AttemptResult result() {
        Long millis = watch.elapsedMillis();
        return millis == null ? null : new AttemptResult(true, millis, rank != null, rank, unrankedReason);
    }

    /** What is null stays as it was. */
    void save(@Nullable Board newBoard, @Nullable List<List<Integer>> newNotes) {
        board = newBoard == null ? board : values(newBoard);
        notes = newNotes == null ? notes : newNotes;
    }

    Attempt press(UnaryOperator<Stopwatch> button) {
        watch = button.apply(watch);
        return this;
    }

    void rank(int place) {
        rank = place;
    }

    void unrank(UnrankedReason reason) {
        rank = null;
        unrankedReason = reason.slug();
    }

    private static List<Integer> values(Board cells) {
        return Arrays.stream(cells.toArray()).boxed().toList();
    }
}
