package dev.ninesix.logic.words;

import static dev.ninesix.model.Phrases.and;
import static dev.ninesix.model.Phrases.anyOf;
import static dev.ninesix.model.Phrases.or;

import dev.ninesix.logic.clue.SumClue;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Phrases;
import dev.ninesix.network.Combinations;
import dev.ninesix.network.Demand;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The arithmetic of a {@link Refutation}: what the open cells of a sum would have to make, and what they can. */
final class SumRefutation {
    static final String DIFFERING = ", as cells that see each other differ";
    private static final int MOST_TERMS_SHOWN = 6;
    private static final int MOST_CELLS_ADDED_AT_SIGHT = 3;

    private final Words words;
    private final SumClue sum;

    SumRefutation(Words words, SumClue sum) {
        this.words = words;
        this.sum = sum;
    }

    /** It tries first without the digit's own effect on its side, so that all the digits past one bound fail alike. */
    Optional<Failure> excess(int[] options, int entry) {
        boolean added = entry < sum.parts;
        int[] whole = side(added);
        int[] rest = Arrays.stream(whole).filter(i -> i != entry).toArray();
        Part opposite = new Part(side(!added), options);
        int gap = added ? -owed(options) : owed(options);
        for (Part own : List.of(new Part(rest, options), new Part(whole, options))) {
            if (own.isImpossible() || opposite.isImpossible() || own.open.length + opposite.open.length == 0) {
                return Optional.empty();
            }
            boolean high = gap + own.least() > opposite.most();
            if (high || gap + own.most() < opposite.least()) {
                String verdict = "would be too " + (high ? "high" : "low") + ": ";
                String bound = own.extent(high);
                String against = opposite.open.length == 0 ? "" : opposite.names() + opposite.extent(!high);
                String others = own.open.length == 1 ? "the other" : "the others";
                return Optional.of(new Failure(
                        verdict + both(bound.isEmpty() ? "" : own.names() + bound, against),
                        verdict + both(bound.isEmpty() ? "" : others + bound, against)));
            }
        }
        return Optional.empty();
    }

    Optional<String> of(int[] options) {
        Part left = new Part(side(true), options);
        Part right = new Part(side(false), options);
        int owed = owed(options);
        if (left.open.length == 0 || right.open.length == 0) {
            return right.open.length == 0 ? left.missing(owed) : right.missing(-owed);
        }
        if (left.isImpossible()
                || right.isImpossible()
                || right.totals.stream().anyMatch(total -> left.makes(total + owed))) {
            return Optional.empty();
        }
        return Optional.of("would need " + left.withTotals() + " to be "
                + (owed == 0 ? "the same as " : Math.abs(owed) + (owed > 0 ? " more than " : " less than "))
                + right.withTotals());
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

    private static String both(String first, String second) {
        return first.isEmpty() || second.isEmpty() ? first + second : first + ", and " + second;
    }

    /** Some entries of one side. It speaks of the open ones, from which the placed ones only take digits. */
    private final class Part {
        private final int[] cells;
        private final int[] options;
        private final int[] open;
        private final int placedTotal;
        private final BitSet totals;

        Part(int[] entries, int[] all) {
            cells = Arrays.stream(entries).map(i -> sum.cells[i]).toArray();
            options = Arrays.stream(entries).map(i -> all[i]).toArray();
            open = Refutation.open(options);
            placedTotal = Arrays.stream(options)
                    .filter(Digits::isSingle)
                    .map(Digits::lowest)
                    .sum();
            BitSet whole = sum.totals(cells, options, words.notes.budget());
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

        String names() {
            return and(words.cells(openCells()));
        }

        String withTotals() {
            return String.join(" + ", words.cells(openCells())) + " (" + anyOf(totals) + ")";
        }

        /** Such as " make at least 4 (1+3)"; nothing when no cell is open. */
        String extent(boolean least) {
            int extreme = least ? least() : most();
            String bound = (least ? " at least " : " at most ") + extreme;
            if (open.length < 2) {
                return open.length == 0 ? "" : " is" + bound;
            }
            int plain = Arrays.stream(open)
                    .map(i -> least ? Digits.lowest(options[i]) : Digits.highest(options[i]))
                    .sum();
            String example = open.length > MOST_TERMS_SHOWN
                    ? ""
                    : ways(options, extreme).stream().findFirst().orElse("");
            return " make" + bound + (example.isEmpty() ? "" : " (" + example + ")")
                    + (extreme == plain ? "" : DIFFERING);
        }

        /** Why the open cells cannot make what is left for them. */
        Optional<String> missing(int left) {
            if (open.length == 0) {
                return Optional.of("would miss the total by " + Math.abs(left)).filter(unused -> left != 0);
            }
            if (left < 1) {
                return Optional.of("would leave nothing for " + names());
            }
            if (open.length == 1) {
                return Optional.of("would need " + left + " in " + names() + repeat(cells[open[0]], left));
            }
            String opening = "would leave " + left + " for " + names() + ", which";
            if (!isImpossible() && (left < least() || left > most())) {
                return Optional.of(opening + extent(left < least()));
            }
            int[] free = options.clone();
            Arrays.stream(open).forEach(i -> free[i] = words.notes.topology.allDigits);
            List<String> sets = allSeeEachOther() ? sets(left) : ways(free, left);
            if (!sets.isEmpty() && sets.size() <= Refutation.MOST_WAYS_NAMED) {
                return Optional.of("would need " + or(sets) + " in " + names());
            }
            if (sets.isEmpty() && allSeeEachOther()) {
                return Optional.of(opening + " they cannot make without a repeat");
            }
            return Optional.of(opening + " can make only " + anyOf(totals))
                    .filter(unused -> !isImpossible()
                            && !makes(left)
                            && (open.length <= MOST_CELLS_ADDED_AT_SIGHT || sets.isEmpty()));
        }

        private String repeat(int cell, int digit) {
            return IntStream.range(0, cells.length)
                    .filter(i -> Digits.isSingle(options[i])
                            && Digits.lowest(options[i]) == digit
                            && words.sees(cell, cells[i]))
                    .mapToObj(i -> ", which sees the " + digit + " in " + words.cell(cells[i]))
                    .findFirst()
                    .orElse("");
        }

        private List<String> ways(int[] from, int total) {
            Demand.Linear alone = new Demand.Linear(cells, new int[0], total + placedTotal, sum.origin);
            return new Ways(words, SumClue.of(alone, words.notes.topology)).of(from, openCells(), true);
        }

        private List<String> sets(int total) {
            int taken = IntStream.range(0, cells.length)
                    .filter(i -> Digits.isSingle(options[i])
                            && Arrays.stream(open).allMatch(j -> words.sees(cells[i], cells[j])))
                    .reduce(0, (digits, i) -> digits | options[i]);
            return Arrays.stream(Combinations.of(words.notes.topology.size).adding(open.length, total))
                    .filter(set -> (set & taken) == 0)
                    .mapToObj(Phrases::sum)
                    .sorted()
                    .toList();
        }

        private boolean allSeeEachOther() {
            return Arrays.stream(open)
                    .allMatch(i -> Arrays.stream(open).allMatch(j -> i == j || words.sees(cells[i], cells[j])));
        }

        private int[] openCells() {
            return Arrays.stream(open).map(i -> cells[i]).toArray();
        }
    }
}
