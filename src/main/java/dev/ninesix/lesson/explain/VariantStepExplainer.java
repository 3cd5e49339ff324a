package dev.ninesix.lesson.explain;

import static dev.ninesix.model.Term.allOf;
import static dev.ninesix.model.Term.and;
import static dev.ninesix.model.Term.anyOf;
import static dev.ninesix.model.Term.digit;
import static dev.ninesix.model.Term.number;
import static dev.ninesix.model.Term.or;

import dev.ninesix.logic.clue.AlternationClue;
import dev.ninesix.logic.clue.BendClue;
import dev.ninesix.logic.clue.Clue;
import dev.ninesix.logic.clue.CoupleClue;
import dev.ninesix.logic.clue.EnclosureClue;
import dev.ninesix.logic.clue.ExchangeClue;
import dev.ninesix.logic.clue.PairClue;
import dev.ninesix.logic.clue.SumClue;
import dev.ninesix.logic.notes.Strike;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.logic.technique.Reason;
import dev.ninesix.logic.technique.RepeatedDigit;
import dev.ninesix.model.Difficulty;
import dev.ninesix.model.Entry;
import dev.ninesix.model.Message;
import dev.ninesix.model.Term;
import dev.ninesix.network.CellSet;
import dev.ninesix.network.Demand;
import dev.ninesix.network.Origin;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/** Explains the steps that reason from a variant's clue, always naming the one that the player sees. */
record VariantStepExplainer(StepTerms terms, MissingCandidates missing) {
    Explanation explain(Reason.FromClue reason) {
        List<Message> opening = reason.origin() instanceof Origin.Listed listed
                        && terms.step.reason().technique().tier() == Difficulty.EASY
                        && Arrays.stream(terms.proof.lacking).allMatch(lacking -> lacking == 0)
                ? listed.constraint().whyNever(terms.step.eliminations(), terms.grid)
                : List.of();
        if (!opening.isEmpty()) {
            return new Explanation(opening, true).then(Conclusion.of(terms));
        }
        return switch (reason) {
            case Reason.Restricted marked ->
                concluded(terms.rule(marked.restriction().origin()));
            case Reason.Paired paired -> paired(paired.origin());
            case Reason.Repeat repeat -> concluded(repeat(repeat.unit()));
            case Reason.AtSight sight -> unsupported(sight.clue());
            case Reason.Unsupported unsupported -> unsupported(unsupported.clue());
            case Reason.Tallied tallied -> new TallyExplainer(terms, tallied).explain(missing.eachInTurn());
            case Reason.Repeated repeated -> repeated(repeated);
            case Reason.Required required -> required(required);
            case Reason.Leftover leftover -> new DerivedClueExplainer(terms, missing).remainder(leftover.remainder());
            case Reason.EmptiesCell starving -> starving(starving.clue(), starving.cell());
            case Reason.ConfinedToClue cornered -> cornered(cornered);
            case Reason.ConflictsWithPlaces crowded -> crowded(crowded);
        };
    }

    /** What fails, without the cases that show it. */
    Explanation claim(Reason.FromClue reason) {
        Term struck = terms.entries(terms.goals());
        return switch (reason) {
            case Reason.Leftover leftover ->
                Explanation.unproven(
                        "claim.total", terms.houses(leftover.remainder().houses()), struck);
            case Reason.EmptiesCell emptied ->
                Explanation.unproven(
                        "claim.starves",
                        terms.name(emptied.clue()),
                        struck,
                        Term.name("term.digit-of", terms.cell(emptied.cell())));
            case Reason.ConfinedToClue confined ->
                Explanation.unproven(
                        "claim.starves",
                        terms.name(confined.clue()),
                        struck,
                        Term.name("term.place-of", digit(confined.bit()), terms.house(confined.house())));
            case Reason.Required required ->
                Explanation.unproven(
                        "claim.needs",
                        terms.name(required.clue()),
                        allOf(terms.step.struckDigits()),
                        or(terms.cells(terms.unfilled(terms.proof.places))));
            case Reason.Unsupported two
            when two.clue() instanceof CoupleClue couple ->
                Explanation.unproven(
                        "claim.unfillable", and(List.of(terms.name(couple.first), terms.name(couple.second))), struck);
            case Reason.OfOneClue one
            when one.clue() instanceof SumClue sum ->
                ClueTask.of(terms, sum).then(new ClueExplainer(terms, sum).unproven());
            case Reason.OfOneClue one
            when one.clue().houses().isEmpty() ->
                Explanation.unproven("claim.unfillable", terms.name(one.clue()), struck);
            case Reason.Tallied tallied -> new TallyExplainer(terms, tallied).claim();
            default -> new Explanation(reason.technique().description(), false);
        };
    }

