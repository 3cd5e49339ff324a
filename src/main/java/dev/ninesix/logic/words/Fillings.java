package dev.ninesix.logic.words;

import static dev.ninesix.model.Phrases.allOf;
import static dev.ninesix.model.Phrases.and;
import static dev.ninesix.model.Phrases.or;

import dev.ninesix.logic.clue.Clue;
import dev.ninesix.logic.clue.EnclosureClue;
import dev.ninesix.logic.clue.PairClue;
import dev.ninesix.logic.clue.SetClue;
import dev.ninesix.logic.clue.SumClue;
import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.notes.Sight;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Phrases;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Says what a clue still asks of its open cells and, when they are few enough to read, lists the ways to meet it. */
final class Fillings {
    private static final int MOST_WAYS_NAMED = 6;
    private static final int MOST_SETS_NAMED = 12;
    private static final int MOST_WAYS_SOUGHT = 300;

    private final Words words;
    private final Notes notes;

    Fillings(Words words) {
        this.words = words;
        notes = words.notes;
    }

    /** From the placed digits alone. */
    String atSight(Clue clue) {
        if (clue instanceof EnclosureClue enclosure) {
            return new EnclosureWording(words, enclosure).atSight();
        }
        String task = task(clue, words::cell);
        boolean lastCell = words.open(clue.cells).length == 1;
        if (clue instanceof SetClue group) {
            return lastCell && !group.runs
                    ? task
                    : task + sets(group, placedOrAny(clue), ", which takes ").orElse("");
        }
        return lastCell || !(clue instanceof SumClue sum) ? task : task + bounds(sum);
    }

    /** From the candidates. */
    String fromCandidates(Clue clue) {
        return clue instanceof EnclosureClue enclosure
                ? new EnclosureWording(words, enclosure).fromCandidates()
                : task(clue, words::withCandidates) + listing(clue, List.of(options(clue)), true);
    }

    /** The sets of digits that the open cells can hold, with their candidates only if those matter. */
    String inAnyOrder(Clue clue) {
        if (clue instanceof SetClue group
                && Arrays.equals(group.feasibleSets(options(clue)), group.feasibleSets(placedOrAny(clue)))) {
            boolean oneSet = group.feasibleSets(options(clue)).length == 1;
            return task(clue, words::cell)
                    + (oneSet
                            ? ""
                            : sets(group, options(clue), ", which takes ").orElse(""));
        }
        return task(clue, words::withCandidates) + listing(clue, List.of(options(clue)), false);
    }

    /** From the candidates, given that one of the places holds the digit. */
    String holding(Clue clue, int bit, int[] places) {
        List<int[]> cases = Arrays.stream(places)
                .mapToObj(place -> Arrays.stream(clue.cells)
                        .map(cell -> cell == place ? bit : notes.options(cell))
                        .toArray())
                .toList();
        return task(clue, words::withCandidates) + listing(clue, cases, true);
    }

    /** What a total leaves for the open cells of a sum, and how they can reach it. */
    String restOf(SumClue sum, int total) {
        int placed = Arrays.stream(sum.cells)
                .map(cell -> Digits.sum(notes.placed[cell]))
                .sum();
        String rest = placed == 0 ? "" : ", and " + placed + " of that is placed";
        if (words.open(sum.cells).length == 1) {
            return rest;
        }
        return rest + ". Then " + open(sum, words::withCandidates) + " add up to " + (total - placed)
                + listing(sum, List.of(options(sum)), true);
    }

    private int[] options(Clue clue) {
        return Arrays.stream(clue.cells).map(notes::options).toArray();
    }

    private int[] placedOrAny(Clue clue) {
        return Arrays.stream(clue.cells)
                .map(cell -> notes.placed[cell] == 0 ? notes.topology.allDigits : notes.placed[cell])
                .toArray();
    }

    private String open(Clue clue, IntFunction<String> naming) {
        return and(Arrays.stream(words.open(clue.cells)).mapToObj(naming).toList());
    }

    private String task(Clue clue, IntFunction<String> naming) {
        String cells = open(clue, naming);
        if (clue instanceof PairClue) {
            return words.demand(clue.origin) + ", here " + cells;
        }
        if (!(clue instanceof SetClue group)) {
            List<String> terms = Arrays.stream(clue.cells)
                    .mapToObj(cell -> notes.placed[cell] == 0 ? naming.apply(cell) : words.entry(cell))
                    .toList();
            return clue instanceof SumClue sum
                    ? "for " + words.name(clue) + ", " + equation(sum, terms)
                    : words.demand(clue.origin) + ". For " + words.name(clue) + ", that concerns " + and(terms);
        }
        int placed = notes.placedIn(clue.cells);
        String opening = words.name(clue.origin) + " has " + allOf(placed) + ", so " + cells;
        boolean one = words.open(clue.cells).length == 1;
        if (group.runs) {
            return placed == 0
                    ? cells + " are " + Phrases.article(words.noun(clue)) + ", and so form a run"
                    : opening + " must complete a run of " + clue.cells.length + " digits";
        }
        if (!group.hasSum()) {
            return cells + " share " + Phrases.article(words.noun(clue)) + ", and so differ";
        }
        int total = Digits.sum(group.sets[0]) - Digits.sum(placed);
        return placed == 0
                ? cells
                        + (one ? " is %s of " : " are %s and add up to ").formatted(Phrases.article(words.noun(clue)))
                        + total
                : opening + (one ? " makes up the last " : " add up to ") + total;
    }

