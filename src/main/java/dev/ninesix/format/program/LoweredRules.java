package dev.ninesix.format.program;

import dev.ninesix.model.Addition.Sum;
import dev.ninesix.model.AutomatonRule;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Clone;
import dev.ninesix.model.Composite.AllOf;
import dev.ninesix.model.Composite.AnyOf;
import dev.ninesix.model.Constraint;
import dev.ninesix.model.Containing.Contains;
import dev.ninesix.model.Count;
import dev.ninesix.model.Decoration;
import dev.ninesix.model.DifferentDigits;
import dev.ninesix.model.DigitPattern;
import dev.ninesix.model.Digits;
import dev.ninesix.model.DistinctGroup.Cage;
import dev.ninesix.model.EndedLine.Lockout;
import dev.ninesix.model.Fault;
import dev.ninesix.model.GivenCandidates;
import dev.ninesix.model.Mark;
import dev.ninesix.model.Pair;
import dev.ninesix.model.PairTable;
import dev.ninesix.model.PairTest;
import dev.ninesix.model.PatternRule;
import dev.ninesix.model.Refusal;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.StateMachine;
import dev.ninesix.model.WeightedSum;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Rules that other programs name and few players would, each said in the general kinds, with a sentence and marks. */
record LoweredRules(SquareGrid grid) {
    /** The end digits of a lunchbox, which are guessed, with the total so far; that is -1 before the first, and -2 after both. */
    private record Lunch(int lowest, int highest, int awaited, int total) {}

    static Constraint impossible(Cell cell) {
        return new WeightedSum(List.of(cell), List.of(1), 0, null, List.of());
    }

    /** A cell that is named twice gets both its weights. */
    static Constraint sum(List<Cell> cells, List<Integer> weights, int total) {
        Map<Cell, Integer> merged = new LinkedHashMap<>();
        IntStream.range(0, cells.size()).forEach(i -> merged.merge(cells.get(i), weights.get(i), Integer::sum));
        return total > 0 && merged.values().stream().allMatch(weight -> weight == 1)
                ? new Sum(List.copyOf(merged.keySet()), total)
                : new WeightedSum(List.copyOf(merged.keySet()), List.copyOf(merged.values()), total, null, List.of());
    }

    /** Each digit occurs as often as the map says. */
    Constraint exactly(Map<Integer, Integer> counts, List<Cell> cells) {
        String label = counts.entrySet().stream()
                .map(each -> each.getValue() + "" + each.getKey())
                .collect(Collectors.joining());
        List<Constraint> parts = new ArrayList<>();
        counts.forEach((wanted, times) -> parts.add(count(cells, digit -> digit == wanted, times)));
        List<Integer> all = counts.entrySet().stream()
                .flatMap(each -> Collections.nCopies(each.getValue(), each.getKey()).stream())
                .toList();
        // No one count sees that the digits compete for the cells.
        if (counts.size() > 1 && !all.isEmpty()) {
            parts.add(new Contains(cells, all));
        }
        boolean fitsALabel = label.length() <= 8 && grid.size() <= 9;
        return new AllOf(
                parts,
                fitsALabel
                        ? "A cage's number is read in pairs, as how many of which digit it holds: 2103 is two 1s and no 3."
                        : null,
                fitsALabel ? cage(cells, label) : List.of());
    }

    Constraint equalityCage(List<Cell> cells) {
        int half = cells.size() / 2;
        List<Constraint> parts = List.of(
                new Cage(cells, null),
                count(cells, digit -> digit % 2 == 0, half),
                count(cells, digit -> digit % 2 == 1, half),
                count(cells, digit -> 2 * digit <= grid.size(), half),
                count(cells, digit -> 2 * digit > grid.size() + 1, half));
        return new AllOf(
                parts,
                "A cage marked = has no repeats and no middle digit, as many odd digits as even ones, and as many low as high.",
                cage(cells, "="));
    }

