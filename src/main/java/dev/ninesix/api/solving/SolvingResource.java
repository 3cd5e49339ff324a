package dev.ninesix.api.solving;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.ninesix.api.common.BoardRequest;
import dev.ninesix.api.common.Feedback;
import dev.ninesix.api.common.GivesHelp;
import dev.ninesix.api.common.HelpGate;
import dev.ninesix.api.common.PuzzleRequest;
import dev.ninesix.api.common.PuzzleResolver;
import dev.ninesix.api.common.PuzzleResolver.Subject;
import dev.ninesix.api.common.RequestChecks;
import dev.ninesix.api.common.SentBoard;
import dev.ninesix.api.http.Admission;
import dev.ninesix.api.http.Cost;
import dev.ninesix.api.http.LanguageChooser;
import dev.ninesix.api.http.RouteCost;
import dev.ninesix.document.PuzzleDocument;
import dev.ninesix.language.Language;
import dev.ninesix.library.StoredPuzzle;
import dev.ninesix.model.Board;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Conflicts;
import dev.ninesix.model.Outcome;
import dev.ninesix.model.Puzzle;
import dev.ninesix.play.BoardStatus;
import dev.ninesix.play.Clash;
import dev.ninesix.play.Engine;
import dev.ninesix.play.Verdict;
import dev.ninesix.runtime.SearchPool;
import dev.ninesix.solve.Solutions;
import io.smallrye.common.annotation.NonBlocking;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Path("/puzzles")
@Consumes(MediaType.APPLICATION_JSON)
public class SolvingResource {
    private final PuzzleResolver puzzles;
    private final SearchPool searches;
    private final HelpGate help;

    SolvingResource(PuzzleResolver puzzles, SearchPool searches, HelpGate help) {
        this.puzzles = puzzles;
        this.searches = searches;
        this.help = help;
    }

    /** Called on every keystroke of a game, so it runs no search and waits for none. */
    @POST
    @Path("/conflicts")
    @RouteCost(Cost.CHEAP)
    @NonBlocking
    public Uni<ConflictsResponse> conflicts(Supplier<ConflictsRequest> body, RoutingContext http) {
        return Admission.of(http).unpackIfNeeded(() -> findConflicts(body.get(), http));
    }

    private Uni<ConflictsResponse> findConflicts(ConflictsRequest request, RoutingContext http) {
        return puzzles.answerFromCache(request, http, subject -> {
            if (request.board() == null) {
                throw RequestChecks.invalid("board", "board is missing");
            }
            return Feedback.isDue(request.feedback(), subject.puzzle(), subject.board())
                    ? ConflictsResponse.of(subject.puzzle(), subject.board(), LanguageChooser.of(http))
                    : ConflictsResponse.NOT_JUDGED;
        });
    }

    @POST
    @Path("/solve")
    @RouteCost(Cost.COSTLY)
    @GivesHelp
    public Uni<SolveResponse> solve(SolveRequest request, RoutingContext http) {
        return puzzles.search(request, http, true, (subject, budget) -> {
            Puzzle puzzle = subject.puzzle();
            // A board that overwrites a given would otherwise be solved as another puzzle.
            if (!puzzle.conflicts(subject.board()).isEmpty()) {
                return SolveResponse.UNSOLVABLE;
            }
            Puzzle filled = puzzle.withGivens(subject.board().over(puzzle.givens()));
            return SolveResponse.of(Engine.solve(filled, request.mostCounted(), budget));
        });
    }

    @POST
    @Path("/validate")
    @RouteCost(Cost.COSTLY)
    @GivesHelp
    public Uni<ValidateResponse> validate(BoardRequest request, RoutingContext http) {
        return puzzles.hold(request.withoutNotes().withoutMode(), http)
                .chain(subject -> request.board() == null
                        ? judgePuzzle(subject.puzzle(), subject.stored(), LanguageChooser.of(http))
                        : judgeBoard(subject, http));
    }

