package dev.ninesix.shestoku;

import dev.ninesix.model.Puzzle;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/** The graded player, written as plainly as possible and with other luck, to check the fast one against. */
public final class PlainPlayer {
    private final Puzzle puzzle;
    private final List<List<Integer>> neighbours;
    private final Random random = new Random(7);

    public PlainPlayer(Puzzle puzzle) {
        this.puzzle = puzzle;
        neighbours = IntStream.range(0, puzzle.size())
                .mapToObj(a -> IntStream.range(0, puzzle.size())
                        .filter(b -> HexOracle.connected(puzzle, a, b))
                        .boxed()
                        .toList())
                .toList();
    }

    /** Of tries on a board with no givens. */
    public double shareOfWins(int tries) {
        return IntStream.range(0, tries).filter(each -> wins()).count() / (double) tries;
    }

    private boolean wins() {
        List<Integer> left = new ArrayList<>(puzzle.geometry().values());
        Map<Integer, Set<Integer>> options = new TreeMap<>();
        IntStream.range(0, puzzle.size()).forEach(cell -> options.put(cell, new TreeSet<>(left)));
        while (!left.isEmpty()) {
            Function<Integer, List<Integer>> places = number -> options.keySet().stream()
                    .filter(cell -> options.get(cell).contains(number))
                    .toList();
            if (options.containsValue(Set.of()) || left.stream().map(places).anyMatch(List::isEmpty)) {
                return false;
            }
            Optional<Integer> naked = options.keySet().stream()
                    .filter(cell -> options.get(cell).size() == 1)
                    .findFirst();
            int number = naked.map(cell -> options.get(cell).iterator().next())
                    .or(() -> left.stream()
                            .filter(each -> places.apply(each).size() == 1)
                            .findFirst())
                    .orElseGet(() -> least(left, each -> -clashes(each, left)));
            int cell = naked.orElseGet(() -> least(
                    places.apply(number),
                    each -> neighbours.get(each).stream()
                            .mapToLong(other -> clashes(number, options.getOrDefault(other, Set.of())))
                            .sum()));
            options.remove(cell);
            left.removeIf(each -> each == number);
            options.forEach((other, numbers) -> numbers.removeIf(
                    each -> each == number || (neighbours.get(cell).contains(other) && HexOracle.clash(each, number))));
        }
        return true;
    }

    private int least(List<Integer> items, ToLongFunction<Integer> score) {
        List<Integer> shuffled = new ArrayList<>(items);
        Collections.shuffle(shuffled, random);
        return Collections.min(shuffled, Comparator.comparingLong(score));
    }

    private static long clashes(int number, Collection<Integer> others) {
        return others.stream().filter(other -> HexOracle.clash(number, other)).count();
    }
}
