package dev.ninesix.logic.words;

import static dev.ninesix.model.Phrases.allOf;
import static dev.ninesix.model.Phrases.and;
import static dev.ninesix.model.Phrases.anyOf;
import static dev.ninesix.model.Phrases.or;

import dev.ninesix.logic.clue.Clue;
import dev.ninesix.logic.clue.PairClue;
import dev.ninesix.logic.clue.SequenceClue;
import dev.ninesix.logic.clue.SetClue;
import dev.ninesix.logic.clue.SumClue;
import dev.ninesix.logic.notes.Strike;
import dev.ninesix.model.Digits;
import dev.ninesix.network.Demand;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Says why a clue cannot be met from some options, as a predicate such as "would need 3 in R1C2": at once, or else case
 * by case. The options have an entry for each cell of the clue, and one with a single digit counts as placed.
 */
final class Refutation {
    static final int MOST_WAYS_NAMED = 5;
    private static final int MOST_CASES = 4;
    private static final int MOST_CASES_IN_ALL = 8;
    private static final int MOST_SPLITS = 2;

    private final Words words;
    private final Clue clue;
    private final @Nullable SumRefutation sum;
    private final Optional<CountedSums> counted;

    /** What follows once some more digits are supposed, each as in "5 in R1C1". */
    private record Case(List<String> supposed, String consequence) {
        Case after(List<String> earlier) {
            return new Case(Stream.concat(earlier.stream(), supposed.stream()).toList(), consequence);
        }
    }

    Refutation(Words words, Clue clue) {
        this.words = words;
        this.clue = clue;
        sum = switch (clue) {
            case SumClue own -> new SumRefutation(words, own);
            case SetClue cage when cage.hasSum() -> adding(cage.cells, Digits.sum(cage.sets[0]));
            default -> null;
        };
        counted = CountedSums.of(words, clue);
    }

    /** Nothing where even the cases are too many to follow. */
    Optional<String> of(int[] options) {
        return cases(options).map(Refutation::inWords);
    }

    /** For a sum whose entry has a digit that is too high or too low for the rest. */
    Optional<Failure> excess(int[] options, int entry) {
        return Optional.ofNullable(sum)
                .filter(unused -> clash(options).isEmpty())
                .flatMap(it -> it.excess(options, entry));
    }

    private Optional<List<Case>> cases(int[] options) {
        return cases(options, MOST_SPLITS);
    }

    /**
     * The cases of some candidates, in the clue or outside it, of which one is right. Those that a placed digit sees need no
     * word, and digits of one cell that fail alike are told together.
     */
    private Optional<List<Case>> inTurn(
            int[] options, List<Strike> candidates, Function<int[], Optional<List<Case>>> refute) {
        List<Case> all = new ArrayList<>();
        for (Strike each : candidates) {
            Map<List<Case>, Integer> alike = new LinkedHashMap<>();
            for (int digit : Digits.list(each.digits() & ~barred(options, each.cell()))) {
                int[] supposed = supposing(options, each.cell(), Digits.mask(digit));
                List<String> forced = Arrays.stream(open(options))
                        .filter(i -> clue.cells[i] != each.cell() && Digits.isSingle(supposed[i]))
                        .mapToObj(i -> "so " + allOf(supposed[i]) + " in " + words.cell(clue.cells[i]))
                        .toList();
                Optional<List<Case>> cases = refute.apply(supposed);
                if (cases.isEmpty()) {
                    return cases;
                }
                alike.merge(
                        cases.get().stream().map(it -> it.after(forced)).toList(), Digits.mask(digit), Integer::sum);
            }
            alike.forEach((cases, digits) ->
                    cases.forEach(it -> all.add(it.after(List.of(anyOf(digits) + " in " + words.cell(each.cell()))))));
        }
        if (all.isEmpty()) {
            Strike first = candidates.getFirst();
            return Optional.of(atOnce(
                    candidates.size() == 1
                            ? "would leave " + words.cell(first.cell()) + " no digit"
                            : "would leave no place for the " + allOf(first.digits())));
        }
        return Optional.of(all).filter(cases -> cases.size() <= MOST_CASES_IN_ALL);
    }

    /** As {@link #of}, given that one of the candidates is right. */
    Optional<String> given(int[] options, List<Strike> candidates) {
        return inTurn(options, candidates, this::cases).map(Refutation::inWords);
    }

    /** What the placed digits keep from a cell, its own included. */
    private int barred(int[] options, int cell) {
        return IntStream.range(0, options.length)
                .filter(i -> Digits.isSingle(options[i]))
                .map(i -> clue.cells[i] == cell ? ~options[i] : words.sees(cell, clue.cells[i]) ? options[i] : 0)
                .reduce(0, (a, b) -> a | b);
    }

    private int[] supposing(int[] options, int cell, int bit) {
        return IntStream.range(0, options.length)
                .map(i -> options[i] & (clue.cells[i] == cell ? bit : words.sees(cell, clue.cells[i]) ? ~bit : -1))
                .toArray();
    }

    private static List<Case> atOnce(String consequence) {
        return List.of(new Case(List.of(), consequence));
    }

    private static String inWords(List<Case> cases) {
        if (cases.getFirst().supposed.isEmpty()) {
            return cases.getFirst().consequence;
        }
        Map<String, List<String>> alike = new LinkedHashMap<>();
        cases.forEach(each -> alike.computeIfAbsent(each.consequence, unseen -> new ArrayList<>())
                .add(and(each.supposed)));
        return (cases.size() == 1 ? "fails: " : "fails in each case: ")
                + alike.entrySet().stream()
                        .map(each -> "with " + String.join(", or ", each.getValue())
                                + (each.getValue().size() > 1 ? "," : "") + " it " + each.getKey())
                        .collect(Collectors.joining("; "));
    }