    private Uni<ValidateResponse> judgePuzzle(Puzzle puzzle, @Nullable StoredPuzzle stored, Language language) {
        if (stored != null && stored.unique()) {
            return Uni.createFrom().item(ValidateResponse.ofUnique(stored));
        }
        boolean open = stored != null && stored.grade() == null;
        return searches.run(budget -> {
            Verdict verdict = Verdict.of(puzzle, open, budget);
            Clash clash = verdict.outcome() == Outcome.UNSOLVABLE ? Clash.ifCheap(puzzle, budget) : null;
            return ValidateResponse.of(verdict, clash, puzzle.geometry(), language);
        });
    }

    private Uni<ValidateResponse> judgeBoard(Subject subject, RoutingContext http) {
        Puzzle puzzle = subject.puzzle();
        Board board = subject.board();
        Conflicts conflicts = puzzle.conflicts(board);
        // Whether a board can still be finished gives a digit away, whatever the answer is.
        boolean tells = subject.stored() != null && !board.over(puzzle.givens()).isFull() && conflicts.isEmpty();
        Language language = LanguageChooser.of(http);
        return help.give(tells, subject.stored(), http, searches.run(budget -> {
            BoardStatus status = BoardStatus.of(puzzle, board, budget);
            ConflictResponse.Listed listed = ConflictResponse.Listed.of(conflicts, puzzle.geometry(), language);
            return new ValidateResponse(status.isValid(), null, status.slug(), null, listed, null);
        }));
    }

    public record SolveResponse(
            String outcome,
            @Nullable List<Integer> solution,
            @Nullable List<Integer> alternative,
            int count,
            boolean exact) {
        public static final SolveResponse UNSOLVABLE =
                new SolveResponse(Outcome.UNSOLVABLE.slug(), null, null, 0, true);

        public static SolveResponse of(Solutions found) {
            String outcome = found.settled().outcome().slug();
            return new SolveResponse(
                    outcome, values(found.solution()), values(found.alternative()), found.count(), found.exact());
        }

        private static @Nullable List<Integer> values(@Nullable Board board) {
            return board == null ? null : PuzzleDocument.values(board);
        }
    }

    /** A missing board is refused once the puzzle is known, since a missing puzzle is the greater fault. */
    @Schema
    public record ConflictsRequest(
            @Nullable Puzzle puzzle,
            @Nullable String puzzleId,
            @Nullable SentBoard board,
            @Nullable Feedback feedback) implements PuzzleRequest {}

    public record ConflictsResponse(
            boolean judged,
            boolean complete,
            boolean solved,
            List<String> cells,
            List<Integer> indexes,
            @JsonUnwrapped ConflictResponse.Listed broken) {
        public static final ConflictsResponse NOT_JUDGED =
                new ConflictsResponse(false, false, false, List.of(), List.of(), ConflictResponse.Listed.NONE);

        public static ConflictsResponse of(Puzzle puzzle, Board board, Language language) {
            Conflicts conflicts = puzzle.conflicts(board);
            List<Cell> blamed = conflicts.blamed();
            boolean complete = board.over(puzzle.givens()).isFull();
            List<String> names = PuzzleDocument.names(blamed, puzzle.geometry());
            List<Integer> indexes = blamed.stream().map(Cell::index).toList();
            var broken = ConflictResponse.Listed.of(conflicts, puzzle.geometry(), language);
            return new ConflictsResponse(true, complete, complete && conflicts.isEmpty(), names, indexes, broken);
        }
    }

    public record SolveRequest(
            @Nullable Puzzle puzzle,
            @Nullable String puzzleId,
            @Nullable SentBoard board,
            @Nullable Integer countLimit) implements PuzzleRequest {
        private static final int LOWEST_LIMIT = 2;
        private static final int HIGHEST_LIMIT = 100_000;

        public SolveRequest {
            RequestChecks.range("countLimit", countLimit, LOWEST_LIMIT, HIGHEST_LIMIT);
        }

        public int mostCounted() {
            return Objects.requireNonNullElse(countLimit, LOWEST_LIMIT);
        }
    }
}
