package dev.ninesix.lesson.explain;

import static dev.ninesix.model.Term.allOf;
import static dev.ninesix.model.Term.and;
import static dev.ninesix.model.Term.anyOf;
import static dev.ninesix.model.Term.digit;
import static dev.ninesix.model.Term.number;
import static dev.ninesix.model.Term.or;

import dev.ninesix.lesson.proof.Premises;
import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.notes.Strike;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.logic.technique.Reason;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Entry;
import dev.ninesix.model.Term;
import dev.ninesix.network.Origin;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says what removed the candidates that a step needs to be missing. */
final class MissingCandidates {
    private static final int MOST_SOURCES_NAMED = 3;
    private static final Term NOTES = Term.name("source.notes");
    private static final Term EARLIER_STEPS = Term.name("source.earlier-steps");
    private static final Term PLACED_DIGITS = Term.name("source.placed-digits");

    private final StepTerms terms;
    private final Premises premises;
    private final Map<Strike, Reason> removers;

    /** The losses, a candidate at a time. */
    private final List<Strike> lacks;

    MissingCandidates(StepTerms terms, Map<Strike, Reason> removers) {
        this.terms = terms;
        this.premises = terms.premises;
        this.removers = removers;
        lacks = premises.losses.stream()
                .flatMap(loss ->
                        Digits.list(loss.digits()).stream().map(digit -> new Strike(loss.cell(), Digits.mask(digit))))
                .toList();
    }

    /** Such as "Row 1 has its 1 in R1C9. The cage took 3 from R1C2." It is empty when the step shows candidates. */
    Explanation eachInTurn() {
        if (!premises.cited || terms.isBrief) {
            return Explanation.NONE;
        }
        Map<Integer, List<Unit>> housesOf = new LinkedHashMap<>();
        premises.blocks.forEach(block -> housesOf.computeIfAbsent(block.holder(), unseen -> new ArrayList<>())
                .add(block.house()));
        Map<List<Unit>, List<Term>> held = new LinkedHashMap<>();
        housesOf.forEach((holder, houses) -> held.computeIfAbsent(houses, unseen -> new ArrayList<>())
                .add(Term.name(
                        "term.own-entry",
                        digit(terms.notes.placed[holder]),
                        terms.cell(holder),
                        number(houses.size()))));
        return Explanation.of(held.entrySet().stream()
                        .map(each -> Explanation.of(
                                "missing.held",
                                terms.houses(each.getKey()),
                                and(each.getValue()),
                                number(each.getKey().size()))))
                .then(losses());
    }

    /** That a house has its digit in one of the places, and why its other cells lack it. If exactly, each place can hold it. */
    Explanation confining(Unit house, int bit, int[] places, boolean exactly) {
        Term name = terms.house(house);
        Term where = or(terms.cells(places));
        Term holders = and(terms.cells(premises.blocks.stream()
                .mapToInt(Premises.Block::holder)
                .distinct()
                .toArray()));
        if (lacks.isEmpty() && premises.blocks.isEmpty()) {
            return Explanation.of(exactly ? "house.last-cell" : "house.last-cells", name, digit(bit), where);
        }
        if (lacks.isEmpty()) {
            return Explanation.of(
                    exactly ? "house.fits-only-blocked" : "house.must-be-blocked", name, digit(bit), where, holders);
        }
        return Explanation.of(exactly ? "house.fits-only" : "house.must-be", name, digit(bit), where)
                .then(losses())
                .thenIf(!premises.blocks.isEmpty(), "house.blocked", digit(bit), holders);
    }

    /** That a cell can hold just one digit, and why it lacks the others. */
    Explanation leavingOnly(Entry entry) {
        Map<Unit, Integer> held = new TreeMap<>(Comparator.comparingInt(terms.notes.topology.frame::indexOf));
        premises.blocks.forEach(block -> held.merge(block.house(), terms.notes.placed[block.holder()], Integer::sum));
        List<Term> seen = held.entrySet().stream()
                .map(each -> Term.name("term.within", allOf(each.getValue()), terms.house(each.getKey())))
                .toList();
        return Explanation.of(
                        seen.isEmpty() ? "cell.only" : "cell.only-seeing",
                        terms.grid.term(entry.cell()),
                        number(entry.value()),
                        Term.list(Term.Conjunction.AND_ALSO, seen))
                .then(losses());
    }

    /** For a step that shows candidates: all that removed the rest, in one sentence. */
    Explanation inSummary() {
        Notes notes = terms.notes;
        Set<Term> sources = lacks.stream()
                .map(lack -> (notes.placedIn(notes.topology.frame.peers[lack.cell()]) & lack.digits()) != 0
                        ? PLACED_DIGITS
                        : removers.containsKey(lack) ? EARLIER_STEPS : NOTES)
                .collect(Collectors.toSet());
        List<Term> named = Stream.of(NOTES, PLACED_DIGITS, EARLIER_STEPS)
                .filter(sources::contains)
                .toList();
        return Explanation.NONE.thenIf(!named.isEmpty(), "missing.summary", and(named));
    }

    private Explanation losses() {
        boolean named = lacks.stream().map(this::source).distinct().count() <= MOST_SOURCES_NAMED;
        Function<Strike, Term> source = lack -> named || !removers.containsKey(lack) ? source(lack) : EARLIER_STEPS;
        var bySource = lacks.stream().collect(Collectors.groupingBy(source, LinkedHashMap::new, Collectors.toList()));
        return Explanation.of(bySource.entrySet().stream().map(each -> loss(each.getKey(), each.getValue())));
    }

    private Explanation loss(Term source, List<Strike> lost) {
        boolean unnoted = source.equals(NOTES);
        List<Term> parts = new ArrayList<>();
        StepTerms.cellsByDigits(lost)
                .forEach((digits, cells) -> parts.add(
                        unnoted
                                ? Term.name("term.no-entry", anyOf(digits), or(terms.cells(cells)))
                                : Term.name("term.taken", allOf(digits), and(terms.cells(cells)))));
        return unnoted
                ? Explanation.of("missing.unnoted", and(parts))
                : Explanation.of("missing.taken", source, and(parts));
    }

    private Term source(Strike lack) {
        Reason reason = removers.get(lack);
        if (reason == null) {
            return NOTES;
        }
        Origin clue = clueOf(reason);
        if (clue == null) {
            return Term.name("source.technique", reason.technique().noun());
        }
        Term noun = StepTerms.noun(clue);
        long clues = lacks.stream()
                .flatMap(each -> Stream.ofNullable(clueOf(removers.get(each))))
                .filter(other -> StepTerms.noun(other).equals(noun))
                .distinct()
                .count();
        Term name = Term.name("clue.the", noun);
        return clues > 1 ? name.as("plural") : name;
    }

    private static @Nullable Origin clueOf(@Nullable Reason reason) {
        return reason instanceof Reason.FromClue fromClue && fromClue.origin() instanceof Origin.Listed listed
                ? listed
                : null;
    }
}