    /** Such as "would need (1, 2) or (2, 4) in R1C1 and R1C2": the few ways that the options leave the open entries. */
    Optional<String> needs(int[] options, int[] open) {
        Ways ways = new Ways(words, clue);
        int[] cells = Arrays.stream(open).map(i -> clue.cells[i]).toArray();
        List<String> listed = ways.of(options, cells, clue instanceof SetClue || ways.isOneSum());
        return Optional.of("would need " + or(listed) + " in " + and(words.cells(cells)))
                .filter(unused -> open.length > 0 && !listed.isEmpty() && listed.size() <= MOST_WAYS_NAMED);
    }

    private Optional<List<Case>> cases(int[] options, int splits) {
        words.notes.budget().charge(options.length);
        return clash(options)
                .or(() -> inItsOwnWords(options))
                .map(Refutation::atOnce)
                .or(() -> byCount(options, splits))
                .or(() -> Optional.ofNullable(sum)
                        .flatMap(it -> it.of(options))
                        .or(() -> byWhatItNeeds(options))
                        .map(Refutation::atOnce))
                .or(() -> splits == 0 ? Optional.empty() : split(options, splits));
    }

    /** Tries the cells with the fewest digits. */
    private Optional<List<Case>> split(int[] options, int splits) {
        return Arrays.stream(open(options))
                .mapToObj(i -> new Strike(clue.cells[i], options[i] & ~barred(options, clue.cells[i])))
                .filter(cell -> Integer.bitCount(cell.digits()) <= MOST_CASES)
                .sorted(Comparator.comparingInt(cell -> Integer.bitCount(cell.digits())))
                .limit(splits + 1L)
                .flatMap(cell -> inTurn(options, List.of(cell), supposed -> cases(supposed, splits - 1)).stream())
                .min(Comparator.comparingInt(cases -> inWords(cases).length()));
    }

    private Optional<String> clash(int[] options) {
        return IntStream.range(0, options.length)
                .filter(i -> options[i] == 0
                        || (Digits.isSingle(options[i]) && (options[i] & barred(options, clue.cells[i])) != 0))
                .mapToObj(i -> options[i] == 0
                        ? "would leave " + words.cell(clue.cells[i]) + " no digit"
                        : "would repeat a digit")
                .findFirst();
    }

    private Optional<String> inItsOwnWords(int[] options) {
        int placed = Arrays.stream(options).filter(Digits::isSingle).reduce(0, (a, b) -> a | b);
        return switch (clue) {
            case SequenceClue sequence -> sequence.whyNot(options);
            case SetClue run
            when run.runs && Digits.highest(placed) - Digits.lowest(placed) >= options.length ->
                Optional.of("would spread the run over more than " + options.length + " digits");
            default -> Optional.empty();
        };
    }

    /** One digit says which cells make a total, and each such total is a sum of its own. */
    private Optional<List<Case>> byCount(int[] options, int splits) {
        return counted.flatMap(sums -> {
            int entry = clue.entryOf(sums.cell());
            Function<int[], Optional<List<Case>>> refute = supposed -> sums.with(supposed[entry])
                    .flatMap(cage -> new Refutation(words, cage).cases(cage.entriesOf(clue, supposed), splits));
            return Digits.isSingle(options[entry])
                    ? refute.apply(options)
                    : inTurn(options, List.of(new Strike(sums.cell(), options[entry] & sums.digits())), refute);
        });
    }

    /** Lets all the open cells take any digit, or else one, so that the reader sees them lack what is needed. */
    private Optional<String> byWhatItNeeds(int[] options) {
        int all = words.notes.topology.allDigits;
        int[] open = open(options);
        int[] free = options.clone();
        Arrays.stream(open).forEach(i -> free[i] = all);
        int[] left = free.clone();
        clue.narrow(left, words.notes.budget());
        if (left[0] == 0 && open.length > 0 && open.length <= 2) {
            int placed =
                    Arrays.stream(options).filter(Digits::isSingle).findFirst().orElse(0);
            return Optional.of(
                    clue instanceof PairClue pair && pair.keepsApart(0, 1, placed)
                            ? "would need a second " + allOf(placed)
                            : "would leave nothing that fits "
                                    + and(Arrays.stream(open)
                                            .mapToObj(i -> words.cell(clue.cells[i]))
                                            .toList()));
        }
        return needs(free, open)
                .filter(unused -> open.length > 1)
                .or(() -> IntStream.range(0, options.length)
                        .mapToObj(i -> neededIn(options, i))
                        .flatMap(Optional::stream)
                        .min(Comparator.comparingInt(String::length)));
    }

    private Optional<String> neededIn(int[] options, int entry) {
        int all = words.notes.topology.allDigits;
        int[] open = open(options);
        if (Digits.isSingle(options[entry]) && open.length > 0) {
            return Optional.empty();
        }
        int[] left = options.clone();
        left[entry] = all;
        clue.narrow(left, words.notes.budget());
        return Optional.of("would need " + anyOf(left[entry]) + " in " + words.cell(clue.cells[entry]))
                .filter(unused -> left[entry] != 0 && (left[entry] & options[entry]) == 0)
                .filter(unused -> open.length <= 2 || Integer.bitCount(left[entry]) <= MOST_CASES);
    }

    static int[] open(int[] options) {
        return IntStream.range(0, options.length)
                .filter(i -> !Digits.isSingle(options[i]))
                .toArray();
    }

    private SumRefutation adding(int[] cells, int total) {
        return new SumRefutation(
                words, SumClue.of(new Demand.Linear(cells, new int[0], total, clue.origin), words.notes.topology));
    }
}
