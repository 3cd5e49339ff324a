package dev.ninesix.lesson.explain;

import static dev.ninesix.model.Term.and;
import static dev.ninesix.model.Term.anyOf;
import static dev.ninesix.model.Term.number;
import static dev.ninesix.model.Term.or;
import static dev.ninesix.model.Term.plus;

import dev.ninesix.lesson.explain.Refutation.Direct;
import dev.ninesix.logic.clue.SumClue;
import dev.ninesix.model.Cell;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Message;
import dev.ninesix.model.PartialMessage;
import dev.ninesix.model.Term;
import dev.ninesix.network.Combinations;
import dev.ninesix.network.Demand;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The arithmetic of a {@link Refuter}: what the open cells of a sum would have to make, and what they can. */
record SumRefuter(StepTerms terms, SumClue sum) {
    /** It follows a bound that is tighter than the cells' own digits give, and is said once in a step. */
    static final Message DIFFERING = new Message("sum.differing");

    private static final int MOST_TERMS_SHOWN = 6;
    private static final int MOST_EXAMPLES = 12;
    private static final int MOST_CELLS_ADDED_AT_SIGHT = 3;

    /** It tries first without the digit's own effect on its side, so that all the digits past one bound fail alike. */
    Optional<Refutation> excess(int[] options, int entry, boolean named) {
        boolean added = entry < sum.parts;
        int[] whole = side(added);
        int[] rest = Arrays.stream(whole).filter(i -> i != entry).toArray();
        Addends opposite = new Addends(side(!added), options);
        int gap = added ? -owed(options) : owed(options);
        for (Addends own : List.of(new Addends(rest, options), new Addends(whole, options))) {
            if (own.isImpossible() || opposite.isImpossible() || own.open.length + opposite.open.length == 0) {
                return Optional.empty();
            }
            boolean high = gap + own.least() > opposite.most();
            if (high || gap + own.most() < opposite.least()) {
                return Optional.of(new Direct(
                        new PartialMessage(high ? "refute.too-high" : "refute.too-low"),
                        own.bound(own.called(named), high).then(opposite.bound(opposite.names(), !high))));
            }
        }
        return Optional.empty();
    }

    Optional<Refutation> refute(int[] options) {
        Addends left = new Addends(side(true), options);
        Addends right = new Addends(side(false), options);
        int owed = owed(options);
        if (left.open.length == 0 || right.open.length == 0) {
            return Optional.ofNullable(right.open.length == 0 ? left.missing(owed) : right.missing(-owed));
        }
        if (left.isImpossible()
                || right.isImpossible()
                || right.totals.stream().anyMatch(total -> left.makes(total + owed))) {
            return Optional.empty();
        }
        String key = owed == 0 ? "refute.same" : owed > 0 ? "refute.more" : "refute.less";
        return Optional.of(Direct.of(key, left.withTotals(), right.withTotals(), number(Math.abs(owed))));
    }

    /** By how much the open cells that are added must exceed those that are not. */
    private int owed(int[] options) {
        return sum.total
                - IntStream.range(0, options.length)
                        .filter(i -> Digits.isSingle(options[i]))
                        .map(i -> (i < sum.parts ? 1 : -1) * Digits.lowest(options[i]))
                        .sum();
    }

    private int[] side(boolean added) {
        return (added ? IntStream.range(0, sum.parts) : IntStream.range(sum.parts, sum.cells.length)).toArray();
    }

    /** Some entries of one side. It speaks of the open ones, from which the placed ones only take digits. */
    private final class Addends {
        private final int[] cells;
        private final int[] options;
        private final int[] open;
        private final int placedTotal;
        private final BitSet totals;

        Addends(int[] entries, int[] all) {
            cells = Arrays.stream(entries).map(i -> sum.cells[i]).toArray();
            options = Arrays.stream(entries).map(i -> all[i]).toArray();
            open = Refuter.open(options);
            placedTotal = Arrays.stream(options)
                    .filter(Digits::isSingle)
                    .map(Digits::lowest)
                    .sum();
            BitSet whole = sum.totals(cells, options, terms.notes.budget());
            totals = whole.get(placedTotal, Math.max(placedTotal, whole.length()));
        }

        boolean isImpossible() {
            return totals.isEmpty();
        }

        boolean makes(int total) {
            return total >= 0 && totals.get(total);
        }

        int least() {
            return totals.nextSetBit(0);
        }

        int most() {
            return totals.length() - 1;
        }

        Term names() {
            return and(terms.cells(openCells()));
        }

        Term called(boolean byName) {
            return byName ? names() : Term.name("term.others", number(open.length));
        }

        Term withTotals() {
            return Term.name("term.aside", plus(terms.cells(openCells())), anyOf(totals));
        }

