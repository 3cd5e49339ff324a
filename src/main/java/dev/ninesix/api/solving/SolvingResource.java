package dev.ninesix.api.solving;

import dev.ninesix.api.common.BoardRequest;
import dev.ninesix.api.common.Checks;
import dev.ninesix.api.common.Feedback;
import dev.ninesix.api.common.PuzzleResolver;
import dev.ninesix.api.common.PuzzleResolver.Subject;
import dev.ninesix.api.common.Tags;
import dev.ninesix.api.http.Cost;
import dev.ninesix.api.http.RouteCost;
import dev.ninesix.library.Backfill;
import dev.ninesix.library.StoredPuzzle;
import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Outcome;
import dev.ninesix.model.Puzzle;
import dev.ninesix.play.Clash;
import dev.ninesix.play.Engine;
import dev.ninesix.play.Judge;
import dev.ninesix.play.Verdict;
import dev.ninesix.runtime.SearchPool;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

@Path("/puzzles")
@Tag(name = Tags.PUZZLES)
@Consumes(MediaType.APPLICATION_JSON)
@Produces(MediaType.APPLICATION_JSON)
public class SolvingResource {
    private final PuzzleResolver puzzles;
    private final SearchPool searches;
    private final Backfill backfill;

    SolvingResource(PuzzleResolver puzzles, SearchPool searches, Backfill backfill) {
        this.puzzles = puzzles;
        this.searches = searches;
        this.backfill = backfill;
    }

    /** Called on every keystroke of a game, so it runs no search and waits for none. */
    @POST
    @Path("/conflicts")
    @RouteCost(Cost.TINY)
    @Operation(
            operationId = "conflicts",
            summary = "Find the cells in conflict",
            description =
                    "Blames filled cells for the rules that they already break, never by comparison with a solution. The board may hold the player's entries alone.")
    public Uni<ConflictsResponse> conflicts(ConflictsRequest request, @Context RoutingContext http) {
        return puzzles.answer(request, http, subject -> {
            if (request.board() == null) {
                throw Checks.invalid("board", "board is missing");
            }
            return Feedback.isDue(request.feedback(), subject.puzzle(), subject.board())
                    ? ConflictsResponse.of(subject.puzzle(), subject.board())
                    : ConflictsResponse.NOT_JUDGED;
        });
    }

    @POST
    @Path("/solve")
    @RouteCost(Cost.COSTLY)
    @Operation(
            operationId = "solve",
            summary = "Solve a puzzle",
            description =
                    "Solves onward from the board, if there is one, and counts solutions. A puzzle with none is no error.")
    public Uni<SolveResponse> solve(SolveRequest request, @Context RoutingContext http) {
        return puzzles.hold(request, http)
                .call(subject -> puzzles.permit(true, subject.stored(), http))
                .chain(subject -> searches.run(
                        budget -> solve(subject.puzzle(), subject.board(), request.mostCounted(), budget)));
    }

    @POST
    @Path("/validate")
    @RouteCost(Cost.COSTLY)
    @Operation(
            operationId = "validate",
            summary = "Judge a puzzle or a board",
            description =
                    "Without a board it says whether the puzzle is sound, and grades it. With one it says whether the board is solved or can still be finished.")
    public Uni<ValidateResponse> validate(BoardRequest request, @Context RoutingContext http) {
        return puzzles.hold(request.withoutNotes().withoutMode(), http)
                .chain(subject -> request.board() == null
                        ? judgePuzzle(subject.puzzle(), subject.stored())
                        : judgeBoard(subject, http));
    }

    private static SolveResponse solve(Puzzle puzzle, Board board, int countLimit, Budget budget) {
        // A board that overwrites a given would otherwise be solved as another puzzle.
        if (!puzzle.conflicts(board).isEmpty()) {
            return SolveResponse.UNSOLVABLE;
        }
        return SolveResponse.of(Engine.solve(puzzle.withGivens(board.over(puzzle.givens())), countLimit, budget));
    }

    private Uni<ValidateResponse> judgePuzzle(Puzzle puzzle, @Nullable StoredPuzzle stored) {
        if (stored != null && stored.unique()) {
            return backfill.timed(stored).map(ValidateResponse::ofUnique);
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
        // Telling a dead end from an open road gives a digit away, whichever of the two it is.
        boolean tells = subject.stored() != null
                && !board.over(puzzle.givens()).isFull()
                && puzzle.conflicts(board).isEmpty();
        return puzzles.permit(tells, subject.stored(), http)
                .chain(() -> searches.run(
                        budget -> ValidateResponse.of(Judge.board(puzzle, board, budget), puzzle.geometry())));
    }
}
