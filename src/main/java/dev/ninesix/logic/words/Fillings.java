package dev.ninesix.logic.words;

import static dev.ninesix.logic.words.Words.sentences;
import static dev.ninesix.model.Phrases.allOf;
import static dev.ninesix.model.Phrases.and;
import static dev.ninesix.model.Phrases.anyOf;
import static dev.ninesix.model.Phrases.or;

import dev.ninesix.logic.clue.Clue;
import dev.ninesix.logic.clue.PairClue;
import dev.ninesix.logic.clue.SetClue;
import dev.ninesix.logic.clue.SumClue;
import dev.ninesix.logic.notes.Strike;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Phrases;
import dev.ninesix.network.CellSet;
import dev.ninesix.network.Demand;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Says what a clue asks of its open cells, and gives the shortest of several accounts of why a candidate fails it. */
final class Fillings {
    private static final int MOST_WAYS_NAMED = 6;
    private static final int MOST_SETS_NAMED = 12;
    private static final int MOST_CANDIDATES_FOLLOWED = 4;
    private static final int MOST_CELLS_LISTED = 5;

    private final Words words;
    private final Clue clue;
    private final Ways ways;
    private final int[] open;
    /** The options of the clue's cells by the premises. */
    private final int[] known;
    /** The same as the task states them, before a sentence says what else is missing. */
    private final int[] stated;

    private final List<Strike> goals;

    Fillings(Words words, Clue clue) {
        this.words = words;
        this.clue = clue;
        ways = new Ways(words, clue);
        open = words.open(clue.cells);
        int all = words.notes.topology.allDigits;
        known = Arrays.stream(clue.cells)
                .map(cell -> words.premises.known[cell])
                .toArray();
        stated = Arrays.stream(clue.cells)
                .map(cell -> words.premises.cited && !words.premises.isPlaced(cell) ? all : words.premises.known[cell])
                .toArray();
        goals = words.step.ruledOut(all).stream()
                .map(goal -> new Strike(goal.cell(), goal.digits() & words.premises.known[goal.cell()]))
                .toList();
    }

    String task() {
        List<String> terms = words.terms(clue.cells);
        return switch (clue) {
            case PairClue unused ->
                new Relations(words).rule(clue.origin, clue.cells[0], clue.cells[1]) + ": here " + and(terms);
            case SumClue sum -> "for " + words.name(clue) + ": " + equation(sum);
            case SetClue group -> task(group);
            default -> task(words.demand(clue.origin));
        };
    }

    /** A short clue is listed whole. Of a long one, only the cells that matter are. */
    private String task(String rule) {
        if (clue.cells.length <= MOST_CELLS_LISTED) {
            String where =
                    rule.contains(words.name(clue)) ? ": here " : ". For " + words.name(clue) + ", that concerns ";
            return rule + where + and(words.terms(clue.cells));
        }
        int[] listed = words.premises.cited ? words.placed(clue.cells) : words.relevant(clue.cells);
        String name = rule.contains(words.cell(clue.cells[0])) ? "the " + Words.noun(clue.origin) : words.name(clue);
        return "for " + name + ", " + rule + (listed.length == 0 ? "" : ". It has " + and(words.terms(listed)));
    }

    /** The task, then why the step's candidates fail it, then the result. */
    String explain(String task, String absences) {
        Stream<Optional<String>> accounts = open.length == 1 && !(clue instanceof PairClue)
                ? Stream.of(Optional.of(sentences(task, absences)))
                : Stream.of(
                        sets(stated).filter(unused -> isPlainFromSets()).map(sets -> sentences(task + sets, absences)),
                        ordered(List.of(known)).map(listing -> sentences(task, absences, listing)),
                        leftToOneCell().map(left -> sentences(task, left, absences)),
                        needs(cell -> true, -1).map(needs -> sentences(task, needs, absences)),
                        new TotalBounds(words, clue, known)
                                .explain(goals)
                                .map(bounds -> sentences(task, absences, bounds)));
        return totalsLeft()
                        .map(totals -> sentences(task, absences, totals))
                        .or(() -> accounts.flatMap(Optional::stream).min(Comparator.comparingInt(String::length)))
                        .or(() -> Arrays.stream(open)
                                .mapToObj(freed -> needs(cell -> cell == freed, freed))
                                .flatMap(Optional::stream)
                                .min(Comparator.comparingInt(String::length))
                                .map(needs -> sentences(task, absences, needs)))
                        .or(() ->
                                sets(known).map(sets -> sentences(task + sets + ", in the orders that fit", absences)))
                        .orElseGet(() -> sentences(
                                task,
                                absences,
                                clue instanceof SumClue || clue instanceof SetClue
                                        ? "no way to do that has " + struck()
                                        : ""))
                + " " + words.conclusion();
    }

