package dev.ninesix.lesson.explain;

import static dev.ninesix.model.Term.and;
import static dev.ninesix.model.Term.digit;
import static dev.ninesix.model.Term.number;
import static dev.ninesix.model.Term.or;

import dev.ninesix.logic.clue.EnclosureClue;
import dev.ninesix.logic.notes.Strike;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Term;
import dev.ninesix.network.Matching;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Says where the lowest and the highest digit of a line, its crusts, can stand, and what can lie between them. */
final class EnclosureExplainer {
    private static final int MOST_SPANS = 8;
    private static final int MOST_FILLINGS = 6;
    private static final int MOST_ENDS_FOLLOWED = 3;

    private final StepTerms terms;
    private final EnclosureClue enclosure;
    private final int[] options;
    private final Term top;
    private final List<Strike> goals;

    EnclosureExplainer(StepTerms terms, EnclosureClue enclosure) {
        this.terms = terms;
        this.enclosure = enclosure;
        options = terms.known(enclosure.cells);
        top = number(options.length);
        goals = terms.goals();
    }

    Explanation explain(Explanation missing) {
        List<Integer> lengths = IntStream.range(0, options.length - 1)
                .filter(length -> enclosure.filter.fillings(length).length > 0)
                .boxed()
                .toList();
        Explanation opening = Explanation.of(
                "enclosure.lengths", terms.name(enclosure), or(Term.numbers(lengths)), number(lengths.getLast()), top);
        if (terms.relevant(enclosure.cells).length == 0 && isAboutCrusts()) {
            return opening.then("enclosure.room").then(Conclusion.of(terms));
        }
        int[] shown =
                terms.premises.cited || terms.isBrief ? terms.placed(enclosure.cells) : terms.relevant(enclosure.cells);
        return opening.thenIf(shown.length != 0, "task.line-has", and(terms.described(shown)))
                .then(missing)
                .then(followsEachCrust() ? otherEnds() : spans())
                .then(Conclusion.of(terms));
    }

    private boolean isAboutCrusts() {
        return goals.stream().allMatch(goal -> (goal.digits() & ~enclosure.filter.crusts) == 0);
    }

    /** With a placed crust, the spans are plain enough. */
    private boolean followsEachCrust() {
        int ends =
                goals.stream().mapToInt(goal -> Integer.bitCount(goal.digits())).sum();
        return isAboutCrusts()
                && ends <= MOST_ENDS_FOLLOWED
                && (terms.placedDigits(enclosure.cells) & enclosure.filter.crusts) == 0;
    }

    /** For each struck crust, where it would put the other one, and why that fails. */
    private Explanation otherEnds() {
        return Explanation.of(goals.stream()
                .flatMap(goal -> Digits.list(goal.digits()).stream()
                        .map(digit -> otherEnd(enclosure.entryOf(goal.cell()), Digits.mask(digit)))));
    }

    private Explanation otherEnd(int from, int bit) {
        int other = enclosure.filter.crusts & ~bit;
        int[] ends = IntStream.range(0, options.length)
                .filter(to -> to != from && enclosure.filter.fillings(Math.abs(to - from) - 1).length > 0)
                .toArray();
        Term supposed = terms.entry(bit, enclosure.cells[from]);
        if (ends.length == 0) {
            return Explanation.of("enclosure.no-room", supposed, digit(other));
        }
        int[] lacking =
                Arrays.stream(ends).filter(to -> (options[to] & other) == 0).toArray();
        return Explanation.of("enclosure.other-end", supposed, digit(other), or(cells(ends)))
                .thenIf(lacking.length != 0, "enclosure.cannot-take", and(cells(lacking)))
                .then(Explanation.of(Arrays.stream(ends)
                        .filter(to -> (options[to] & other) != 0)
                        .mapToObj(to -> between(from, to))));
    }

    /** Either no set fits the gap, or those that do leave the cells outside it no filling. */
    private Explanation between(int from, int to) {
        int left = Math.min(from, to);
        int right = Math.max(from, to);
        Term end = terms.cell(enclosure.cells[to]);
        int placed = terms.placedDigits(Arrays.copyOfRange(enclosure.cells, left + 1, right));
        int[] sets = Arrays.stream(enclosure.filter.fillings(right - left - 1))
                .filter(set -> (set & placed) == placed)
                .toArray();
        int[] inside = Arrays.copyOfRange(options, left + 1, right);
        Matching matching = new Matching(options.length);
        int elsewhere = terms.placedDigits(enclosure.cells) & ~placed;
        int taken = matching.open(inside, 0, inside.length);
        int[] fitting = Arrays.stream(sets)
                .filter(set -> (set & taken) == taken && (set & elsewhere) == 0 && matching.fills(set & ~taken))
                .toArray();
        if (fitting.length > 0 && right > left + 1 && fitting.length <= MOST_FILLINGS) {
            return Explanation.of("enclosure.leaves-rest-unfillable", end, or(FillingLister.sums(fitting)));
        }
        if (fitting.length > 0) {
            return Explanation.of("enclosure.rest-unfillable", end);
        }
        return sets.length == 0 || sets.length > MOST_FILLINGS
                ? Explanation.of("enclosure.cannot-make", end, number(enclosure.filter.total))
                : Explanation.of("enclosure.would-need", end, or(FillingLister.sums(sets)));
    }

    private Explanation spans() {
        List<Term> spans = new ArrayList<>();
        for (int left = 0; left < options.length; left++) {
            for (int right = left + 1; right < options.length && spans.size() <= MOST_SPANS; right++) {
                int[] fillings = fillings(left, right);
                Term ends = and(cells(left, right));
                if (fillings.length > 0) {
                    boolean bare = isAboutCrusts() || enclosure.filter.total == 0 || fillings.length > MOST_FILLINGS;
                    spans.add(
                            bare
                                    ? Term.name("enclosure.ends", ends)
                                    : Term.name("enclosure.ends-around", ends, or(FillingLister.sums(fillings))));
                }
            }
        }
        return spans.size() > MOST_SPANS
                ? new ClueExplainer(terms, enclosure).unproven()
                : Explanation.of("enclosure.spans", top, Term.list(Term.Conjunction.OR_ELSE, spans));
    }

    private int[] fillings(int left, int right) {
        int[] all = enclosure.filter.fillings(right - left - 1);
        terms.notes.budget().charge(1 + all.length);
        return Arrays.stream(all)
                .filter(set -> enclosure.filter.fits(options, left, right, set))
                .limit(MOST_FILLINGS + 1)
                .toArray();
    }

    private List<Term> cells(int... entries) {
        return terms.cells(
                Arrays.stream(entries).map(entry -> enclosure.cells[entry]).toArray());
    }
}
