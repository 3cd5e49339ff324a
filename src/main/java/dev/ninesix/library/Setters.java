package dev.ninesix.library;

import dev.ninesix.generate.Generated;
import dev.ninesix.language.Language;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Fault;
import dev.ninesix.model.Outcome;
import dev.ninesix.model.Puzzle;
import dev.ninesix.play.Judge;
import dev.ninesix.play.Verdict;
import dev.ninesix.runtime.SearchPool;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;

/** Takes in the puzzles that people have set. */
@Singleton
public final class Setters {
    private final Publisher publisher;
    private final SearchPool searches;

    Setters(Publisher publisher, SearchPool searches) {
        this.publisher = publisher;
        this.searches = searches;
    }

    /** Verifies, grades and stores a setter's puzzle. One with the same clues that is there already stays as it is. */
    public Uni<Accepted> accept(Puzzle puzzle, Provenance.Handmade credit, boolean listed) {
        LookupKey key = LookupKey.ofContent(puzzle);
        Uni<Accepted> fresh = searches.run(budget -> verified(puzzle, credit, budget))
                .chain(draft -> publisher
                        .keep(key, draft, listed)
                        .map(kept -> new Accepted(kept, kept.id().equals(draft.id()))));
        return publisher
                .recall(LookupKey.ofContentAsListed(puzzle), listed)
                .chain(known -> known.map(old -> Uni.createFrom().item(new Accepted(old, false)))
                        .orElse(fresh));
    }

    /** A setter's puzzle, which is not new if it was there already. */
    public record Accepted(StoredPuzzle puzzle, boolean isNew) {}

    private StoredPuzzle verified(Puzzle puzzle, Provenance.Handmade credit, Budget budget) {
        Verdict verdict = Judge.puzzle(puzzle, false, budget);
        Board solution = verdict.solution();
        if (!verdict.valid() || solution == null) {
            throw Fault.INVALID_PUZZLE.at("/puzzle", flaw(verdict));
        }
        boolean unique = verdict.outcome() == Outcome.UNIQUE;
        return publisher.stored(new Generated(puzzle.tidied(), solution, verdict.grade(), unique), credit);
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
