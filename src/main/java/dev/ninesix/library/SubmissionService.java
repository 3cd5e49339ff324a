package dev.ninesix.library;

import dev.ninesix.generate.Generated;
import dev.ninesix.language.Language;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Fault;
import dev.ninesix.model.Outcome;
import dev.ninesix.model.Puzzle;
import dev.ninesix.play.Verdict;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;

/** Verifies, grades and stores the puzzles that people have set. */
@Singleton
public record SubmissionService(PuzzlePublisher publisher) {
    /** A setter's puzzle, which is not new if it was there already. */
    public record Accepted(StoredPuzzle puzzle, boolean isNew) {}

    /** A stored puzzle with the same clues keeps its title and author. */
    public Uni<Accepted> accept(Puzzle puzzle, Provenance.Handmade credit, ListingChoice listing) {
        LookupKey key = LookupKey.ofContent(puzzle);
        AtomicReference<String> newId = new AtomicReference<>();
        return publisher
                .findOr(
                        List.of(key),
                        listing,
                        () -> publisher.searchAndSave(listing, budget -> {
                            StoredPuzzle made = publisher.unsaved(key, verified(puzzle, budget), credit);
                            newId.set(made.id());
                            return made;
                        }))
                .map(stored -> new Accepted(stored, stored.id().equals(newId.get())));
    }

    private static Generated verified(Puzzle puzzle, Budget budget) {
        Verdict verdict = Verdict.of(puzzle, false, budget);
        Board solution = verdict.solution();
        if (!verdict.valid() || solution == null) {
            throw Fault.INVALID_PUZZLE.at("/puzzle", flaw(verdict));
        }
        return new Generated(puzzle, solution, verdict.grade(), verdict.outcome() == Outcome.UNIQUE);
    }

    private static String flaw(Verdict verdict) {
        if (!verdict.conflicts().isEmpty()) {
            return "the givens break a rule: "
                    + Language.ENGLISH.paragraph(
                            verdict.conflicts().listed().getFirst().message());
        }
        return verdict.outcome() == Outcome.MULTIPLE
                ? "the puzzle has more than one solution; POST /puzzles/solve shows two of them"
                : "the puzzle has no solution; POST /puzzles/analyze says why";
    }
}
