package dev.ninesix.api.solving;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.ninesix.api.common.BoardRequest;
import dev.ninesix.api.common.BodyExample;
import dev.ninesix.api.common.Feedback;
import dev.ninesix.api.common.GivesHelp;
import dev.ninesix.api.common.HelpGate;
import dev.ninesix.api.common.PuzzleRequest;
import dev.ninesix.api.common.PuzzleResolver;
import dev.ninesix.api.common.PuzzleResolver.Subject;
import dev.ninesix.api.common.RequestChecks;
import dev.ninesix.api.common.SentBoard;
import dev.ninesix.api.common.Tags;
import dev.ninesix.api.http.Admission;
import dev.ninesix.api.http.Cost;
import dev.ninesix.api.http.RouteCost;
import dev.ninesix.document.PuzzleDocument;
import dev.ninesix.document.PuzzleInput;
import dev.ninesix.library.StoredPuzzle;
import dev.ninesix.model.Board;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Conflicts;
import dev.ninesix.model.Outcome;
import dev.ninesix.model.Puzzle;
import dev.ninesix.play.Clash;
import dev.ninesix.play.Engine;
import dev.ninesix.play.Judge;
import dev.ninesix.play.Verdict;
import dev.ninesix.runtime.SearchPool;
import dev.ninesix.solve.Solutions;
import io.smallrye.common.annotation.NonBlocking;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

