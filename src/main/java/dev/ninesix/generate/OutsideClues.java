package dev.ninesix.generate;

import dev.ninesix.model.Addition.LittleKiller;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Constraint;
import dev.ninesix.model.House;
import dev.ninesix.model.Ray;
import dev.ninesix.model.Sandwich;
import dev.ninesix.model.Skyscraper;
import dev.ninesix.model.XSum;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Clues around the grid. Their places are symmetric, no two share one, and their numbers are read off the grid. */
public final class OutsideClues {
    private OutsideClues() {}

    /** A diagonal has a clue at one end at most, and is long enough to be more than a given. */
    public static List<Constraint> littleKillers(RecipeContext context) {
        Set<Set<Cell>> clued = new HashSet<>();
        Predicate<List<List<Cell>>> isNew = orbit -> {
            List<Set<Cell>> diagonals = orbit.stream().map(Set::copyOf).toList();
            return Set.copyOf(diagonals).size() == orbit.size()
                    && Collections.disjoint(clued, diagonals)
                    && context.claim(orbit)
                    && clued.addAll(diagonals);
        };
        // A short diagonal says more about each of its cells, so those tend to come first.
        List<List<Cell>> rays =
                rays(context, true).stream().filter(cells -> cells.size() > 1).toList();
        List<List<Cell>> shortFirst = rays.stream()
                .sorted(Comparator.comparingInt(cells -> rays.indexOf(cells) + cells.size() * rays.size() / 24))
                .toList();
        return numbered(choose(context, shortFirst, 44, isNew), LittleKiller::new, context);
    }

    public static List<Constraint> xSums(RecipeContext context) {
        return numbered(choose(context, rays(context, false), 40, context::claim), XSum::new, context);
    }

    public static List<Constraint> skyscrapers(RecipeContext context) {
        return numbered(choose(context, rays(context, false), 80, context::claim), Skyscraper::new, context);
    }

    /** A sum stands at the top or on the left, so the symmetry is that of the rows and columns that have one. */
    public static List<Constraint> sandwiches(RecipeContext context) {
        List<List<Cell>> lines = context.grid.lines().stream().map(House::cells).toList();
        int wanted = context.portion(lines.size(), 95);
        Set<List<Cell>> chosen = new HashSet<>();
        for (List<Cell> line : context.random.shuffled(lines)) {
            if (chosen.size() < wanted) {
                context.style
                        .symmetry()
                        .orbit(line, context.grid)
                        .forEach(image -> chosen.add(image.stream().sorted().toList()));
            }
        }
        List<List<Cell>> clued = lines.stream()
                .filter(line -> chosen.contains(line) && context.claim(List.of(line)))
                .toList();
        return numbered(clued, Sandwich::new, context);
    }

    private static List<List<Cell>> rays(RecipeContext context, boolean diagonal) {
        return context.random.shuffled(Ray.all(context.grid).stream()
                .filter(ray -> ray.isDiagonal() == diagonal)
                .map(ray -> ray.cells(context.grid))
                .toList());
    }

    /** Takes each ray with its images, if the test takes them, until this share of the margin is used. */
    private static List<List<Cell>> choose(
            RecipeContext context, List<List<Cell>> rays, int percent, Predicate<List<List<Cell>>> takes) {
        int size = context.grid.size();
        int wanted = context.portion(4 * size, percent);
        List<List<Cell>> chosen = new ArrayList<>();
        for (int i = 0; i < rays.size() && chosen.size() < wanted; i++) {
            List<List<Cell>> orbit = context.style.symmetry().orbit(rays.get(i), context.grid);
            chosen.addAll(takes.test(orbit) ? orbit : List.of());
        }
        chosen.sort(Comparator.comparing(List::getFirst));
        return chosen;
    }

    /** Each number is found by trial, so that nothing here restates a rule. */
    private static List<Constraint> numbered(
            List<List<Cell>> rays, BiFunction<List<Cell>, Integer, Constraint> kind, RecipeContext context) {
        return rays.stream()
                .flatMap(cells -> Stream.iterate(0, number -> number + 1)
                        .map(number -> kind.apply(cells, number))
                        .filter(context::isKept)
                        .limit(1))
                .toList();
    }
}