    private static String equation(SumClue sum, List<String> terms) {
        List<String> others = new ArrayList<>(terms.subList(sum.parts, terms.size()));
        if (sum.total != 0 || others.isEmpty()) {
            others.add(Integer.toString(sum.total));
        }
        return and(terms.subList(0, sum.parts))
                + (sum.parts == 1 ? " equals " : " add up to ")
                + String.join(" plus ", others);
    }

    private String bounds(SumClue sum) {
        Sight sight = notes.topology.drawnSight();
        boolean anyDiffer = IntStream.range(0, sum.cells.length)
                .filter(i -> notes.placed[sum.cells[i]] == 0)
                .anyMatch(i -> IntStream.range(0, sum.cells.length)
                        .anyMatch(j -> (i < sum.parts) == (j < sum.parts) && sight.joins(sum.cells[i], sum.cells[j])));
        return ". Each digit is from 1 to " + notes.topology.size
                + (anyDiffer ? ", and cells that see each other differ" : "");
    }

    private String listing(Clue clue, List<int[]> cases, boolean orderMatters) {
        if (words.open(clue.cells).length == 1) {
            return "";
        }
        List<int[]> ways = new ArrayList<>();
        cases.forEach(options -> collectWays(clue, options.clone(), 0, ways));
        if (orderMatters && ways.size() <= MOST_WAYS_NAMED) {
            return ". In that order, they can only be "
                    + or(ways.stream().map(way -> way(clue, way, false)).toList());
        }
        String opening = ". Those candidates allow only ";
        List<String> sets = ways.stream()
                .map(way -> way(clue, way, true))
                .distinct()
                .sorted()
                .toList();
        Optional<String> listed = Optional.empty();
        if (clue instanceof SetClue group && cases.size() == 1) {
            listed = sets(group, cases.getFirst(), opening);
        } else if (ways.size() <= MOST_WAYS_SOUGHT && sets.size() <= MOST_SETS_NAMED) {
            listed = Optional.of(opening + or(sets));
        }
        return orderMatters
                ? listed.map(text -> text + ", in the orders that fit")
                        .orElse(". With some candidates, the other cells cannot make up the rest")
                : listed.orElse(". The other candidates are not enough to do that");
    }

    private void collectWays(Clue clue, int[] options, int index, List<int[]> ways) {
        notes.budget().charge(1);
        clue.narrow(options, notes.budget());
        if (options[0] != 0 && index == options.length) {
            ways.add(options);
        }
        for (int rest = index < options.length ? options[index] : 0;
                rest != 0 && ways.size() <= MOST_WAYS_SOUGHT;
                rest &= rest - 1) {
            int[] chosen = options.clone();
            chosen[index] = rest & -rest;
            collectWays(clue, chosen, index + 1, ways);
        }
    }

    /** The digits of the open cells, such as "1+5", "1+5 with 6 in R1C1" or "(1, 2)". */
    private String way(Clue clue, int[] bits, boolean sorted) {
        int parts = clue instanceof SumClue sum ? sum.parts : bits.length;
        List<String> terms = openDigits(clue, bits, 0, parts, sorted);
        if (!(clue instanceof SumClue || (clue instanceof SetClue group && group.hasSum()))) {
            return "(" + String.join(", ", terms) + ")";
        }
        String others = String.join("+", openDigits(clue, bits, parts, bits.length, sorted));
        if (others.isEmpty() || terms.isEmpty()) {
            return String.join("+", terms) + others;
        }
        return String.join("+", terms) + " with " + others + " in "
                + and(words.cells(words.open(Arrays.copyOfRange(clue.cells, parts, bits.length))));
    }

    private List<String> openDigits(Clue clue, int[] bits, int from, int to, boolean sorted) {
        IntStream digits = IntStream.range(from, to)
                .filter(i -> notes.placed[clue.cells[i]] == 0)
                .map(i -> bits[i]);
        return (sorted ? digits.sorted() : digits).mapToObj(Phrases::allOf).toList();
    }

    private Optional<String> sets(SetClue group, int[] options, String opening) {
        int placed = notes.placedIn(group.cells);
        int[] sets = group.feasibleSets(options);
        if (group.runs) {
            return Optional.of(". The run can only be "
                    + or(Arrays.stream(sets).mapToObj(Phrases::range).toList()));
        }
        return sets.length > MOST_SETS_NAMED || !group.hasSum()
                ? Optional.empty()
                : Optional.of(opening
                        + or(Arrays.stream(sets)
                                .mapToObj(set -> Phrases.sum(set & ~placed))
                                .sorted()
                                .toList()));
    }
}
