package dev.ninesix.generate;

import dev.ninesix.model.constraint.Cage;
import dev.ninesix.model.constraint.Constraint;
import dev.ninesix.model.constraint.Jigsaw;
import dev.ninesix.model.kind.Kind;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * How one type's clues come from a full grid.
 *
 * @param kinds those that {@code clues} may give
 * @param implied the rules that the type's name implies
 */
public record Recipe(
        Stage stage, List<Kind> kinds, Function<RecipeContext, List<Constraint>> clues, List<Constraint> implied) {

    /** Recipes run in this order. */
    public enum Stage {
        /** May change the full grid, so it comes before anything is read off it. */
        REGIONS,
        /** Draws the grid again to fit its clues. */
        PLANTED,
        MARKS,
        /** All outside clues of a mix share the places in the margin. */
        MARGIN,
        /** All lines of a mix share the grid's free cells. */
        LINES,
        /** Cages take the place of givens, and the climb lays them. */
        CAGES
    }

    /** For a type with nothing but givens, and the rules that it implies. */
    public static Recipe givens(Constraint... implied) {
        return marks(context -> List.of()).implying(implied);
    }

    public static Recipe marks(Function<RecipeContext, List<Constraint>> clues, Kind... kinds) {
        return new Recipe(Stage.MARKS, List.of(kinds), clues, List.of());
    }

    public static Recipe at(Stage stage, Function<RecipeContext, List<Constraint>> clues, Kind kind) {
        return new Recipe(stage, List.of(kind), clues, List.of());
    }

    public static Recipe lines(LineStyle style) {
        return at(Stage.LINES, style::draw, style.kind);
    }

    public static Recipe regions() {
        return at(Stage.REGIONS, JigsawRegions::draw, Jigsaw.KIND);
    }

    public static Recipe cages() {
        return at(Stage.CAGES, context -> List.of(), Cage.KIND);
    }

    public Recipe implying(Constraint... rules) {
        return new Recipe(stage, kinds, clues, List.of(rules));
    }

    /** The kinds of its clues, and then of its implied rules. */
    public List<Kind> allKinds() {
        return Stream.concat(kinds.stream(), implied.stream().map(Constraint::kind))
                .distinct()
                .toList();
    }

    boolean isClassic() {
        return kinds.isEmpty() && implied.isEmpty();
    }

    /** Whether a grid that yields none of this type's clues is of no use. */
    boolean needsClues() {
        return stage != Stage.MARKS && stage != Stage.CAGES;
    }
}