    /** The task, and why it cannot be met without the digits in the places. */
    String requiring(int digits, int[] places, String absences) {
        CellSet inPlaces = CellSet.of(places);
        int[] without = IntStream.range(0, known.length)
                .map(i -> known[i] & (inPlaces.contains(clue.cells[i]) ? ~digits : -1))
                .toArray();
        return sets(stated)
                .map(sets -> sentences(task() + sets, absences))
                .or(() -> ordered(List.of(known)).map(listing -> sentences(task(), absences, listing)))
                .or(() -> new TotalBounds(words, clue, without)
                        .outOfReach()
                        .filter(unused -> Digits.isSingle(digits))
                        .map(bounds -> sentences(
                                task(),
                                absences,
                                "with no " + allOf(digits) + " in " + or(words.cells(places)) + ", " + bounds)))
                .orElseGet(() -> sentences(task(), absences));
    }

    /** The ways that put the digit in one of the places. */
    String holding(int bit, int[] places) {
        List<int[]> cases = Arrays.stream(places)
                .mapToObj(place -> IntStream.range(0, known.length)
                        .map(i -> clue.cells[i] == place ? bit : known[i])
                        .toArray())
                .toList();
        return ordered(cases)
                .map(listing -> "with that " + allOf(bit) + ", " + listing)
                .orElse("no way to do that with the " + allOf(bit) + " has " + struck());
    }

    /** Such as "5 or 6 in R1C1, or 2 in R1C2". */
    String struck() {
        return goals.stream()
                .map(goal -> anyOf(goal.digits()) + " in " + words.cell(goal.cell()))
                .collect(Collectors.joining(", or "));
    }

    /** What the other cells would have to hold, from their candidates, beside each struck candidate. */
    Optional<String> needs() {
        return needs(cell -> false, -1).filter(needs -> !needs.isEmpty());
    }

    /**
     * Such as "5 in R1C1 would need 3 in R1C2". Where the rule alone forbids the candidates there is nothing to add, but a
     * sum has better accounts of that.
     *
     * @param freed the cells that may take any digit, so that the reader sees them lack the one that is needed
     * @param only the one cell to speak of, or -1 for all the others
     */
    private Optional<String> needs(IntPredicate freed, int only) {
        if (goals.stream().mapToInt(goal -> Integer.bitCount(goal.digits())).sum() > MOST_CANDIDATES_FOLLOWED) {
            return Optional.empty();
        }
        List<String> clauses = new ArrayList<>();
        boolean anyWay = false;
        for (Strike goal : goals) {
            int[] others = Arrays.stream(open)
                    .filter(cell -> cell != goal.cell() && (only < 0 || cell == only))
                    .toArray();
            for (int digit : Digits.list(goal.digits())) {
                int[] supposed = IntStream.range(0, known.length)
                        .map(i -> clue.cells[i] == goal.cell()
                                ? Digits.mask(digit)
                                : freed.test(clue.cells[i]) && !words.premises.isPlaced(clue.cells[i])
                                        ? words.notes.topology.allDigits
                                        : known[i])
                        .toArray();
                boolean inAnyOrder = others.length > 1 && (ways.isOneSum() || clue instanceof SetClue);
                List<String> needed = ways.of(List.of(supposed), others, inAnyOrder);
                if (needed.size() > MOST_CANDIDATES_FOLLOWED || others.length == 0) {
                    return Optional.empty();
                }
                anyWay |= !needed.isEmpty();
                clauses.add(digit + " in " + words.cell(goal.cell())
                        + (needed.isEmpty()
                                ? " cannot work"
                                : " would need " + or(needed) + " in " + and(words.cells(others))));
            }
        }
        if (anyWay) {
            return Optional.of(String.join(clauses.size() == 2 ? ", and " : "; ", clauses));
        }
        return only >= 0 || clue instanceof SumClue || clue instanceof SetClue ? Optional.empty() : Optional.of("");
    }

    /** Where the struck candidates of one cell each decide how many cells share a total, what each would leave the rest. */
    private Optional<String> totalsLeft() {
        Strike goal = goals.getFirst();
        List<String> cases = words.notes.topology.network.all(Demand.Guarded.class).stream()
                .filter(each -> each.origin().equals(clue.origin)
                        && each.guard().cell().index() == goal.cell()
                        && (goal.digits() & Digits.mask(each.guard().value())) != 0)
                .map(each -> {
                    int others = each.sum().added().length - 1;
                    return each.guard().value() + " would leave "
                            + (each.sum().total() - each.guard().value()) + " for " + (others == 0 ? "no" : others)
                            + (others > 1 ? " more cells" : " more cell");
                })
                .toList();
        return goals.size() == 1
                        && !cases.isEmpty()
                        && cases.size() == Integer.bitCount(goal.digits())
                        && cases.size() <= MOST_CANDIDATES_FOLLOWED
                ? Optional.of("in " + words.cell(goal.cell()) + ", " + and(cases) + ", which cannot be done")
                : Optional.empty();
    }

