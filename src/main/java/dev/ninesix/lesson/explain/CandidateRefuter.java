package dev.ninesix.lesson.explain;

import dev.ninesix.logic.clue.Clue;
import dev.ninesix.logic.notes.Strike;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Term;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Supposes each candidate that a step strikes from a clue, and says what would go wrong. Those that fail alike go together. */
final class CandidateRefuter {
    private final StepTerms terms;
    private final Clue clue;
    private final int[] known;
    private final List<Strike> goals;
    private final Refuter refuter;

    private interface Trial {
        /** @param alone whether no other cell is told of with this entry's */
        Optional<Refutation> refute(int[] options, int entry, boolean alone);
    }

    /** @param known the options of the clue's cells */
    CandidateRefuter(StepTerms terms, Clue clue, int[] known, List<Strike> goals) {
        this.terms = terms;
        this.clue = clue;
        this.known = known;
        this.goals = goals;
        refuter = new Refuter(terms, clue);
    }

    /** Such as "5 in R1C1 would need 3 in R1C2.", where the clue alone fails. */
    Optional<Explanation> byTheClue() {
        return each(this::failure);
    }

    /** The one reason, if all the candidates fail alike and without cases. */
    Optional<Explanation> inBrief(Term subject) {
        List<Optional<Refutation>> failures = goals.stream()
                .flatMap(goal -> Digits.list(goal.digits()).stream()
                        .map(digit -> supposing(goal.cell(), digit, this::failure, true)))
                .distinct()
                .toList();
        return failures.size() != 1
                ? Optional.empty()
                : failures.getFirst()
                        .filter(Refutation.Direct.class::isInstance)
                        .map(failure -> failure.about(subject));
    }

    /** Where each filling that is left would take all the needed candidates, one of which is right. The term stands for those. */
    Optional<Explanation> byWhatIsOutside(List<Strike> needed, Term lost) {
        int[] open = Arrays.stream(terms.open(clue.cells)).map(clue::entryOf).toArray();
        return each((options, entry, alone) -> refuter.fillings(
                        options, Arrays.stream(open).filter(i -> i != entry).toArray())
                .<Refutation>map(fillings -> Refutation.Direct.of("refute.starves", fillings, lost))
                .or(() -> refuter.given(options, needed)));
    }

    private Optional<Refutation> failure(int[] options, int entry, boolean alone) {
        return refuter.excess(options, entry, alone).or(() -> refuter.refute(options));
    }

    private Optional<Explanation> each(Trial test) {
        Map<Refutation, Map<Integer, Integer>> failing = new LinkedHashMap<>();
        for (Strike goal : goals) {
            for (int digit : Digits.list(goal.digits())) {
                Optional<Refutation> why = supposing(goal.cell(), digit, test, false);
                if (why.isEmpty()) {
                    return Optional.empty();
                }
                failing.computeIfAbsent(why.get(), unseen -> new LinkedHashMap<>())
                        .merge(goal.cell(), Digits.mask(digit), Integer::sum);
            }
        }
        return Optional.of(Explanation.of(
                        failing.entrySet().stream().map(each -> together(each.getKey(), each.getValue(), test)))
                .withoutRepeats(SumRefuter.DIFFERING::equals));
    }

    private Explanation together(Refutation shared, Map<Integer, Integer> digitsByCell, Trial test) {
        // "7 to 9 in R1C1 or R1C2" cites less than what each has, if it is as true.
        int all = digitsByCell.values().stream().reduce(0, (a, b) -> a | b);
        digitsByCell.replaceAll((cell, digits) -> Digits.list(all & ~digits).stream()
                        .allMatch(digit -> isRuledOut(cell, digit)
                                && supposing(cell, digit, test, false).equals(Optional.of(shared)))
                ? all
                : digits);
        List<Strike> alike = new ArrayList<>();
        digitsByCell.forEach((cell, digits) -> alike.add(new Strike(cell, digits)));
        Refutation refutation = digitsByCell.size() > 1
                ? shared
                : supposing(digitsByCell.keySet().iterator().next(), Digits.lowest(all), test, true)
                        .orElseThrow();
        return refutation.about(Term.name("term.alternatives", terms.entries(alike)));
    }

    private boolean isRuledOut(int cell, int digit) {
        return (terms.premises.left[cell] & Digits.mask(digit)) == 0
                && (known[clue.entryOf(cell)] & Digits.mask(digit)) != 0;
    }

    private Optional<Refutation> supposing(int cell, int digit, Trial test, boolean alone) {
        int[] options = known.clone();
        options[clue.entryOf(cell)] = Digits.mask(digit);
        return test.refute(options, clue.entryOf(cell), alone);
    }
}
