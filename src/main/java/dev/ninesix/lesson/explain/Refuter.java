package dev.ninesix.lesson.explain;

import static dev.ninesix.model.Term.and;
import static dev.ninesix.model.Term.digit;
import static dev.ninesix.model.Term.number;
import static dev.ninesix.model.Term.or;

import dev.ninesix.lesson.explain.Refutation.Direct;
import dev.ninesix.logic.clue.Clue;
import dev.ninesix.logic.clue.PairClue;
import dev.ninesix.logic.clue.SequenceClue;
import dev.ninesix.logic.clue.SetClue;
import dev.ninesix.logic.clue.SumClue;
import dev.ninesix.logic.clue.TableClue;
import dev.ninesix.logic.notes.Strike;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Term;
import dev.ninesix.network.Demand;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds why a clue cannot be met from some options, at once or by cases. A cell with one option counts as placed. */
final class Refuter {
    static final int MOST_FILLINGS_NAMED = 5;
    private static final int MOST_CASES = 4;
    private static final int MOST_CASES_IN_ALL = 8;
    private static final int MOST_SPLITS = 2;
    private static final Comparator<Refutation> SMALLEST = Comparator.comparingInt(
            refutation -> refutation.about(Term.and(List.of())).size());

    private final StepTerms terms;
    private final Clue clue;
    private final @Nullable SumRefuter sum;
    private final Optional<CountedSums> counted;

    Refuter(StepTerms terms, Clue clue) {
        this.terms = terms;
        this.clue = clue;
        sum = switch (clue) {
            case SumClue own -> new SumRefuter(terms, own);
            case SetClue cage when cage.hasSum() -> adding(cage.cells, Digits.sum(cage.sets[0]));
            default -> null;
        };
        counted = CountedSums.of(terms, clue);
    }

    /** Nothing where even the cases are too many to follow. */
    Optional<Refutation> refute(int[] options) {
        return refute(options, MOST_SPLITS);
    }

    /** The same, given that one of the candidates is right. */
    Optional<Refutation> given(int[] options, List<Strike> candidates) {
        return inTurn(options, candidates, this::refute);
    }

    /** For a sum whose entry is too high or too low for the rest. Those can be named for only one entry at a time. */
    Optional<Refutation> excess(int[] options, int entry, boolean named) {
        return Optional.ofNullable(sum)
                .filter(unused -> clash(options).isEmpty())
                .flatMap(it -> it.excess(options, entry, named));
    }

    /** The few ways that the options leave the open entries. */
    Optional<Term> fillings(int[] options, int[] open) {
        FillingLister lister = new FillingLister(terms, clue);
        int[] cells = Arrays.stream(open).map(i -> clue.cells[i]).toArray();
        return lister.list(options, cells, clue instanceof SetClue || lister.isOneSum(), MOST_FILLINGS_NAMED)
                .filter(found -> open.length > 0 && !found.isEmpty())
                .map(found -> Term.name("term.entry", or(found), and(terms.cells(cells))));
    }

    static int[] open(int[] options) {
        return IntStream.range(0, options.length)
                .filter(i -> !Digits.isSingle(options[i]))
                .toArray();
    }

    private Optional<Refutation> refute(int[] options, int splits) {
        terms.notes.budget().charge(options.length);
        return clash(options)
                .or(() -> byItsOwnRule(options))
                .or(() -> byCount(options, splits))
                .or(() -> Optional.ofNullable(sum).flatMap(it -> it.refute(options)))
                .or(() -> byWhatItNeeds(options))
                .or(() -> splits == 0 ? Optional.empty() : split(options, splits));
    }

    /**
     * The cases of some candidates, in the clue or outside it, of which one is right. Those that a placed digit sees are
     * left out, and digits of one cell that fail alike are one case.
     */
    private Optional<Refutation> inTurn(
            int[] options, List<Strike> candidates, Function<int[], Optional<Refutation>> refute) {
        List<Refutation.Case> all = new ArrayList<>();
        for (Strike each : candidates) {
            Map<List<Refutation.Case>, Integer> alike = new LinkedHashMap<>();
            for (int digit : Digits.list(each.digits() & fitting(options, each.cell()))) {
                int[] supposed = supposing(options, each.cell(), Digits.mask(digit));
                List<Term> forced = Arrays.stream(open(options))
                        .filter(i -> clue.cells[i] != each.cell() && Digits.isSingle(supposed[i]))
                        .mapToObj(i -> Term.name("term.forced", terms.entry(supposed[i], clue.cells[i])))
                        .toList();
                Optional<Refutation> refutation = refute.apply(supposed);
                if (refutation.isEmpty()) {
                    return refutation;
                }
                Stream<Refutation.Case> cases = refutation.get().asCases().stream();
                alike.merge(cases.map(it -> it.after(forced)).toList(), Digits.mask(digit), Integer::sum);
            }
            alike.forEach((cases, digits) ->
                    cases.forEach(it -> all.add(it.after(List.of(terms.entry(digits, each.cell()))))));
        }
        if (all.isEmpty()) {
            Strike first = candidates.getFirst();
            return Optional.of(
                    candidates.size() == 1
                            ? Direct.of("refute.no-digit", terms.cell(first.cell()))
                            : Direct.of("refute.no-place", digit(first.digits())));
        }
        return all.size() <= MOST_CASES_IN_ALL ? Optional.of(new Refutation.ByCases(all)) : Optional.empty();
    }

