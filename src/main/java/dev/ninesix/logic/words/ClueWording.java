package dev.ninesix.logic.words;

import static dev.ninesix.logic.words.Words.sentences;
import static dev.ninesix.model.Phrases.allOf;
import static dev.ninesix.model.Phrases.and;
import static dev.ninesix.model.Phrases.anyOf;
import static dev.ninesix.model.Phrases.or;

import dev.ninesix.logic.clue.AlternationClue;
import dev.ninesix.logic.clue.BendClue;
import dev.ninesix.logic.clue.Clue;
import dev.ninesix.logic.clue.EnclosureClue;
import dev.ninesix.logic.clue.ExchangeClue;
import dev.ninesix.logic.clue.PairClue;
import dev.ninesix.logic.clue.TotalsClue;
import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.notes.Strike;
import dev.ninesix.logic.notes.Topology;
import dev.ninesix.logic.technique.Deduction;
import dev.ninesix.logic.technique.Reason;
import dev.ninesix.model.Entry;
import dev.ninesix.network.CellSet;
import dev.ninesix.network.Demand.Link;
import dev.ninesix.network.Origin;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/** Words the steps that reason from a variant's clue, always naming the one that the player sees. */
final class ClueWording {
    private final Words words;
    private final Absences absences;
    private final Notes notes;
    private final Deduction step;

    ClueWording(Words words, Absences absences) {
        this.words = words;
        this.absences = absences;
        notes = words.notes;
        step = words.step;
    }

    String tell(Reason.FromClue reason) {
        return switch (reason) {
            case Reason.Restricted marked ->
                thus(words.demand(marked.restriction().origin()));
            case Reason.Paired paired -> paired(paired.origin());
            case Reason.Repeat repeat ->
                thus(words.house(repeat.unit()) + " already has "
                        + and(Arrays.stream(words.placed(repeat.unit().cells))
                                .mapToObj(words::entry)
                                .toList()) + ", and no digit repeats there");
            case Reason.AtSight sight -> unsupported(sight.clue());
            case Reason.Unsupported unsupported -> unsupported(unsupported.clue());
            case Reason.Required required -> required(required);
            case Reason.Leftover leftover -> new DerivedWording(words, absences).remainder(leftover.remainder());
            case Reason.Starving starving -> starving(starving.clue(), starving.cell());
            case Reason.Cornered cornered -> cornered(cornered);
            case Reason.Crowded crowded -> crowded(crowded);
        };
    }

    /** One rule seldom leaves one digit by itself, so a placement also says where the cell's others went. */
    private String thus(String argument) {
        Entry placement = step.placement();
        if (placement == null || words.premises.known[placement.cell().index()] == notes.topology.allDigits) {
            return sentences(argument, words.conclusion());
        }
        int cell = placement.cell().index();
        int[] alone = words.premises.known.clone();
        alone[cell] = notes.topology.allDigits;
        words.proof.argument.accept(alone);
        int barred = words.premises.known[cell] & ~alone[cell];
        return words.premises.cited
                ? sentences(
                        argument,
                        "then " + words.cell(cell) + " is " + anyOf(alone[cell]),
                        absences.eachInTurn(),
                        words.conclusion())
                : sentences(
                        argument,
                        "so " + words.withCandidates(cell) + " cannot be " + anyOf(barred) + ", and is "
                                + placement.value());
    }

    private String paired(Origin origin) {
        int all = notes.topology.allDigits;
        CellSet beside = new CellSet();
        int partnerless = 0;
        Relations relations = new Relations(words, origin);
        for (Strike goal : words.goals()) {
            int cell = goal.cell();
            int left = goal.digits();
            ToIntFunction<Link> barred = link -> {
                int other = Topology.otherEnd(link, cell);
                return all
                        & ~Topology.partners(link, other, words.premises.isPlaced(other) ? notes.placed[other] : all);
            };
            List<Link> links = new ArrayList<>(relations.linksAt(cell));
            links.sort(Comparator.comparingInt(link -> -Integer.bitCount(barred.applyAsInt(link))));
            for (Link link : links) {
                int digits = barred.applyAsInt(link);
                if ((left & digits) != 0) {
                    left &= ~digits;
                    boolean worded = relations.add(link, cell);
                    if (words.premises.isPlaced(Topology.otherEnd(link, cell))) {
                        beside.add(Topology.otherEnd(link, cell));
                    } else if (!worded && link.relation().isSymmetric()) {
                        partnerless |= digits;
                    }
                }
            }
        }
        List<String> placed = Arrays.stream(beside.toArray())
                .mapToObj(cell -> words.cell(cell) + " is " + allOf(notes.placed[cell]))
                .toList();
        return thus((placed.isEmpty() ? "" : and(placed) + ", and ")
                + relations.rule()
                + (partnerless == 0 ? "" : ", which leaves no partner for " + anyOf(partnerless)));
    }

