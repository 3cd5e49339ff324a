package dev.ninesix.logic.words;

import static dev.ninesix.logic.words.Words.sentences;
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
import dev.ninesix.model.Phrases;
import dev.ninesix.network.CellSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Says what a clue asks of its open cells, and gives the shortest of several accounts of why a candidate fails it. */
final class Fillings {
    private static final int MOST_WAYS_NAMED = 6;
    private static final int MOST_SETS_NAMED = 12;
    /** Up to this many sets, a reader can see where their digits go. */
    private static final int MOST_SETS_TO_PLACE = 3;

    private static final int MOST_CELLS_LISTED = 5;
    private static final int MOST_CELLS_AT_SIGHT = 4;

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
        goals = words.goals();
    }

    String task() {
        List<String> terms = words.terms(clue.cells);
        return switch (clue) {
            case PairClue unused ->
                Relations.between(words, clue.origin, clue.cells[1], clue.cells[0]) + ". That concerns " + and(terms);
            case SumClue sum -> "for " + words.name(clue) + ": " + equation(sum);
            case SetClue group -> task(group);
            default -> {
                String own =
                        clue instanceof SequenceClue ? clue.origin.constraint().rule(terms, words.grid) : "";
                yield own.isEmpty() ? task(words.demand(clue.origin)) : own;
            }
        };
    }

    /** A short clue is listed whole. Of a long one, only the cells that matter are. */
    private String task(String rule) {
        if (clue.cells.length <= MOST_CELLS_LISTED) {
            String where =
                    rule.contains(words.name(clue)) ? ": here " : ". For " + words.name(clue) + ", that concerns ";
            return rule + where + and(words.terms(clue.cells));
        }
        int[] listed = Arrays.stream(words.premises.cited ? words.placed(clue.cells) : words.relevant(clue.cells))
                .filter(cell -> words.proof.lacking[cell] != 0)
                .toArray();
        return (rule.contains(words.cell(clue.cells[0])) ? "" : "for " + words.name(clue) + ", ")
                + rule
                + (listed.length == 0 ? "" : ". It has " + and(words.terms(listed)));
    }

    /** The task, then why the step's candidates fail it, then the result. */
    String explain(String task, String absences) {
        Stream<Optional<String>> accounts = open.length == 1 && !(clue instanceof PairClue)
                ? Stream.of(Optional.of(sentences(task, absences)))
                : Stream.of(
                        sets(stated).filter(unused -> isPlainFromSets()).map(sets -> sentences(task + sets, absences)),
                        ordered().map(listing -> sentences(task, absences, listing)),
                        byCount().map(sets -> sentences(task, absences, sets)),
                        leftToOneCell()
                                .filter(unused -> clue.cells.length <= MOST_CELLS_AT_SIGHT)
                                .map(left -> sentences(task, left, absences)),
                        suppositions().byTheClue().map(failures -> sentences(task, absences, failures)));
        return accounts.flatMap(Optional::stream)
                        .min(Comparator.comparingInt(String::length))
                        .orElseGet(() -> sentences(task, absences, unexplained("")))
                + " " + words.conclusion();
    }

    /** The task, and why it cannot be met without the digits in the places. */
    String requiring(int digits, int[] places, String absences) {
        if (clue instanceof SequenceClue sequence && (digits & ~sequence.alwaysHeld()) == 0) {
            return sentences(task(), absences);
        }
        CellSet inPlaces = CellSet.of(places);
        return sets(stated)
                .map(sets -> sentences(task() + sets, absences))
                .or(() -> ordered().map(listing -> sentences(task(), absences, listing)))
                .orElseGet(() -> sentences(
                        task(),
                        absences,
                        sentences(Digits.list(digits).stream()
                                .map(digit ->
                                        "having no " + digit + " in " + or(words.cells(words.unfilled(places))) + " "
                                                + new Refutation(words, clue)
                                                        .of(IntStream.range(0, known.length)
                                                                .map(i -> known[i]
                                                                        & (inPlaces.contains(clue.cells[i])
                                                                                ? ~Digits.mask(digit)
                                                                                : -1))
                                                                .toArray())
                                                        .orElse("would leave " + Words.NO_SHORT_ACCOUNT))
                                .toArray(String[]::new))));
    }

    /** Why each struck candidate would take all of some candidates, one of which is needed. */
    String harming(String harm, List<Strike> needed) {
        return suppositions().byWhatIsOutside(harm, needed).orElseGet(() -> unexplained(" without " + harm));
    }

    private Suppositions suppositions() {
        return new Suppositions(words, clue, known, goals);
    }

    String unexplained(String how) {
        return "there is " + Words.NO_SHORT_ACCOUNT + " with " + struck() + how;
    }

    /** Such as "5 or 6 in R1C1, or 2 in R1C2". */
    private String struck() {
        return goals.stream()
                .map(goal -> anyOf(goal.digits()) + " in " + words.cell(goal.cell()))
                .collect(Collectors.joining(", or "));
    }

    /** The sets of digits for each count that the clue's first cell may give, if they are few or none has a struck digit. */
    private Optional<String> byCount() {
        return CountedSums.of(words, clue).flatMap(sums -> {
            List<String> cases = new ArrayList<>();
            int count = 0;
            boolean plain = true;
            for (int digit : Digits.list(known[clue.entryOf(sums.cell())] & sums.digits())) {
                SetClue cage = sums.with(Digits.mask(digit)).orElseThrow();
                int[] options = cage.entriesOf(clue, stated);
                options[cage.entryOf(sums.cell())] = Digits.mask(digit);
                int[] rest = Arrays.stream(words.open(cage.cells))
                        .filter(cell -> cell != sums.cell())
                        .toArray();
                int taken = words.placedDigits(cage.cells) | Digits.mask(digit);
                int[] sets = Arrays.stream(cage.feasibleSets(options))
                        .map(set -> set & ~taken)
                        .toArray();
                int used = Arrays.stream(sets).reduce(0, (a, b) -> a | b);
                count += sets.length;
                plain &= sets.length == 0
                        || goals.stream()
                                .allMatch(goal ->
                                        (goal.digits() & (goal.cell() == sums.cell() ? Digits.mask(digit) : used))
                                                == 0);
                cases.add("with " + digit + " in " + words.cell(sums.cell()) + ", "
                        + (sets.length == 0
                                ? "nothing fits"
                                : rest.length == 0
                                        ? "the total is made"
                                        : and(words.cells(rest)) + " can only be "
                                                + or(Arrays.stream(sets)
                                                        .mapToObj(Phrases::sum)
                                                        .sorted()
                                                        .toList())));
            }
            return !cases.isEmpty() && count <= (plain ? MOST_SETS_NAMED : MOST_SETS_TO_PLACE)
                    ? Optional.of(String.join("; ", cases))
                    : Optional.empty();
        });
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
        int digits = left[clue.entryOf(cell)];
        return Optional.of(Digits.isSingle(digits) ? "" : "then " + words.cell(cell) + " is " + anyOf(digits));
    }

    private String task(SetClue group) {
        String cells = and(words.terms(open));
        int placed = words.placedDigits(clue.cells);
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

    private Optional<String> ordered() {
        List<String> listed = ways.of(known, open, false);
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
            int placed = words.placedDigits(clue.cells);
            listed = Arrays.stream(group.feasibleSets(options))
                    .mapToObj(set -> group.runs ? Phrases.range(set) : Phrases.sum(set & ~placed))
                    .sorted()
                    .toList();
        } else if (ways.isOneSum()) {
            listed = ways.of(options, open, true);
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
        int placed = clue instanceof SetClue ? words.placedDigits(clue.cells) : 0;
        return goals.stream().allMatch(goal -> (goal.digits() & used & ~placed) == 0)
                || ways.of(stated, open, true).size() < MOST_SETS_TO_PLACE;
    }
}
