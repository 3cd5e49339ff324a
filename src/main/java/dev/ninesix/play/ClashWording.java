package dev.ninesix.play;

import dev.ninesix.model.Budget;
import dev.ninesix.model.Conflict;
import dev.ninesix.model.Geometry;
import dev.ninesix.model.House;
import dev.ninesix.model.Phrases;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SearchLimitException;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.constraint.Constraint;
import dev.ninesix.model.constraint.PairRule;
import dev.ninesix.network.Demand;
import dev.ninesix.network.Network;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Says why some givens and clues have no solution: by the reason where that is short, and else by naming them. */
final class ClashWording {
    private static final int MOST_NAMED = 6;

    /** Enough for the candidates of a few clues. The search for the clash may have used up the request's own. */
    private static final long STEPS = 200_000;

    private ClashWording() {}

    static String of(Puzzle whole, Parts parts) {
        Puzzle puzzle = whole.withGivens(parts.board(whole));
        return Phrases.sentence(puzzle.conflicts(puzzle.givens()).listed().stream()
                .filter(conflict -> conflict.constraint() == null || parts.keeps(conflict.constraint(), puzzle))
                .map(Conflict::message)
                .findFirst()
                .or(() -> loneClue(puzzle, parts))
                .or(() -> deadEnd(puzzle, parts))
                .orElseGet(() -> "no solution keeps " + names(puzzle, parts)));
    }

    private static Optional<String> loneClue(Puzzle puzzle, Parts parts) {
        if (!parts.givens().isEmpty()
                || parts.constraints().size() != 1
                || !(puzzle.geometry() instanceof SquareGrid grid)) {
            return Optional.empty();
        }
        Network network =
                Network.of(puzzle, index -> index == parts.constraints().getFirst());
        Constraint clue = puzzle.constraints().get(parts.constraints().getFirst());
        int size = grid.size();
        Stream<String> crowds = network.groups().stream()
                .filter(group -> group.cells().length > size)
                .map(group -> group.cells().length + " cells cannot all differ with " + size + " digits");
        Stream<String> cages = network.all(Demand.DigitSets.class).stream().flatMap(cage -> {
            int count = cage.cells().length;
            return outOfReach(
                    Phrases.count(count) + " different digits",
                    cage.total(),
                    count * (count + 1) / 2,
                    count * (2 * size + 1 - count) / 2);
        });
        Stream<String> sums = network.all(Demand.Linear.class).stream()
                .filter(sum -> sum.subtracted().length == 0)
                .flatMap(sum -> outOfReach(
                        Phrases.count(sum.added().length) + " digits",
                        sum.total(),
                        sum.added().length,
                        sum.added().length * size));
        return Stream.of(crowds, cages, sums)
                .flatMap(reasons -> reasons)
                .findFirst()
                .or(() -> Optional.of(clue.rule(grid) + ", and no digits that the grid allows there do that"))
                .map(reason -> clue.name(grid) + " cannot be filled: " + reason);
    }

    private static Stream<String> outOfReach(String digits, int total, int least, int most) {
        return total > most
                ? Stream.of(digits + " add up to " + most + " at most")
                : total > 0 && total < least ? Stream.of(digits + " add up to " + least + " at least") : Stream.empty();
    }

    /** A cell with no value, or a house with no place for one. Leaving a mark out would turn a negative rule on its edge. */
    private static Optional<String> deadEnd(Puzzle puzzle, Parts parts) {
        Puzzle part = puzzle.keeping(index -> parts.keeps(index, puzzle));
        if (part.constraints().stream()
                .anyMatch(each ->
                        each instanceof PairRule rule && !rule.pairs(part).equals(rule.pairs(puzzle)))) {
            return Optional.empty();
        }
        List<List<Integer>> marks;
        try {
            marks = Candidates.of(part, part.givens(), Budget.of(STEPS));
        } catch (SearchLimitException tooMany) {
            return Optional.empty();
        }
        Stream<String> cells = part.geometry().cells().stream()
                .filter(cell ->
                        !part.givens().isFilled(cell) && marks.get(cell.index()).isEmpty())
                .map(cell -> "nothing can go in " + part.geometry().name(cell));
        Stream<String> houses = (part.geometry() instanceof SquareGrid grid ? grid.houses(part) : List.<House>of())
                .stream()
                        .flatMap(house -> part.geometry().values().stream()
                                .filter(value -> house.cells().stream()
                                        .noneMatch(cell -> part.givens().get(cell) == value
                                                || marks.get(cell.index()).contains(value)))
                                .map(value -> house.name() + " has no place for a " + value));
        return Stream.concat(cells, houses).findFirst().map(end -> "with " + names(puzzle, parts) + ", " + end);
    }

    private static String names(Puzzle puzzle, Parts parts) {
        Geometry geometry = puzzle.geometry();
        List<String> givens = parts.givens().stream()
                .map(cell -> "the " + puzzle.givens().get(cell) + " in " + geometry.name(cell))
                .toList();
        List<String> clues = parts.constraints().stream()
                .map(puzzle.constraints()::get)
                .map(clue -> clue instanceof PairRule && clue.cells().size() == 2
                        ? "the " + clue.kind().wording().noun() + " between "
                                + Phrases.and(clue.cells().stream()
                                        .map(geometry::name)
                                        .toList())
                        : clue.name(puzzle.grid()))
                .toList();
        List<String> names = Stream.concat(
                        givens.size() > MOST_NAMED ? Stream.of("these " + givens.size() + " givens") : givens.stream(),
                        clues.size() > MOST_NAMED ? Stream.of("these " + clues.size() + " clues") : clues.stream())
                .toList();
        return names.isEmpty() ? "the rules of this board" : Phrases.and(names);
    }
}
