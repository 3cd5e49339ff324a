package dev.ninesix.lesson.explain;

import static dev.ninesix.model.Term.allOf;
import static dev.ninesix.model.Term.and;
import static dev.ninesix.model.Term.anyOf;
import static dev.ninesix.model.Term.digit;
import static dev.ninesix.model.Term.number;
import static dev.ninesix.model.Term.or;

import dev.ninesix.lesson.proof.Grounds;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.logic.technique.Reason;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Entry;
import dev.ninesix.model.Term;
import dev.ninesix.network.CellSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Explains the steps that reason on houses and on cells that see each other. */
record PatternExplainer(StepTerms terms, MissingCandidates missing) {
    Explanation explain(Reason.Pattern reason) {
        return switch (reason) {
            case Reason.OnlyPlace single ->
                missing.confining(
                        single.house(),
                        Digits.mask(placement().value()),
                        new int[] {placement().cell().index()},
                        true);
            case Reason.OnlyDigit unused -> missing.leavingOnly(placement());
            case Reason.Guess unused ->
                Explanation.of(
                        "trial",
                        terms.grid.entry(placement().cell(), placement().value()));
            case Reason.EqualCells equal -> equalCells(equal);
            case Reason.Locked locked -> locked(locked);
            case Reason.Naked subset -> subset("subset.naked", subset.house(), subset.cells(), subset.digits());
            case Reason.Hidden subset -> subset("subset.hidden", subset.house(), subset.cells(), subset.digits());
            case Reason.FishLines fish -> fish(fish);
            case Reason.Turbot turbot -> turbot(turbot);
            case Reason.Pivot wing -> pivot(wing);
            case Reason.BridgedCells wing -> bridge(wing);
            case Reason.Colours colours -> colours(colours);
            case Reason.AlmostLocked sets -> almostLocked(sets);
        };
    }

    private Entry placement() {
        return Objects.requireNonNull(terms.step.placement());
    }

    private Explanation subset(String key, Unit house, int[] cells, int digits) {
        return Explanation.of(key, terms.house(house), and(terms.cells(cells)), allOf(digits))
                .then(Conclusion.of(terms));
    }

    private Explanation equalCells(Reason.EqualCells reason) {
        Explanation said = Explanation.of("equal.follow", Conclusion.struckCells(terms));
        for (Reason.Hop hop : reason.hops()) {
            said = hop.house() != null
                    ? said.then("equal.in-house", terms.house(hop.house()), terms.cell(hop.cell()))
                    : said.then(
                            "equal.by-rule",
                            terms.name(Objects.requireNonNull(hop.link()).origin()),
                            terms.cell(hop.cell()));
        }
        List<Term> twins = terms.proof.twins.stream()
                .map(link -> Term.name("term.equation", terms.cell(link.first()), terms.cell(link.second())))
                .toList();
        Term digits = anyOf(terms.step.struckDigits());
        Explanation failure = reason.house() == null
                ? Explanation.of(
                        "equal.lacks", terms.cell(reason.hops().getLast().cell()), digits)
                : Explanation.of("equal.homeless", terms.house(reason.house()), digits);
        return said.thenIf(!twins.isEmpty(), "equal.twins", and(twins))
                .then(failure)
                .then(Conclusion.of(terms));
    }

    private Explanation locked(Reason.Locked locked) {
        int[] places = terms.unfilled(terms.proof.places);
        List<Term> shared = terms.proof.houses.stream()
                .filter(house -> !house.equals(locked.house()) && house.members.containsAll(CellSet.of(places)))
                .map(terms::house)
                .toList();
        Explanation confined = missing.confining(locked.house(), locked.bit(), places, false);
        return terms.proof.joins(places, terms.step.struckCells())
                ? confined.then("locked.shared", number(places.length), and(shared))
                        .then(Conclusion.of(terms))
                : confined.then(seeingAll(places.length));
    }

    private Explanation fish(Reason.FishLines fish) {
        Term digit = digit(fish.bit());
        Term bases = terms.houses(fish.bases());
        Term covers = terms.houses(fish.covers());
        if (fish.fins().length == 0) {
            return Explanation.of("fish.places", bases, digit, covers)
                    .then("fish.used-up", digit)
                    .then(Conclusion.of(terms));
        }
        Term fins = and(terms.cells(fish.fins()));
        return Explanation.of("fish.finned-places", bases, digit, covers, fins)
                .then("fish.finned-cases", fins, digit, covers)
                .then("fish.finned-result", Conclusion.struckCells(terms), digit, fins);
    }

