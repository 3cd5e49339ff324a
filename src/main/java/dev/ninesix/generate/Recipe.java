package dev.ninesix.generate;

import dev.ninesix.model.PuzzleType;
import dev.ninesix.model.constraint.Constraint;
import java.util.List;
import java.util.function.Function;

/**
 * How one type's clues come from a full grid. Rules that the type implies need no recipe.
 *
 * @param easyGivens how many of 81 givens an easy puzzle keeps at least, so that a beginner always has a move in sight
 */
record Recipe(Stage stage, Function<Sketch, List<Constraint>> clues, int easyGivens) {
    /** Recipes run in this order. */
    enum Stage {
        /** May change the full grid, so it comes before anything is read off it. */
        REGIONS,
        MARKS,
        /** All lines of a mix share the grid's free cells. */
        LINES,
        /** Cages take the place of givens, and the climb lays them. */
        CAGES
    }

    static Recipe of(PuzzleType type) {
        return switch (type) {
            case CLASSIC -> givensOnly(36);
            case DIAGONAL, HYPER, ANTI_KING -> givensOnly(28);
            case ANTI_KNIGHT -> givensOnly(25);
            case NON_CONSECUTIVE -> givensOnly(18);
            case XV -> new Recipe(Stage.MARKS, Marks::xv, 0);
            case KROPKI -> new Recipe(Stage.MARKS, Marks::dots, 0);
            case EVEN_ODD -> new Recipe(Stage.MARKS, Marks::parity, 22);
            case SANDWICH -> new Recipe(Stage.MARKS, Marks::sandwiches, 0);
            case GERMAN_WHISPERS -> new Recipe(Stage.LINES, LineStyle.WHISPER::draw, 22);
            case PALINDROME -> new Recipe(Stage.LINES, LineStyle.PALINDROME::draw, 24);
            case RENBAN -> new Recipe(Stage.LINES, LineStyle.RENBAN::draw, 22);
            case THERMO -> new Recipe(Stage.LINES, LineStyle.THERMO::draw, 0);
            case ARROW -> new Recipe(Stage.LINES, LineStyle.ARROW::draw, 0);
            case JIGSAW -> new Recipe(Stage.REGIONS, JigsawRegions::draw, 0);
            case KILLER -> new Recipe(Stage.CAGES, sketch -> List.of(), 0);
            case SHESTOKU, CUSTOM -> throw new IllegalArgumentException(type.slug() + " has no sudoku recipe");
        };
    }

    /** Whether a grid that yields none of this type's clues is of no use. */
    boolean needsClues() {
        return stage == Stage.REGIONS || stage == Stage.LINES;
    }

    private static Recipe givensOnly(int easyGivens) {
        return new Recipe(Stage.MARKS, sketch -> List.of(), easyGivens);
    }
}