    /** The state is the set of digits so far. */
    Constraint rellik(List<Cell> cells, int sum) {
        StateMachine machine = machine(
                0,
                (used, digit) -> {
                    int more = used | Digits.mask(digit);
                    boolean makesIt = IntStream.iterate(more, some -> some != 0, some -> (some - 1) & more)
                            .anyMatch(some -> Digits.sum(some) == sum);
                    return more == used || Integer.bitCount(more) > cells.size() || makesIt ? null : more;
                },
                any -> true);
        return AutomatonRule.of(
                cells,
                machine,
                "No digit repeats in a cage, and no choice of its digits adds up to its number.",
                cage(cells, String.valueOf(sum)));
    }

    Constraint lunchbox(List<Cell> cells, int sum) {
        List<Lunch> guesses = grid.values().stream()
                .flatMap(low -> IntStream.rangeClosed(low + cells.size() - 1, grid.size())
                        .filter(high -> sum == 0 || (sum > low && 2 * sum <= (low + high) * (high - low - 1)))
                        .mapToObj(high -> new Lunch(low, high, 0, -1)))
                .toList();
        StateMachine machine = StateMachine.explore(
                guesses,
                grid.size(),
                (box, digit) -> {
                    if (box.lowest < digit && digit < box.highest) {
                        int left = sum - box.total - digit;
                        Lunch more = new Lunch(box.lowest, box.highest, box.awaited, box.total + digit);
                        return box.total < 0
                                ? List.of(box)
                                : left == 0 || left > box.lowest ? List.of(more) : List.of();
                    }
                    if (box.total == -1 && (digit == box.lowest || digit == box.highest)) {
                        return List.of(new Lunch(box.lowest, box.highest, box.lowest + box.highest - digit, 0));
                    }
                    return digit == box.awaited && box.total == sum
                            ? List.of(new Lunch(box.lowest, box.highest, 0, -2))
                            : List.of();
                },
                box -> box.total == -2 || (cells.size() == 1 && box.total == sum));
        Constraint total =
                guesses.isEmpty() ? impossible(cells.getFirst()) : AutomatonRule.of(cells, machine, null, List.of());
        return new AllOf(
                List.of(new Cage(cells, null), total),
                "No digit repeats in a cage, and those between its lowest and its highest add up to its number.",
                cage(cells, String.valueOf(sum)));
    }

    /** The digit of the second cell is a place among the later ones, and the cell there equals the first. */
    Constraint valueIndexing(List<Cell> cells) {
        List<Constraint> places = IntStream.rangeClosed(1, Math.min(grid.size(), cells.size() - 2))
                .<Constraint>mapToObj(place -> new AllOf(
                        List.of(
                                new GivenCandidates(cells.subList(1, 2), List.of(place)),
                                new Clone(List.of(cells.subList(0, 1), cells.subList(place + 1, place + 2)))),
                        null,
                        List.of()))
                .toList();
        return new AnyOf(
                places,
                "The second digit on an arrow says how many cells further on the digit of its circle stands again.",
                List.of(new Mark(Mark.Shape.ARROW, cells, null)));
    }

    /** The state is the highest digit so far, and past the size once a digit was hidden. */
    Constraint hiddenSkyscraper(List<Cell> cells, int clue) {
        int done = grid.size() + 1;
        boolean forward = cells.get(0).index() < cells.get(1).index();
        String arrow = grid.row(cells.get(0)) == grid.row(cells.get(1)) ? (forward ? ">" : "<") : (forward ? "v" : "^");
        StateMachine machine = machine(
                0,
                (highest, digit) -> highest == done || digit > highest
                        ? Integer.valueOf(Math.max(highest, digit))
                        : digit == clue ? done : null,
                state -> state == done);
        return AutomatonRule.of(
                cells,
                machine,
                "From an edge cell with a small number, the first digit that has a higher one before it is that number.",
                List.of(new Mark(Mark.Shape.LABEL, cells.subList(0, 1), arrow + clue)));
    }

