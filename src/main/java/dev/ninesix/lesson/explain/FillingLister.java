package dev.ninesix.lesson.explain;

import dev.ninesix.logic.clue.Clue;
import dev.ninesix.logic.clue.SequenceClue;
import dev.ninesix.logic.clue.SetClue;
import dev.ninesix.logic.clue.SumClue;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Term;
import dev.ninesix.network.Sight;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Lists the ways to fill a clue, while they are few enough to read. */
final class FillingLister {
    private static final int MOST_VISITED = 1500;
    private static final Comparator<List<Integer>> ASCENDING =
            (a, b) -> Arrays.compare(a.toArray(Integer[]::new), b.toArray(Integer[]::new));

    private final StepTerms terms;
    private final Clue clue;
    private final Set<List<Integer>> found = new TreeSet<>(ASCENDING);
    private int most;
    private int visited;

    FillingLister(StepTerms terms, Clue clue) {
        this.terms = terms;
        this.clue = clue;
    }

    /** Sets of digits, each as in "1+5". */
    static List<Term> sums(int[] sets) {
        return Arrays.stream(sets)
                .boxed()
                .sorted(Comparator.comparing(Digits::list, ASCENDING))
                .map(Term::sum)
                .toList();
    }

    /** Whether all its open cells are added together. */
    boolean isOneSum() {
        return clue instanceof SumClue sum
                ? terms.open(Arrays.copyOfRange(clue.cells, sum.parts, clue.cells.length)).length == 0
                : clue instanceof SetClue group && group.hasSum();
    }

    /** The digits of some of its cells, each way as in "1+5" or "(1, 2)"; empty when there are more than the most. */
    Optional<List<Term>> list(int[] options, int[] cells, boolean inAnyOrder, int most) {
        this.most = most;
        found.clear();
        visited = 0;
        collect(options.clone(), Arrays.stream(cells).map(clue::entryOf).toArray(), 0, inAnyOrder);
        return hasGivenUp()
                ? Optional.empty()
                : Optional.of(found.stream().map(this::term).toList());
    }

    private Term term(List<Integer> digits) {
        return isOneSum() || digits.size() == 1
                ? Term.list(Term.Conjunction.ADDEND, Term.numbers(digits))
                : Term.name("term.tuple", Term.list(Term.Conjunction.COMMA, Term.numbers(digits)));
    }

    private boolean hasGivenUp() {
        return found.size() > most || visited > MOST_VISITED;
    }

    private void collect(int[] options, int[] entries, int next, boolean inAnyOrder) {
        visited++;
        if (hasGivenUp()) {
            return;
        }
        terms.notes.budget().charge(2);
        clue.narrow(options, terms.notes.budget());
        if (options[0] == 0 || repeatsInAHouse(options)) {
            return;
        }
        if (next == entries.length) {
            IntStream digits = Arrays.stream(entries).map(entry -> Digits.lowest(options[entry]));
            found.add((inAnyOrder ? digits.sorted() : digits).boxed().toList());
            return;
        }
        for (int rest = options[entries[next]]; rest != 0; rest &= rest - 1) {
            int[] chosen = options.clone();
            chosen[entries[next]] = rest & -rest;
            collect(chosen, entries, next + 1, inAnyOrder);
        }
    }

    /** Some clues do not know of rows, columns and boxes, but every reader does. */
    private boolean repeatsInAHouse(int[] options) {
        Sight sight = terms.notes.topology.frame.sight;
        return clue instanceof SequenceClue
                && IntStream.range(0, options.length)
                        .filter(i -> Digits.isSingle(options[i]))
                        .anyMatch(i -> IntStream.range(0, i)
                                .anyMatch(j -> options[j] == options[i] && sight.joins(clue.cells[i], clue.cells[j])));
    }
}