        /** Such as "R1C1 and R1C2 make at least 4 (1+3)."; nothing when no cell is open. */
        Explanation bound(Term subject, boolean least) {
            return open.length == 0
                    ? Explanation.NONE
                    : Explanation.of("sum.bound", subject, extreme(least), number(open.length))
                            .then(differing(least));
        }

        /** Why the open cells cannot make what is left for them; null when that takes cases. */
        @Nullable
        Refutation missing(int left) {
            if (open.length == 0) {
                return left == 0 ? null : Direct.of("refute.miss", number(Math.abs(left)));
            }
            if (left < 1) {
                return Direct.of("refute.nothing-left", names());
            }
            if (open.length == 1) {
                return needing(cells[open[0]], left);
            }
            // The cases of an X-sum would each list most of its line.
            Term rest = called(!terms.isBrief || open.length <= MOST_CELLS_ADDED_AT_SIGHT);
            if (!isImpossible() && (left < least() || left > most())) {
                return new Direct(
                        new PartialMessage("refute.out-of-reach", number(left), rest, extreme(left < least())),
                        differing(left < least()));
            }
            int[] free = options.clone();
            Arrays.stream(open).forEach(i -> free[i] = terms.notes.topology.allDigits);
            Optional<List<Term>> sets =
                    allSeeEachOther() ? sets(left) : fillings(free, left, Refuter.MOST_FILLINGS_NAMED);
            boolean none = sets.filter(List::isEmpty).isPresent();
            if (sets.isPresent() && !none) {
                return Direct.of("refute.needs", Term.name("term.entry", or(sets.get()), rest));
            }
            if (none && allSeeEachOther()) {
                return Direct.of("refute.repeat-needed", number(left), names());
            }
            return !isImpossible() && !makes(left) && (open.length <= MOST_CELLS_ADDED_AT_SIGHT || none)
                    ? Direct.of("refute.other-totals", number(left), names(), anyOf(totals))
                    : null;
        }

        /** Such as "at least 4 (1+3)". */
        private Term extreme(boolean least) {
            Term bound = least ? Term.atLeast(least()) : Term.atMost(most());
            return open.length < 2 || open.length > MOST_TERMS_SHOWN || terms.isBrief
                    ? bound
                    : fillings(options, least ? least() : most(), MOST_EXAMPLES)
                            .flatMap(found -> found.stream().findFirst())
                            .map(example -> Term.name("term.aside", bound, example))
                            .orElse(bound);
        }

        private Explanation differing(boolean least) {
            int plain = Arrays.stream(open)
                    .map(i -> least ? Digits.lowest(options[i]) : Digits.highest(options[i]))
                    .sum();
            return terms.isBrief || open.length < 2 || plain == (least ? least() : most())
                    ? Explanation.NONE
                    : Explanation.of(DIFFERING);
        }

        private Refutation needing(int cell, int digit) {
            Term needed = terms.grid.entry(new Cell(cell), digit);
            return IntStream.range(0, cells.length)
                    .filter(i -> Digits.isSingle(options[i])
                            && Digits.lowest(options[i]) == digit
                            && terms.sees(cell, cells[i]))
                    .mapToObj(i -> Direct.of("refute.needs-seen", needed, number(digit), terms.cell(cells[i])))
                    .findFirst()
                    .orElseGet(() -> Direct.of("refute.needs", needed));
        }

        private Optional<List<Term>> fillings(int[] from, int total, int most) {
            Demand.Linear alone = new Demand.Linear(cells, new int[0], total + placedTotal, sum.origin);
            return new FillingLister(terms, SumClue.of(alone, terms.notes.topology))
                    .list(from, openCells(), true, most);
        }

        /** Empty when they are too many to name. */
        private Optional<List<Term>> sets(int total) {
            int taken = IntStream.range(0, cells.length)
                    .filter(i -> Digits.isSingle(options[i])
                            && Arrays.stream(open).allMatch(j -> terms.sees(cells[i], cells[j])))
                    .reduce(0, (digits, i) -> digits | options[i]);
            int[] sets = Arrays.stream(
                            Combinations.of(terms.notes.topology.size).adding(open.length, total))
                    .filter(set -> (set & taken) == 0)
                    .toArray();
            return sets.length > Refuter.MOST_FILLINGS_NAMED ? Optional.empty() : Optional.of(FillingLister.sums(sets));
        }

        private boolean allSeeEachOther() {
            return Arrays.stream(open)
                    .allMatch(i -> Arrays.stream(open).allMatch(j -> i == j || terms.sees(cells[i], cells[j])));
        }

        private int[] openCells() {
            return Arrays.stream(open).map(i -> cells[i]).toArray();
        }
    }
}