    /** One rule seldom leaves one digit by itself, so a placement also says where the cell's others went. */
    private Explanation concluded(Explanation argument) {
        Entry placement = terms.step.placement();
        if (placement == null || terms.premises.known[placement.cell().index()] == terms.notes.topology.allDigits) {
            return argument.then(Conclusion.of(terms));
        }
        int cell = placement.cell().index();
        int[] alone = terms.premises.known.clone();
        alone[cell] = terms.notes.topology.allDigits;
        terms.proof.argument.accept(alone);
        Term barred = anyOf(terms.premises.known[cell] & ~alone[cell]);
        // What the cell lacks anyway may be barred by a digit that this argument has not named.
        int stated = terms.notes.topology.allDigits & (alone[cell] | ~terms.premises.known[cell]);
        Explanation left = argument.then("then.is", terms.cell(cell), anyOf(stated));
        return terms.premises.cited
                ? left.then(missing.eachInTurn()).then(Conclusion.of(terms))
                : argument.then("so.not-but", terms.withCandidates(cell), barred, number(placement.value()));
    }

    private Explanation repeat(Unit unit) {
        List<Term> entries = Arrays.stream(terms.placed(unit.cells))
                .mapToObj(cell -> Term.name("term.the-entry", digit(terms.notes.placed[cell]), terms.cell(cell)))
                .toList();
        return Explanation.of("no-repeat", terms.house(unit), and(entries));
    }

    private Explanation paired(Origin origin) {
        int all = terms.notes.topology.allDigits;
        CellSet beside = new CellSet();
        int partnerless = 0;
        LinkExplainer links = new LinkExplainer(terms, origin);
        for (Strike goal : terms.goals()) {
            int cell = goal.cell();
            int left = goal.digits();
            ToIntFunction<Demand.Link> barred = link -> {
                int other = link.otherEnd(cell);
                return all & ~link.partners(other, terms.premises.isPlaced(other) ? terms.notes.placed[other] : all);
            };
            List<Demand.Link> strongestFirst = new ArrayList<>(links.at(cell));
            strongestFirst.sort(Comparator.comparingInt(link -> -Integer.bitCount(barred.applyAsInt(link))));
            for (Demand.Link link : strongestFirst) {
                int digits = barred.applyAsInt(link);
                if ((left & digits) != 0) {
                    left &= ~digits;
                    boolean explained = links.add(link, cell);
                    if (terms.premises.isPlaced(link.otherEnd(cell))) {
                        beside.add(link.otherEnd(cell));
                    } else if (!explained && link.relation().isSymmetric()) {
                        partnerless |= digits;
                    }
                }
            }
        }
        return concluded(entries(beside.toArray())
                .then(links.explain())
                .then(partnerless == 0 ? Explanation.NONE : Explanation.of("pair.partnerless", anyOf(partnerless))));
    }

    private Explanation entries(int[] placed) {
        return switch (placed.length) {
            case 0 -> Explanation.NONE;
            case 1 -> Explanation.of("cell.is", terms.cell(placed[0]), digit(terms.notes.placed[placed[0]]));
            default ->
                Explanation.of(
                        "cells.hold",
                        and(Arrays.stream(placed)
                                .mapToObj(cell -> terms.entry(terms.notes.placed[cell], cell))
                                .toList()));
        };
    }

    private Explanation unsupported(Clue clue) {
        DerivedClueExplainer derived = new DerivedClueExplainer(terms, missing);
        return switch (clue) {
            case PairClue pair -> pair(pair);
            case EnclosureClue enclosure -> new EnclosureExplainer(terms, enclosure).explain(missing.eachInTurn());
            case AlternationClue line -> derived.alternation(line);
            case BendClue bend -> derived.bend(bend);
            case ExchangeClue exchange -> derived.exchange(exchange);
            case CoupleClue couple -> new CoupleExplainer(terms, couple).explain(missing.eachInTurn());
            default -> new ClueExplainer(terms, clue).explain(ClueTask.of(terms, clue), missing.eachInTurn());
        };
    }

    private Explanation pair(PairClue pair) {
        int[] relevant = terms.relevant(pair.cells);
        int common = terms.premises.known[pair.cells[0]] & terms.premises.known[pair.cells[1]];
        boolean differ = terms.notes.topology.drawnSight().joins(pair.cells[0], pair.cells[1])
                && pair.keepsApart(0, 1, common & terms.step.struckDigits());
        Term both = and(terms.cells(pair.cells));
        Explanation rule = LinkExplainer.between(terms, pair)
                .then(differ ? Explanation.of("pair.differ", both) : Explanation.NONE);
        if (relevant.length == 0 || !terms.premises.cited) {
            return rule.then(Explanation.of(Arrays.stream(relevant)
                            .mapToObj(cell -> Explanation.of("cell.is", terms.cell(cell), terms.candidates(cell)))))
                    .then(Conclusion.of(terms));
        }
        return pair.isEquality()
                ? rule.then("pair.equal", both).then(missing.eachInTurn()).then(Conclusion.of(terms))
                : new ClueExplainer(terms, pair).explain(rule, missing.eachInTurn());
    }

