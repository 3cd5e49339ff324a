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
import java.util.List;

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
        CellSet beside = new CellSet();
        int partnerless = 0;
        boolean rising = false;
        List<Link> used = new ArrayList<>();
        Relations relations = new Relations(words);
        for (Strike strike : step.ruledOut(notes.topology.allDigits)) {
            int left = strike.digits() & words.premises.known[strike.cell()];
            int alone = 0;
            for (Link link : notes.topology.linksAt()[strike.cell()]) {
                int other = Topology.otherEnd(link, strike.cell());
                if (link.origin().equals(origin)) {
                    rising |= link.implied() && relations.rise(link) > 0;
                    alone |= left & ~Topology.partners(link, other, notes.topology.allDigits);
                }
            }
            for (Link link : notes.topology.linksAt()[strike.cell()]) {
                int other = Topology.otherEnd(link, strike.cell());
                int barred = left & ~Topology.partners(link, other, notes.placed[other]);
                if (link.origin().equals(origin) && words.premises.isPlaced(other) && (barred & ~alone) != 0) {
                    beside.add(other);
                    used.add(link);
                    left &= ~barred;
                }
            }
            partnerless |= left & alone;
        }
        List<String> placed = Arrays.stream(beside.toArray())
                .mapToObj(cell -> words.cell(cell) + " is " + allOf(notes.placed[cell]))
                .toList();
        String rule = (placed.isEmpty() ? "" : and(placed) + ", and ") + relations.rule(origin, used);
        if (rising && (partnerless != 0 || used.size() > 2)) {
            return thus(rule + ", and each cell must leave room for those before and after it");
        }
        return thus(rule + (partnerless == 0 ? "" : ", which leaves no partner for " + anyOf(partnerless)));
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
        String rule = new Relations(words).rule(pair.origin, pair.cells[0], pair.cells[1])
                + (differ ? ", and two that see each other differ" : "");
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
                fillings.needs().orElse("with " + fillings.struck() + ", they would take " + allOf(digits))
                        + ", leaving " + words.cell(cell) + " nothing",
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
                        ? "a " + digit + " in both would block every one of those places"
                        : fillings.holding(cornered.bit(), cornered.places()),
                words.conclusion());
    }

    private String crowded(Reason.Crowded crowded) {
        List<String> rules = Arrays.stream(notes.topology.linksAt()[crowded.cell()])
                .filter(link -> CellSet.of(words.unfilled(words.proof.places))
                        .contains(Topology.otherEnd(link, crowded.cell())))
                .filter(link -> words.proof.restsOn(link.origin()))
                .map(link -> new Relations(words).rule(link.origin(), List.of(link)))
                .distinct()
                .toList();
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