@Path("/puzzles")
@Tag(name = Tags.PUZZLES)
@Consumes(MediaType.APPLICATION_JSON)
@Produces(MediaType.APPLICATION_JSON)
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
    @Operation(
            summary = "Find the cells in conflict",
            description =
                    "Blames filled cells for the rules that they already break, never by comparison with a solution. The board may hold the player's entries alone.")
    @BodyExample(
            name = "a repeated digit",
            body = "{puzzle: " + BodyExample.SMALL_PUZZLE + ", board: [1,2,3,1, 3,4,2,1, 4,3,1,2, 2,1,3,4]}")
    @BodyExample(
            name = "a falling thermometer",
            body = "{puzzle: " + BodyExample.THERMO_PUZZLE + ", board: [3,2,0,0, 0,0,0,0, 0,0,0,0, 0,0,0,0]}")
    @BodyExample(name = "a full shestoku", body = "{puzzle: " + BodyExample.SHESTOKU_PUZZLE + ", board: [7, 8, 20]}")
    @RequestBody(content = @Content(schema = @Schema(implementation = ConflictsRequest.class)))
    public Uni<ConflictsResponse> conflicts(Supplier<ConflictsRequest> body, @Context RoutingContext http) {
        return Admission.of(http).unpackIfNeeded(() -> findConflicts(body.get(), http));
    }

    private Uni<ConflictsResponse> findConflicts(ConflictsRequest request, RoutingContext http) {
        return puzzles.answerFromCache(request, http, subject -> {
            if (request.board() == null) {
                throw RequestChecks.invalid("board", "board is missing");
            }
            return Feedback.isDue(request.feedback(), subject.puzzle(), subject.board())
                    ? ConflictsResponse.of(subject.puzzle(), subject.board())
                    : ConflictsResponse.NOT_JUDGED;
        });
    }

    @POST
    @Path("/solve")
    @RouteCost(Cost.COSTLY)
    @GivesHelp
    @Operation(
            summary = "Solve a puzzle",
            description =
                    "Solves onward from the board, if there is one, and counts solutions. A puzzle with none is no error.")
    @BodyExample(name = "a classic", body = BodyExample.CLASSIC)
    @BodyExample(name = "a thermo", body = BodyExample.THERMO)
    @BodyExample(name = "count the solutions", body = "{puzzle: {size: 4}, countLimit: 1000}")
    @BodyExample(name = "a shestoku", body = "{puzzle: " + BodyExample.SHESTOKU_PUZZLE + "}")
    public Uni<SolveResponse> solve(SolveRequest request, @Context RoutingContext http) {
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
    @Operation(
            summary = "Judge a puzzle or a board",
            description =
                    "Without a board it says whether the puzzle is sound, and grades it. With one it says whether the board is solved or can still be finished.")
    @BodyExample(name = "a puzzle", body = BodyExample.CLASSIC)
    @BodyExample(
            name = "a board",
            body = "{puzzle: " + BodyExample.SMALL_PUZZLE + ", board: [0,2,0,0, 0,0,0,0, 0,0,0,0, 0,0,0,0]}")
    public Uni<ValidateResponse> validate(BoardRequest request, @Context RoutingContext http) {
        return puzzles.hold(request.withoutNotes().withoutMode(), http)
                .chain(subject -> request.board() == null
                        ? judgePuzzle(subject.puzzle(), subject.stored())
                        : judgeBoard(subject, http));
    }

    private Uni<ValidateResponse> judgePuzzle(Puzzle puzzle, @Nullable StoredPuzzle stored) {
        if (stored != null && stored.unique()) {
            return Uni.createFrom().item(ValidateResponse.ofUnique(stored));
        }
        boolean open = stored != null && stored.grade() == null;
        return searches.run(budget -> {
            Verdict verdict = Judge.puzzle(puzzle, open, budget);
            Clash clash = verdict.outcome() == Outcome.UNSOLVABLE ? Clash.ifCheap(puzzle, budget) : null;
            return ValidateResponse.of(verdict, clash, puzzle.geometry());
        });
    }

    private Uni<ValidateResponse> judgeBoard(Subject subject, RoutingContext http) {
        Puzzle puzzle = subject.puzzle();
        Board board = subject.board();
        // Whether a board can still be finished gives a digit away, whatever the answer is.
        boolean tells = subject.stored() != null
                && !board.over(puzzle.givens()).isFull()
                && puzzle.conflicts(board).isEmpty();
        return help.give(
                tells,
                subject.stored(),
                http,
                searches.run(budget -> ValidateResponse.of(Judge.board(puzzle, board, budget), puzzle.geometry())));
    }

    @Schema(description = "The solutions that were found.")
    public record SolveResponse(
            String outcome,
            @Nullable List<Integer> solution,

            @Schema(description = "A second solution, to show where the puzzle is loose.") @Nullable
            List<Integer> alternative,

            @Schema(description = "Up to `countLimit`.") int count,

            @Schema(description = "Whether `count` is all of them.")
            boolean exact) {

        public static final SolveResponse UNSOLVABLE =
                new SolveResponse(Outcome.UNSOLVABLE.slug(), null, null, 0, true);

        public static SolveResponse of(Solutions found) {
            Solutions solutions = found.settled();
            return new SolveResponse(
                    solutions.outcome().slug(),
                    values(solutions.solution()),
                    values(solutions.alternative()),
                    solutions.count(),
                    solutions.exact());
        }

        private static @Nullable List<Integer> values(@Nullable Board board) {
            return board == null ? null : PuzzleDocument.values(board);
        }
    }

    /** A missing board is refused once the puzzle is known, since a missing puzzle is the greater fault. */
    @Schema(description = PuzzleRequest.EITHER)
    public record ConflictsRequest(
            @Schema(implementation = PuzzleInput.class) @Nullable
            Puzzle puzzle,

            @Schema(description = ID) @Nullable String puzzleId,

            @Schema(description = BOARD, implementation = int[].class, required = true) @Nullable
            SentBoard board,

            @Schema(description = Feedback.DESCRIPTION) @Nullable
            Feedback feedback)
            implements PuzzleRequest {}

    @Schema(description = "The rules that a board already breaks.")
    public record ConflictsResponse(
            @Schema(description = "False when the feedback waits for a full board; the lists are then empty.")
            boolean judged,

            @Schema(description = "Every cell is filled.") boolean complete,

            @Schema(description = "Every cell is filled, and no rule is broken.")
            boolean solved,

            @Schema(description = "Every blamed cell once, in index order.")
            List<String> cells,

            @Schema(description = "The same cells, as indexes into the board.")
            List<Integer> indexes,

            @JsonUnwrapped ConflictResponse.Listed broken) {

        public static final ConflictsResponse NOT_JUDGED =
                new ConflictsResponse(false, false, false, List.of(), List.of(), ConflictResponse.Listed.NONE);

        public static ConflictsResponse of(Puzzle puzzle, Board board) {
            Conflicts conflicts = puzzle.conflicts(board);
            List<Cell> blamed = conflicts.blamed();
            boolean complete = board.over(puzzle.givens()).isFull();
            return new ConflictsResponse(
                    true,
                    complete,
                    complete && conflicts.isEmpty(),
                    PuzzleDocument.names(blamed, puzzle.geometry()),
                    blamed.stream().map(Cell::index).toList(),
                    ConflictResponse.Listed.of(conflicts, puzzle.geometry()));
        }
    }

    @Schema(description = PuzzleRequest.EITHER)
    public record SolveRequest(
            @Schema(implementation = PuzzleInput.class) @Nullable
            Puzzle puzzle,

            @Schema(description = ID) @Nullable String puzzleId,

            @Schema(description = BOARD, implementation = int[].class) @Nullable
            SentBoard board,

            @Schema(
                    description = "Solutions are counted up to this. The default is 2.",
                    minimum = "" + LOWEST_LIMIT,
                    maximum = "" + HIGHEST_LIMIT)
            @Nullable
            Integer countLimit)
            implements PuzzleRequest {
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