    private Explanation repeated(Reason.Repeated repeated) {
        List<Term> choices =
                RepeatedDigit.choices(repeated, terms.premises.known, terms.notes.topology.drawnSight()).stream()
                        .map(cells -> and(terms.cells(cells)))
                        .toList();
        Term cells = Term.list(Term.Conjunction.OR_ELSE, choices);
        return ClueTask.of(terms, repeated.clue())
                .then(missing.eachInTurn())
                .then("required.repeated", number(repeated.times()), digit(repeated.bit()), cells)
                .then(Conclusion.of(terms));
    }

    private Explanation required(Reason.Required required) {
        int[] places = terms.unfilled(terms.proof.places);
        int digits = required.digits() & terms.step.struckDigits();
        List<Term> shared = terms.proof.houses.stream()
                .filter(house -> house.members.containsAll(CellSet.of(places))
                        && house.members.intersects(CellSet.of(terms.step.struckCells())))
                .map(terms::house)
                .toList();
        String where = terms.proof.joins(places, terms.step.struckCells()) ? "required.in-house" : "required.seen";
        return new ClueExplainer(terms, required.clue())
                .requiring(digits, terms.open(terms.proof.places), missing.eachInTurn())
                .then(where, allOf(digits), or(terms.cells(places)), or(shared))
                .then(Conclusion.of(terms));
    }

    private Explanation starving(Clue clue, int cell) {
        int digits = terms.premises.known[cell];
        int[] seen = Arrays.stream(terms.open(clue.cells))
                .filter(member -> (terms.premises.known[member] & digits) != 0
                        && terms.notes.topology.drawnSight().joins(cell, member))
                .toArray();
        String key = digits == terms.notes.topology.allDigits ? "starved.open-cell" : "starved.cell";
        return ClueTask.of(terms, clue)
                .then(key, terms.cell(cell), anyOf(digits), and(terms.cells(seen)))
                .then(new ClueExplainer(terms, clue)
                        .starving(List.of(new Strike(cell, digits)), Term.name("term.digit-of", terms.cell(cell))))
                .then(Conclusion.of(terms));
    }

    private Explanation cornered(Reason.ConfinedToClue cornered) {
        Clue clue = cornered.clue();
        Term digit = digit(cornered.bit());
        List<Strike> places = Arrays.stream(cornered.places())
                .mapToObj(place -> new Strike(place, cornered.bit()))
                .toList();
        Term lost = Term.name("term.place-of", digit, terms.house(cornered.house()));
        return terms.fitsOnly(cornered.house(), cornered.bit(), cornered.places())
                .then(ClueTask.of(terms, clue))
                .then(
                        clue instanceof PairClue
                                ? Explanation.of("starved.by-both", digit)
                                : new ClueExplainer(terms, clue).cornering(places, lost))
                .then(Conclusion.of(terms));
    }

    private Explanation crowded(Reason.ConflictsWithPlaces crowded) {
        int[] places = terms.unfilled(terms.proof.places);
        Map<Origin, LinkExplainer> links = new LinkedHashMap<>();
        Arrays.stream(terms.notes.topology.linksAt()[crowded.cell()])
                .filter(link -> CellSet.of(places).contains(link.otherEnd(crowded.cell())))
                .filter(link -> terms.proof.restsOn(link.origin()))
                .forEach(link -> links.computeIfAbsent(link.origin(), origin -> new LinkExplainer(terms, origin))
                        .add(link, link.otherEnd(crowded.cell())));
        Explanation wherever = Explanation.of(
                        links.values().stream().map(LinkExplainer::explain).distinct())
                .then(
                        "starved.wherever",
                        digit(crowded.bit()),
                        terms.cell(crowded.cell()),
                        anyOf(terms.step.struckDigits()));
        if (terms.step.placement() == null) {
            return missing.confining(crowded.house(), crowded.bit(), places, false)
                    .then(wherever);
        }
        return Explanation.of(
                        "house.must-be", terms.house(crowded.house()), digit(crowded.bit()), or(terms.cells(places)))
                .then(wherever)
                .then(missing.eachInTurn())
                .then(Conclusion.of(terms));
    }
}