    Constraint modular(List<Cell> cells, int divisor) {
        List<Constraint> parts = new ArrayList<>();
        List<List<Integer>> differing = grid.values().stream()
                .flatMap(a -> grid.values().stream()
                        .filter(b -> (a - b) % divisor != 0)
                        .map(b -> List.of(a, b)))
                .toList();
        for (int apart = 1; apart < Math.min(divisor, cells.size()); apart++) {
            Pair.apart(cells, apart).forEach(pair -> parts.add(new PairTable(pair.cells(), differing)));
        }
        return parts.isEmpty()
                ? new Decoration(null, List.of(new Mark(Mark.Shape.LINE, cells, null)))
                : new AllOf(
                        parts,
                        "Any " + divisor + " digits in a row on a line marked " + divisor
                                + " leave different remainders when divided by it.",
                        List.of(new Mark(Mark.Shape.LINE, cells, String.valueOf(divisor))));
    }

    Constraint lockout(List<Cell> cells, int gap) {
        if (gap == grid.size() / 2 || cells.size() < 2) {
            return new Lockout(cells);
        }
        List<Cell> endsFirst = Stream.concat(Stream.of(cells.getLast()), cells.subList(0, cells.size() - 1).stream())
                .toList();
        StateMachine machine = machine(
                0,
                (ends, digit) -> switch (Integer.bitCount(ends)) {
                    case 0 -> Digits.mask(digit);
                    case 1 -> Math.abs(Digits.lowest(ends) - digit) < gap ? null : ends | Digits.mask(digit);
                    default -> digit < Digits.lowest(ends) || digit > Digits.highest(ends) ? ends : null;
                },
                any -> true);
        return AutomatonRule.of(
                endsFirst,
                machine,
                "The ends of a line marked " + gap
                        + "+ differ by at least that, and its other digits are lower than both or higher than both.",
                List.of(new Mark(Mark.Shape.LINE, cells, gap + "+")));
    }

    /** The state is the digits that may still come. */
    Constraint everyPair(List<Cell> cells, PairTest test, @Nullable String text) {
        BiFunction<Integer, Integer, @Nullable Integer> next = (open, digit) -> (open & Digits.mask(digit)) == 0
                ? null
                : open & Digits.matching(grid.size(), later -> test.holds(digit, later));
        return AutomatonRule.of(cells, machine(Digits.all(grid.size()), next, any -> true), text, List.of());
    }

    /** The circle may be among the cells that it counts. The state then has its digit, and all those so far. */
    Constraint differentDigits(List<Cell> cells) {
        List<Cell> counted = cells.stream().skip(1).distinct().toList();
        if (cells.isEmpty() || !counted.contains(cells.getFirst())) {
            return new DifferentDigits(
                    Stream.concat(cells.stream().limit(1), counted.stream()).toList());
        }
        StateMachine machine = machine(
                List.of(0, 0),
                (state, digit) ->
                        List.of(state.getFirst() == 0 ? digit : state.getFirst(), state.getLast() | Digits.mask(digit)),
                state -> state.getFirst() == Integer.bitCount(state.getLast()));
        List<Mark> marks = List.of(
                new Mark(Mark.Shape.CIRCLE, cells.subList(0, 1), null), new Mark(Mark.Shape.OUTLINE, counted, null));
        return AutomatonRule.of(
                cells.stream().distinct().toList(),
                machine,
                "A circle says how many different digits its outline holds.",
                marks);
    }

    /** For each digit, lines that go to and fro between all cells that are so many steps apart. */
    Constraint antiTaxicab() {
        List<Constraint> parts = new ArrayList<>();
        for (int digit : grid.values()) {
            List<List<Integer>> allowed = grid.values().stream()
                    .flatMap(a -> grid.values().stream()
                            .filter(b -> a != digit || b != digit)
                            .map(b -> List.of(a, b)))
                    .toList();
            Set<Cell> seen = new HashSet<>();
            for (Cell cell : grid.cells()) {
                List<Cell> line = new ArrayList<>(List.of(cell));
                if (!seen.contains(cell)) {
                    walk(line, digit, seen);
                }
                if (line.size() > 1) {
                    parts.add(new PairTable(line, allowed));
                }
            }
        }
        return new AllOf(
                parts,
                "Two cells with the same digit are never that many steps apart along rows and columns.",
                List.of());
    }