    private Explanation turbot(Reason.Turbot turbot) {
        Reason.Conjugate first = turbot.first();
        Reason.Conjugate second = turbot.second();
        Term bases = and(terms.cells(first.base(), second.base()));
        return terms.fitsOnly(first.house(), turbot.bit(), ends(first))
                .then(terms.fitsOnly(second.house(), turbot.bit(), ends(second)))
                .then("turbot.bases", bases, digit(turbot.bit()), or(terms.cells(first.tip(), second.tip())))
                .then(seeingAll(2));
    }

    private Explanation pivot(Reason.Pivot wing) {
        int[] holders = (terms.premises.known[wing.pivot()] & wing.bit()) != 0
                ? new int[] {wing.pivot(), wing.first(), wing.second()}
                : new int[] {wing.first(), wing.second()};
        return Explanation.of("cell.is", terms.cell(wing.pivot()), anyOf(terms.premises.known[wing.pivot()]))
                .then(forces(wing.first(), wing.bit()))
                .then(forces(wing.second(), wing.bit()))
                .then("so.is", or(terms.cells(holders)), digit(wing.bit()))
                .then(seeingAll(holders.length));
    }

    private Explanation forces(int cell, int bit) {
        return Explanation.of(
                "wing.forces", digit(terms.premises.known[cell] & ~bit), terms.withCandidates(cell), digit(bit));
    }

    private Explanation bridge(Reason.BridgedCells wing) {
        Term bridged = digit(wing.bridgeBit());
        return Explanation.of(
                        "wing.twins",
                        and(terms.cells(wing.first(), wing.second())),
                        anyOf(wing.bridgeBit() | terms.step.struckDigits()))
                .then(terms.fitsOnly(wing.bridge().house(), wing.bridgeBit(), ends(wing.bridge())))
                .then("wing.bridge", bridged, digit(terms.step.struckDigits()))
                .then(seeingAll(2));
    }

    private Explanation colours(Reason.Colours colours) {
        CellSet linked = new CellSet();
        List<Term> pairs = new ArrayList<>();
        for (Grounds.ChainLink link : terms.proof.links) {
            int[] ends = {link.from().cell().index(), link.to().cell().index()};
            linked.addAll(CellSet.of(ends));
            Arrays.sort(ends);
            colours.pairs().stream()
                    .filter(pair -> Arrays.equals(ends(pair), ends))
                    .findFirst()
                    .ifPresent(pair ->
                            pairs.add(Term.name("term.aside", terms.house(pair.house()), or(terms.cells(ends)))));
        }
        Term digit = digit(colours.bit());
        Function<int[], Term> side =
                cells -> and(terms.cells(CellSet.of(cells).and(linked).toArray()));
        return Explanation.of(
                        "colours.pairs", digit, and(pairs.stream().distinct().toList()))
                .then("colours.cases", digit, side.apply(colours.one()), side.apply(colours.other()))
                .then("colours.result", Conclusion.struckCells(terms), digit);
    }

    private Explanation almostLocked(Reason.AlmostLocked sets) {
        int[] both = IntStream.concat(
                        Arrays.stream(sets.first().cells()),
                        Arrays.stream(sets.second().cells()))
                .toArray();
        int[] holders = terms.notes.having(both, terms.step.struckDigits());
        return almostLocked(sets.first())
                .then(almostLocked(sets.second()))
                .then("almost-locked.shared", digit(sets.bit()))
                .then("almost-locked.holders", digit(terms.step.struckDigits()), or(terms.cells(holders)))
                .then(seeingAll(holders.length));
    }

    private Explanation almostLocked(Reason.Naked set) {
        Term cells = and(terms.described(set.cells()));
        return set.cells().length == 1
                ? Explanation.of("cell.is", terms.cell(set.cells()[0]), anyOf(set.digits()))
                : Explanation.of("almost-locked.set", terms.house(set.house()), cells, allOf(set.digits()));
    }

    /** The struck cells see all of the places that have just been named. */
    private Explanation seeingAll(int places) {
        return Explanation.of(
                "so.seeing", Conclusion.struckCells(terms), anyOf(terms.step.struckDigits()), number(places));
    }

    private static int[] ends(Reason.Conjugate pair) {
        return new int[] {pair.base(), pair.tip()};
    }
}