    private String unsupported(Clue clue) {
        DerivedWording derived = new DerivedWording(words, absences);
        return switch (clue) {
            case PairClue pair -> pair(pair);
            case EnclosureClue enclosure -> new EnclosureWording(words, enclosure).tell(absences.eachInTurn());
            case AlternationClue line -> derived.alternation(line);
            case BendClue bend -> derived.bend(bend);
            case ExchangeClue exchange -> derived.exchange(exchange);
            case TotalsClue totals -> derived.totals(totals);
            default -> {
                Fillings fillings = new Fillings(words, clue);
                yield fillings.explain(fillings.task(), absences.eachInTurn());
            }
        };
    }

    private String pair(PairClue pair) {
        int[] relevant = words.relevant(pair.cells);
        int lacking = Arrays.stream(pair.cells)
                .map(cell -> words.premises.known[cell])
                .reduce(-1, (a, b) -> a & b);
        boolean differ = notes.topology.drawnSight().joins(pair.cells[0], pair.cells[1])
                && pair.keepsApart(0, 1, lacking & step.struckDigits());
        String rule = Relations.between(words, pair.origin, pair.cells[1], pair.cells[0])
                + (differ ? ". " + and(words.cells(pair.cells)) + " see each other, so they cannot be equal" : "");
        if (relevant.length == 0) {
            return sentences(rule, words.conclusion());
        }
        if (!words.premises.cited) {
            return sentences(
                    rule, and(Arrays.stream(relevant).mapToObj(words::clause).toList()), words.conclusion());
        }
        return pair.isEquality(notes.topology.size)
                ? sentences(
                        rule + ", so " + and(words.cells(pair.cells)) + " are equal",
                        absences.eachInTurn(),
                        words.conclusion())
                : new Fillings(words, pair).explain(rule, absences.eachInTurn());
    }

    private String required(Reason.Required required) {
        int[] places = words.unfilled(words.proof.places);
        Fillings fillings = new Fillings(words, required.clue());
        int digits = required.digits() & step.struckDigits();
        boolean everywhere = places.length == words.unfilled(required.clue().cells).length;
        List<String> shared = words.proof.houses.stream()
                .filter(house -> house.members.containsAll(CellSet.of(places))
                        && house.members.intersects(CellSet.of(step.struckCells())))
                .map(words::house)
                .toList();
        boolean within = words.proof.joins(places, step.struckCells());
        return sentences(
                fillings.requiring(digits, words.open(words.proof.places), absences.eachInTurn()),
                "so "
                        + (everywhere
                                ? "they include " + allOf(digits)
                                : allOf(digits) + " must be in " + or(words.cells(places)))
                        + ", and no " + (within ? "other cell of " + or(shared) : "cell that sees them all") + " can: "
                        + words.outcome());
    }

    private String starving(Clue clue, int cell) {
        Fillings fillings = new Fillings(words, clue);
        int digits = words.premises.known[cell];
        int[] seen = Arrays.stream(words.open(clue.cells))
                .filter(member -> (words.premises.known[member] & digits) != 0
                        && notes.topology.drawnSight().joins(cell, member))
                .toArray();
        return sentences(
                fillings.task(),
                words.cell(cell) + " can only be " + anyOf(digits) + ", and sees " + and(words.cells(seen)),
                fillings.harming("leaving " + words.cell(cell) + " nothing", List.of(new Strike(cell, digits))),
                words.conclusion());
    }

    private String cornered(Reason.Cornered cornered) {
        Clue clue = cornered.clue();
        String places = words.fitsOnly(cornered.house(), cornered.bit(), cornered.places());
        Fillings fillings = new Fillings(words, clue);
        String digit = allOf(cornered.bit());
        return sentences(
                places,
                fillings.task(),
                clue instanceof PairClue
                        ? digit + " in both would block every one of those places"
                        : fillings.harming(
                                "leaving " + words.house(cornered.house()) + " no place for its " + digit,
                                Arrays.stream(cornered.places())
                                        .mapToObj(place -> new Strike(place, cornered.bit()))
                                        .toList()),
                words.conclusion());
    }

    private String crowded(Reason.Crowded crowded) {
        Map<Origin, Relations> relations = new LinkedHashMap<>();
        Arrays.stream(notes.topology.linksAt()[crowded.cell()])
                .filter(link -> CellSet.of(words.unfilled(words.proof.places))
                        .contains(Topology.otherEnd(link, crowded.cell())))
                .filter(link -> words.proof.restsOn(link.origin()))
                .forEach(link -> relations
                        .computeIfAbsent(link.origin(), origin -> new Relations(words, origin))
                        .add(link, Topology.otherEnd(link, crowded.cell())));
        List<String> rules =
                relations.values().stream().map(Relations::rule).distinct().toList();
        Entry placement = step.placement();
        String places = words.mustBe(crowded.house(), crowded.bit(), words.unfilled(words.proof.places));
        String wherever = "wherever the " + allOf(crowded.bit()) + " goes, " + words.cell(crowded.cell())
                + " cannot be " + anyOf(step.struckDigits());
        return placement == null
                ? sentences(places + absences.ofDigit(crowded.bit()), sentences(rules.toArray(String[]::new)), wherever)
                : sentences(
                        places,
                        sentences(rules.toArray(String[]::new)),
                        wherever,
                        absences.eachInTurn(),
                        words.conclusion());
    }
}