    /** From the line's end to each cell that it has not been to yet, and back. */
    private void walk(List<Cell> line, int steps, Set<Cell> seen) {
        Cell cell = line.getLast();
        seen.add(cell);
        List<Cell> others = grid.cells().stream()
                .filter(other -> !seen.contains(other)
                        && Math.abs(grid.row(cell) - grid.row(other)) + Math.abs(grid.column(cell) - grid.column(other))
                                == steps)
                .toList();
        for (Cell other : others) {
            line.add(other);
            if (!seen.contains(other)) {
                walk(line, steps, seen);
            }
            line.add(cell);
        }
    }

    /** Read down a column: a 5 that follows no 1 must be followed by a 9. */
    Constraint flatmates() {
        DigitPattern pattern = new DigitPattern("([^5]|15|59)*");
        return new AllOf(
                grid.frames().getFirst().columns().stream()
                        .<Constraint>map(column -> new PatternRule(column.cells(), pattern, null, List.of()))
                        .toList(),
                "Each 5 has a 1 directly above it or a 9 directly below it.",
                List.of());
    }

    /** Each mask is a group of digits. The state has a bit for each group that the block has so far. */
    Constraint everyBlock(List<Integer> groups) {
        StateMachine machine = machine(
                0,
                (met, digit) -> met
                        | Digits.matching(groups.size(), group -> (groups.get(group - 1) & Digits.mask(digit)) != 0),
                met -> met == Digits.all(groups.size()));
        String named = groups.stream()
                .map(group -> Digits.joined(Digits.list(group), "/"))
                .collect(Collectors.joining(", "));
        return new AllOf(
                grid.cells().stream()
                        .map(grid::block)
                        .filter(block -> !block.isEmpty())
                        .<Constraint>map(block -> AutomatonRule.of(block, machine, null, List.of()))
                        .toList(),
                "Every 2x2 square has a digit from each of these groups: " + named + ".",
                List.of());
    }

    /** The state is the last two digits. */
    Constraint evenSteps(List<Cell> cells) {
        StateMachine machine = machine(
                List.of(0, 0),
                (last, digit) -> last.getFirst() == 0 || digit == 2 * last.getLast() - last.getFirst()
                        ? List.of(last.getLast(), digit)
                        : null,
                any -> true);
        return AutomatonRule.of(
                cells,
                machine,
                "Digits along a line marked +n rise or fall in equal steps, which may be 0.",
                List.of(new Mark(Mark.Shape.LINE, cells, "+n")));
    }

    /** The clue has pairs of a count and a digit. */
    Constraint lookAndSay(String clue, List<Cell> cells) {
        Map<Integer, Integer> counts = new TreeMap<>();
        for (int i = 0; i < Math.max(1, clue.length()); i += 2) {
            if (!clue.matches("(\\d[1-9]){1,9}")
                    || counts.put(clue.charAt(i + 1) - '0', clue.charAt(i) - '0') != null) {
                throw Fault.INVALID_PUZZLE.because(
                        Refusal.quote(clue) + " is no list of counts and digits, such as 2103");
            }
        }
        return exactly(counts, cells);
    }

    private Constraint count(List<Cell> cells, IntPredicate digits, int value) {
        return new Count(cells, grid.values().stream().filter(digits::test).toList(), value, null, List.of());
    }

    /** @param next gives null to reject */
    private <S> StateMachine machine(S start, BiFunction<S, Integer, @Nullable S> next, Predicate<S> accepts) {
        return StateMachine.explore(
                List.of(start),
                grid.size(),
                (state, digit) -> Stream.ofNullable(next.apply(state, digit)).toList(),
                accepts);
    }

    private static List<Mark> cage(List<Cell> cells, String label) {
        return List.of(new Mark(Mark.Shape.CAGE, cells, label));
    }
}
