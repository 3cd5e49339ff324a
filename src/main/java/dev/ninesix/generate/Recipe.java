package dev.ninesix.generate;

import dev.ninesix.model.Constraint;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.DistinctGroup.Cage;
import dev.ninesix.model.Kind;
import dev.ninesix.model.RegionRule.Jigsaw;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * How one type's clues are drawn.
 *
 * @param kinds those that {@code clues} may give
 * @param lowestCaps from easy up, the fewest givens that can be asked for at size 9
 * @param implied the rules that the type's name implies
 */
public record Recipe(
        Stage stage,
        List<Kind> kinds,
        Function<RecipeContext, List<Constraint>> clues,
        List<Constraint> implied,
        Ladder ladder,
        List<Integer> lowestCaps) {
    /** Recipes run in this order. */
    public enum Stage {
        /** May change the full grid, so it comes before anything is read off it. */
        REGIONS,
        /** Draws the grid again to fit its shapes. */
        SHAPES,
        /** Does the same for its lines, which share the free cells with the other lines of a mix. */
        LINES,
        /** From here on the grid stays, and clues are read off it. */
        MARKS,
        /** All outside clues of a mix share the places in the margin. */
        MARGIN,
        /** Cages take the place of givens, and the climb lays them. */
        CAGES
    }

    /** For a type with nothing but givens, and the rules that it implies. */
    public static Recipe givens(Constraint... implied) {
        return marks(context -> List.of()).implying(implied).on(implied.length == 0 ? Ladder.CLASSIC : Ladder.VARIANT);
    }

    public static Recipe marks(Function<RecipeContext, List<Constraint>> clues, Kind... kinds) {
        return at(Stage.MARKS, clues, kinds);
    }

    public static Recipe edges(Kind... kinds) {
        return marks(context -> Marks.everyEdge(context, kinds), kinds);
    }

    public static Recipe at(Stage stage, Function<RecipeContext, List<Constraint>> clues, Kind... kinds) {
        return new Recipe(stage, List.of(kinds), clues, List.of(), Ladder.STRONG_CLUES, Ladder.STRONG_CLUES.lowestCaps);
    }

    /** The numbers are those of {@link LineLayout#draw}. */
    public static Recipe lines(Kind kind, int shortest, int longest, int percent) {
        return at(Stage.LINES, context -> LineLayout.draw(context, kind, shortest, longest, percent), kind);
    }

    public static Recipe regions() {
        return at(Stage.REGIONS, JigsawRegions::draw, Jigsaw.KIND).on(Ladder.VARIANT);
    }

    public static Recipe cages() {
        return at(Stage.CAGES, context -> List.of(), Cage.KIND).on(Ladder.CAGES);
    }

    public Recipe implying(Constraint... rules) {
        return new Recipe(stage, kinds, clues, List.of(rules), ladder, lowestCaps);
    }

    public Recipe on(Ladder other) {
        return new Recipe(stage, kinds, clues, implied, other, other.lowestCaps);
    }

    /** For a type that does with fewer givens than others on its ladder. */
    public Recipe downTo(int easy, int medium, int hard, int expert) {
        return new Recipe(stage, kinds, clues, implied, ladder, List.of(easy, medium, hard, expert));
    }

    public int lowestCap(Difficulty difficulty) {
        return Ladder.pick(difficulty, lowestCaps);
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
