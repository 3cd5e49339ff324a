package dev.ninesix.document;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.ninesix.model.Board;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Geometry;
import dev.ninesix.model.HexBoard;
import dev.ninesix.model.Place;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SquareGrid;
import java.util.Arrays;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A puzzle as the service writes it. {@link DocumentReader} reads one. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record PuzzleDocument(
        String type,
        int size,
        List<Integer> givens,
        List<ConstraintDocument> constraints,
        @Nullable List<HexDocument> hexes,
        @Nullable List<Integer> pool,
        @Nullable List<String> grids) {
    /** The constraints that the type implies come once, after the others. */
    public static PuzzleDocument of(Puzzle puzzle) {
        String type = puzzle.type().slug();
        List<Integer> givens = values(puzzle.givens());
        List<ConstraintDocument> constraints = puzzle.tidied().constraints().stream()
                .map(constraint -> ConstraintDocument.of(constraint, puzzle.geometry()))
                .toList();
        return switch (puzzle.geometry()) {
            case SquareGrid grid -> {
                List<String> grids = grid.grids().stream().map(Place::name).toList();
                yield new PuzzleDocument(
                        type, grid.size(), givens, constraints, null, null, grid.isOneGrid() ? null : grids);
            }
            case HexBoard board -> {
                List<HexDocument> hexes = board.hexes().stream()
                        .map(hex -> new HexDocument(hex.q(), hex.r()))
                        .toList();
                yield new PuzzleDocument(type, board.size(), givens, constraints, hexes, board.pool(), null);
            }
        };
    }

    /** A board as documents show it. */
    public static List<Integer> values(Board board) {
        return Arrays.stream(board.toArray()).boxed().toList();
    }

    /** Cells as documents name them. */
    public static List<String> names(List<Cell> cells, Geometry geometry) {
        return cells.stream().map(geometry::name).toList();
    }

    @Schema(name = "Hex")
    public record HexDocument(int q, int r) {}
}
