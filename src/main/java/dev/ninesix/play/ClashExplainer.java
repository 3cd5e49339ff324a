package dev.ninesix.play;

import static dev.ninesix.model.Term.and;
import static dev.ninesix.model.Term.number;

import dev.ninesix.model.Budget;
import dev.ninesix.model.Conflicts.Conflict;
import dev.ninesix.model.Constraint;
import dev.ninesix.model.Geometry;
import dev.ninesix.model.House;
import dev.ninesix.model.Message;
import dev.ninesix.model.PairRule;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.SearchLimitException;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.Term;
import dev.ninesix.network.Demand;
import dev.ninesix.network.Network;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Says why some givens and clues have no solution: by the reason where that is short, and else by naming them. */
final class ClashExplainer {
    /** Enough for the candidates of a few clues. The search for the clash may have used up the request's own. */
    private static final long STEPS = 200_000;

    static List<Message> of(Puzzle whole, PuzzleSubset parts) {
        Puzzle puzzle = whole.withGivens(whole.givens().only(parts.givens()));
        return puzzle.conflicts(puzzle.givens()).listed().stream()
                .filter(conflict -> conflict.constraint() == null || parts.keeps(conflict.constraint(), puzzle))
                .map(Conflict::message)
                .findFirst()
                .or(() -> loneClue(puzzle, parts))
                .or(() -> deadEnd(puzzle, parts).map(List::of))
                .orElseGet(() -> List.of(new Message("clash.parts", names(puzzle, parts))));
    }

    private static Optional<List<Message>> loneClue(Puzzle puzzle, PuzzleSubset parts) {
        if (!parts.givens().isEmpty()
                || parts.constraints().size() != 1
                || !(puzzle.geometry() instanceof SquareGrid grid)) {
            return Optional.empty();
        }
        Network network =
                Network.of(puzzle, index -> index == parts.constraints().getFirst());
        Constraint clue = puzzle.constraints().get(parts.constraints().getFirst());
        int size = grid.size();
        Term name = clue.name(grid);
        Stream<Message> crowds = network.groups().stream()
                .filter(group -> group.cells().length > size)
                .map(group -> new Message("clash.too-many-cells", name, number(group.cells().length), number(size)));
        Stream<Message> cages = network.all(Demand.DigitSets.class).stream().flatMap(cage -> {
            int count = cage.cells().length;
            return brokenBound(cage.total(), count * (count + 1) / 2, count * (2 * size + 1 - count) / 2)
                    .map(bound -> new Message("clash.out-of-reach-differing", name, number(count), bound));
        });
        Stream<Message> sums = network.all(Demand.Linear.class).stream()
                .filter(sum -> sum.subtracted().length == 0)
                .flatMap(sum -> brokenBound(sum.total(), sum.added().length, sum.added().length * size)
                        .map(bound -> new Message("clash.out-of-reach", name, number(sum.added().length), bound)));
        return Stream.of(crowds, cages, sums)
                .flatMap(reasons -> reasons)
                .findFirst()
                .map(List::of)
                .or(() -> Optional.of(List.of(clue.rule(grid), new Message("clash.unfillable", name))));
    }

    private static Stream<Term> brokenBound(int total, int least, int most) {
        return total > most
                ? Stream.of(Term.atMost(most))
                : total > 0 && total < least ? Stream.of(Term.atLeast(least)) : Stream.empty();
    }

    /** A cell with no value, or a house with no place for one. Leaving a mark out would turn a negative rule on its edge. */
    private static Optional<Message> deadEnd(Puzzle puzzle, PuzzleSubset parts) {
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
        Term names = names(puzzle, parts);
        Stream<Message> cells = part.geometry().cells().stream()
                .filter(cell ->
                        !part.givens().isFilled(cell) && marks.get(cell.index()).isEmpty())
                .map(cell ->
                        new Message("clash.empty-cell", names, part.geometry().term(cell)));
        Stream<Message> houses = (part.geometry() instanceof SquareGrid grid ? grid.houses(part) : List.<House>of())
                .stream()
                        .flatMap(house -> part.geometry().values().stream()
                                .filter(value -> house.cells().stream()
                                        .noneMatch(cell -> part.givens().get(cell) == value
                                                || marks.get(cell.index()).contains(value)))
                                .map(value -> new Message("clash.homeless-digit", names, house.name(), number(value))));
        return Stream.concat(cells, houses).findFirst();
    }

    private static Term names(Puzzle puzzle, PuzzleSubset parts) {
        Geometry geometry = puzzle.geometry();
        List<Term> givens = parts.givens().stream()
                .map(cell -> Term.name("term.the-entry", number(puzzle.givens().get(cell)), geometry.term(cell)))
                .toList();
        List<Term> clues = parts.constraints().stream()
                .map(puzzle.constraints()::get)
                .map(clue -> clue instanceof PairRule && clue.cells().size() == 2
                        ? Term.name(
                                "clue.between",
                                clue.kind().noun(),
                                and(clue.cells().stream().map(geometry::term).toList()))
                        : clue.name(puzzle.grid()))
                .toList();
        List<Term> names =
                Stream.concat(givens.stream(), clues.stream()).distinct().toList();
        return names.isEmpty() ? Term.name("clash.board") : and(names);
    }
}
