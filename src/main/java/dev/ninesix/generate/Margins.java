package dev.ninesix.generate;

import dev.ninesix.model.Cell;
import dev.ninesix.model.Ray;
import dev.ninesix.model.constraint.Constraint;
import dev.ninesix.model.constraint.LittleKiller;
import dev.ninesix.model.constraint.Skyscraper;
import dev.ninesix.model.constraint.XSum;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/** Clues around the grid, no two in one place. */
public final class Margins {
    private Margins() {}

    /** A diagonal has a clue at one end at most, and is long enough to be more than a given. */
    public static List<Constraint> littleKillers(RecipeContext context) {
        Set<Set<Cell>> clued = new HashSet<>();
        Predicate<Ray> isNew =
                ray -> ray.cells(context.grid()).size() > 1 && clued.add(Set.copyOf(ray.cells(context.grid())));
        return around(
                context,
                ray -> ray.isDiagonal() && isNew.test(ray),
                context.portion(4 * context.grid().size(), 45, 40),
                cells -> new LittleKiller(cells, total(cells, context)));
    }

    public static List<Constraint> xSums(RecipeContext context) {
        return around(
                context,
                ray -> !ray.isDiagonal(),
                context.portion(4 * context.grid().size(), 45, 35),
                cells -> new XSum(cells, total(cells.subList(0, context.digit(cells.getFirst())), context)));
    }

    public static List<Constraint> skyscrapers(RecipeContext context) {
        return around(
                context,
                ray -> !ray.isDiagonal(),
                context.portion(4 * context.grid().size(), 67, 56),
                cells -> {
                    int seen = 0;
                    int highest = 0;
                    for (Cell cell : cells) {
                        seen += context.digit(cell) > highest ? 1 : 0;
                        highest = Math.max(highest, context.digit(cell));
                    }
                    return new Skyscraper(cells, seen);
                });
    }

    private static List<Constraint> around(
            RecipeContext context, Predicate<Ray> wanted, int count, Function<List<Cell>, Constraint> clue) {
        List<Ray> rays = Ray.all(context.grid());
        List<Ray> chosen = new ArrayList<>();
        for (Ray ray : context.random().shuffled(rays)) {
            if (chosen.size() < count && wanted.test(ray) && context.claim(ray)) {
                chosen.add(ray);
            }
        }
        return rays.stream()
                .filter(chosen::contains)
                .map(ray -> clue.apply(ray.cells(context.grid())))
                .toList();
    }

    private static int total(List<Cell> cells, RecipeContext context) {
        return cells.stream().mapToInt(context::digit).sum();
    }
}
