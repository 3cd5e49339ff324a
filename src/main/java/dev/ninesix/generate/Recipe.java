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
 * @param easyGivens how many of 81 givens an easy puzzle keeps at least, so that a beginner always has a move in sight
 */
public record Recipe(
        Stage stage,
        List<Kind> kinds,
        Function<Sketch, List<Constraint>> clues,
        List<Constraint> implied,
        int easyGivens) {

    /** Recipes run in this order. */
    public enum Stage {
        /** May change the full grid, so it comes before anything is read off it. */
        REGIONS,
        MARKS,
        /** All lines of a mix share the grid's free cells. */
        LINES,
        /** Cages take the place of givens, and the climb lays them. */
        CAGES
    }

    /** For a type with nothing but givens, and the rules that it implies. */
    public static Recipe givens(Constraint... implied) {
        return marks(sketch -> List.of()).implying(implied);
    }

    public static Recipe marks(Function<Sketch, List<Constraint>> clues, Kind... kinds) {
        return new Recipe(Stage.MARKS, List.of(kinds), clues, List.of(), 0);
    }

    public static Recipe lines(LineStyle style) {
        return new Recipe(Stage.LINES, List.of(style.kind()), style::draw, List.of(), 0);
    }

    public static Recipe regions() {
        return new Recipe(Stage.REGIONS, List.of(Jigsaw.KIND), JigsawRegions::draw, List.of(), 0);
    }

    public static Recipe cages() {
        return new Recipe(Stage.CAGES, List.of(Cage.KIND), sketch -> List.of(), List.of(), 0);
    }

    public Recipe implying(Constraint... rules) {
        return new Recipe(stage, kinds, clues, List.of(rules), easyGivens);
    }

    public Recipe keeping(int givens) {
        return new Recipe(stage, kinds, clues, implied, givens);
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
        return stage == Stage.REGIONS || stage == Stage.LINES;
    }
}