    /** For a placement that takes only the rule, the placed digits and what that one cell lacks. */
    private Optional<String> leftToOneCell() {
        int cell = goals.getFirst().cell();
        boolean alone = IntStream.range(0, known.length).allMatch(i -> clue.cells[i] == cell || known[i] == stated[i]);
        if (words.step.placement() == null
                || !words.premises.cited
                || !alone
                || clue instanceof SumClue
                || clue instanceof SetClue) {
            return Optional.empty();
        }
        int[] left = stated.clone();
        clue.narrow(left, words.notes.budget());
        int digits = left[Arrays.stream(clue.cells).boxed().toList().indexOf(cell)];
        return Optional.of(Digits.isSingle(digits) ? "" : "then " + words.cell(cell) + " is " + anyOf(digits));
    }

    private String task(SetClue group) {
        String cells = and(words.terms(open));
        int placed = words.notes.placedIn(words.placed(clue.cells));
        String opening = words.name(clue.origin) + " has " + allOf(placed) + ", so " + cells;
        String noun = Phrases.article(Words.noun(clue.origin));
        if (group.runs) {
            return placed == 0
                    ? cells + " are " + noun + ", and so form a run"
                    : opening + " must complete a run of " + clue.cells.length + " digits";
        }
        if (!group.hasSum()) {
            return and(words.terms(clue.cells)) + " share " + noun + ", and so differ";
        }
        int total = Digits.sum(group.sets[0]) - Digits.sum(placed);
        boolean one = open.length == 1;
        return placed == 0
                ? cells + (one ? " is %s of " : " are %s and add up to ").formatted(noun) + total
                : opening + (one ? " makes up the last " : " add up to ") + total;
    }

    String equation(SumClue sum) {
        List<String> terms = words.terms(sum.cells);
        List<String> others = new ArrayList<>(terms.subList(sum.parts, terms.size()));
        if (sum.total > 0 || others.isEmpty()) {
            others.add(Integer.toString(sum.total));
        }
        return String.join(" + ", terms.subList(0, sum.parts)) + " = " + String.join(" + ", others)
                + (sum.total < 0 && sum.parts < terms.size() ? " - " + -sum.total : "")
                + rest(sum);
    }

    /** What the placed digits leave for the open cells of a sum, where that is a plain number. */
    String rest(SumClue sum) {
        int[] added = words.placed(Arrays.copyOf(sum.cells, sum.parts));
        if (added.length == 0 || open.length < 2 || !ways.isOneSum()) {
            return "";
        }
        int rest = sum.total;
        for (int i = 0; i < known.length; i++) {
            rest += words.premises.isPlaced(sum.cells[i]) ? (i < sum.parts ? -1 : 1) * Digits.lowest(known[i]) : 0;
        }
        return ", so the open cells add up to " + rest;
    }

    private Optional<String> ordered(List<int[]> cases) {
        List<String> listed = ways.of(cases, open, false);
        return listed.isEmpty() || listed.size() > MOST_WAYS_NAMED
                ? Optional.empty()
                : Optional.of("in that order, "
                        + (open.length == clue.cells.length
                                        && open.length <= MOST_CELLS_LISTED
                                        && !(clue instanceof PairClue)
                                ? "they"
                                : and(words.cells(open)))
                        + " can only be " + or(listed));
    }

    /** Such as ", which takes 1+4 or 2+3". */
    private Optional<String> sets(int[] options) {
        List<String> listed = List.of();
        if (clue instanceof SetClue group && (group.runs || group.hasSum())) {
            int placed = words.notes.placedIn(words.placed(clue.cells));
            listed = Arrays.stream(group.feasibleSets(options))
                    .mapToObj(set -> group.runs ? Phrases.range(set) : Phrases.sum(set & ~placed))
                    .sorted()
                    .toList();
        } else if (ways.isOneSum()) {
            listed = ways.of(List.of(options), open, true);
        }
        boolean narrowed =
                Arrays.stream(open).anyMatch(cell -> !words.term(cell).equals(words.cell(cell)));
        return listed.isEmpty() || listed.size() > MOST_SETS_NAMED
                ? Optional.empty()
                : Optional.of((clue instanceof SetClue group && group.runs
                                ? ", which can only be "
                                : narrowed ? ", which they can do only as " : ", which takes ")
                        + or(listed));
    }

    /** Whether a reader who has the sets can finish the argument: they are few, or none has a struck digit. */
    private boolean isPlainFromSets() {
        int[] left = stated.clone();
        clue.narrow(left, words.notes.budget());
        int used = Arrays.stream(left).reduce(0, (a, b) -> a | b);
        int placed = clue instanceof SetClue ? words.notes.placedIn(words.placed(clue.cells)) : 0;
        return goals.stream().allMatch(goal -> (goal.digits() & used & ~placed) == 0)
                || ways.of(List.of(stated), open, true).size() <= 2;
    }
}