    /** What the placed digits leave a cell at sight: by its houses, and by any part of the clue that has no other open cell. */
    private int fitting(int[] options, int cell) {
        int fitting = ~barred(options, cell);
        for (Clue part : clue instanceof TableClue table ? table.parts() : List.<Clue>of()) {
            int[] own = part.entriesOf(clue, options);
            int entry = part.entryOf(cell);
            if (entry >= 0 && Arrays.stream(open(own)).allMatch(i -> i == entry)) {
                part.narrow(own, terms.notes.budget());
                fitting &= own[entry];
            }
        }
        return fitting;
    }

    /** What the placed digits keep from a cell, its own included. */
    private int barred(int[] options, int cell) {
        return IntStream.range(0, options.length)
                .filter(i -> Digits.isSingle(options[i]))
                .map(i -> clue.cells[i] == cell ? ~options[i] : terms.sees(cell, clue.cells[i]) ? options[i] : 0)
                .reduce(0, (a, b) -> a | b);
    }

    private int[] supposing(int[] options, int cell, int bit) {
        return IntStream.range(0, options.length)
                .map(i -> options[i] & (clue.cells[i] == cell ? bit : terms.sees(cell, clue.cells[i]) ? ~bit : -1))
                .toArray();
    }

    /** Tries the cells with the fewest digits. */
    private Optional<Refutation> split(int[] options, int splits) {
        return Arrays.stream(open(options))
                .mapToObj(i -> new Strike(clue.cells[i], options[i] & fitting(options, clue.cells[i])))
                .filter(cell -> Integer.bitCount(cell.digits()) <= MOST_CASES)
                .sorted(Comparator.comparingInt(cell -> Integer.bitCount(cell.digits())))
                .limit(splits + 1L)
                .flatMap(cell -> inTurn(options, List.of(cell), supposed -> refute(supposed, splits - 1)).stream())
                .min(SMALLEST);
    }

    private Optional<Refutation> clash(int[] options) {
        return IntStream.range(0, options.length)
                .filter(i -> options[i] == 0
                        || (Digits.isSingle(options[i]) && (options[i] & barred(options, clue.cells[i])) != 0))
                .<Refutation>mapToObj(i -> options[i] == 0
                        ? Direct.of("refute.no-digit", terms.cell(clue.cells[i]))
                        : Direct.of("refute.repeat"))
                .findFirst();
    }

    private Optional<Refutation> byItsOwnRule(int[] options) {
        int placed = Arrays.stream(options).filter(Digits::isSingle).reduce(0, (a, b) -> a | b);
        return switch (clue) {
            case SequenceClue sequence -> sequence.filter.whyNot(options).map(Direct::of);
            case SetClue run
            when run.runs && Digits.highest(placed) - Digits.lowest(placed) >= options.length ->
                Optional.of(Direct.of("refute.spread", number(options.length)));
            default -> Optional.empty();
        };
    }

    /** One digit says which cells make a total, and each such total is a sum of its own. */
    private Optional<Refutation> byCount(int[] options, int splits) {
        return counted.flatMap(sums -> {
            int entry = clue.entryOf(sums.cell());
            Function<int[], Optional<Refutation>> refute = supposed -> sums.with(supposed[entry])
                    .flatMap(cage -> new Refuter(terms, cage).refute(cage.entriesOf(clue, supposed), splits));
            return Digits.isSingle(options[entry])
                    ? refute.apply(options)
                    : inTurn(options, List.of(new Strike(sums.cell(), options[entry] & sums.digits())), refute);
        });
    }

    /** Lets all the open cells take any digit, or else one, so that the reader sees them lack what is needed. */
    private Optional<Refutation> byWhatItNeeds(int[] options) {
        int[] open = open(options);
        int[] free = options.clone();
        Arrays.stream(open).forEach(i -> free[i] = terms.notes.topology.allDigits);
        int[] left = free.clone();
        clue.narrow(left, terms.notes.budget());
        if (left[0] == 0 && open.length > 0 && open.length <= 2) {
            int placed =
                    Arrays.stream(options).filter(Digits::isSingle).findFirst().orElse(0);
            boolean repeats = clue instanceof PairClue pair && pair.keepsApart(0, 1, placed);
            Term cells =
                    and(terms.cells(Arrays.stream(open).map(i -> clue.cells[i]).toArray()));
            return Optional.of(
                    repeats ? Direct.of("refute.second", digit(placed)) : Direct.of("refute.nothing-fits", cells));
        }
        Optional<Refutation> lacked = Arrays.stream(open)
                .filter(i -> left[i] != 0 && (left[i] & options[i]) == 0)
                .<Refutation>mapToObj(i -> Direct.of("refute.needs", terms.entry(left[i], clue.cells[i])))
                .findFirst();
        return fillings(free, open)
                .filter(unused -> open.length > 1)
                .<Refutation>map(needed -> Direct.of("refute.needs", needed))
                .or(() -> IntStream.range(0, options.length)
                        .mapToObj(i -> neededIn(options, i))
                        .flatMap(Optional::stream)
                        .min(SMALLEST))
                .or(() -> lacked);
    }

    private Optional<Refutation> neededIn(int[] options, int entry) {
        int[] open = open(options);
        if (Digits.isSingle(options[entry]) && open.length > 0) {
            return Optional.empty();
        }
        int[] left = options.clone();
        left[entry] = terms.notes.topology.allDigits;
        clue.narrow(left, terms.notes.budget());
        boolean lacksThem = left[entry] != 0 && (left[entry] & options[entry]) == 0;
        return lacksThem && (open.length <= 2 || Integer.bitCount(left[entry]) <= MOST_CASES)
                ? Optional.of(Direct.of("refute.needs", terms.entry(left[entry], clue.cells[entry])))
                : Optional.empty();
    }

    private SumRefuter adding(int[] cells, int total) {
        return new SumRefuter(
                terms, SumClue.of(new Demand.Linear(cells, new int[0], total, clue.origin), terms.notes.topology));
    }
}
