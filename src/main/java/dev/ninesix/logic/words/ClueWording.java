package dev.ninesix.logic.words;

import static dev.ninesix.model.Phrases.allOf;
import static dev.ninesix.model.Phrases.and;
import static dev.ninesix.model.Phrases.anyOf;
import static dev.ninesix.model.Phrases.capital;
import static dev.ninesix.model.Phrases.or;

import dev.ninesix.logic.clue.Clue;
import dev.ninesix.logic.clue.Leftovers;
import dev.ninesix.logic.clue.PairClue;
import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.notes.Strike;
import dev.ninesix.logic.notes.Topology;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.logic.technique.Deduction;
import dev.ninesix.logic.technique.Reason;
import dev.ninesix.model.Entry;
import dev.ninesix.network.Demand.Link;
import dev.ninesix.network.Origin;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Words the steps that reason from a variant's clue, always naming the one that the player sees. */
final class ClueWording {
    private final Words words;
    private final Notes notes;
    private final Fillings fillings;
    private final Deduction step;
    private final int[] struckCells;
    private final int struckDigits;

    ClueWording(Words words, Deduction step) {
        this.words = words;
        this.notes = words.notes;
        this.step = step;
        fillings = new Fillings(words);
        struckCells = step.struckCells();
        struckDigits = step.struckDigits();
    }

    Telling tell(Reason.FromClue reason) {
        return switch (reason) {
            case Reason.Restricted marked -> Telling.of(words.demand(marked.origin()) + so(), struckCells);
            case Reason.Partnerless alone -> partnerless(alone.origin());
            case Reason.Repeat repeat -> repeat(repeat.unit());
            case Reason.Beside beside ->
                Telling.of(
                        words.cell(beside.cell()) + " is " + allOf(notes.placed[beside.cell()]) + ", and "
                                + words.demand(beside.origin()) + so(),
                        new int[] {beside.cell()},
                        struckCells);
            case Reason.AtSight sight -> Telling.of(fillings.atSight(sight.clue()) + then(), sight.clue().cells);
            case Reason.Unsupported unsupported -> unsupported(unsupported.clue());
            case Reason.Required required -> required(required);
            case Reason.Leftover leftover -> leftover(leftover.remainder());
            case Reason.Starving starving -> starving(starving.clue(), starving.cell());
            case Reason.Cornered cornered -> cornered(cornered);
            case Reason.Crowded crowded -> crowded(crowded);
        };
    }

    private Telling partnerless(Origin origin) {
        String why = notes.topology.network.links().stream()
                        .anyMatch(link -> link.implied() && link.origin().equals(origin))
                ? ", and each cell must leave room for those before and after it"
                : ", and no digit at all can partner " + anyOf(struckDigits) + (isAlike() ? "" : " on the wrong side");
        return Telling.of(words.demand(origin) + why + then(), struckCells);
    }

    private boolean isAlike() {
        return step.strikes().stream()
                .allMatch(strike -> (notes.marks[strike.cell()] & struckDigits) == strike.digits());
    }

    private Telling repeat(Unit unit) {
        int[] holders = Arrays.stream(unit.cells)
                .filter(cell -> (notes.placed[cell] & struckDigits) != 0)
                .toArray();
        return Telling.of(
                words.preface(unit) + capital(words.house(unit)) + " already has "
                        + and(Arrays.stream(holders).mapToObj(words::entry).toList()) + ", and no digit repeats there"
                        + then(),
                unit.cells);
    }

    private Telling unsupported(Clue clue) {
        if (!(clue instanceof PairClue pair)) {
            return Telling.of(fillings.fromCandidates(clue) + then(), clue.cells);
        }
        List<String> clauses = new ArrayList<>();
        boolean equalWouldDo = false;
        for (Strike strike : step.strikes()) {
            int other = clue.cells[0] + clue.cells[1] - strike.cell();
            equalWouldDo |= pair.pairsWithItself(strike.digits() & notes.options(other));
            clauses.add(words.withCandidates(other) + " has no partner for " + anyOf(strike.digits()) + " in "
                    + words.cell(strike.cell()));
        }
        String differ = equalWouldDo
                ? ", and " + and(words.cells(clue.cells)) + " see each other, so they cannot be equal"
                : "";
        return Telling.of(
                words.demand(clue.origin) + differ + ". " + String.join(", and ", clauses) + then(), clue.cells);
    }

    private Telling required(Reason.Required required) {
        int[] places = required.places();
        int[] open = words.open(required.clue().cells);
        String digits = allOf(required.digits());
        boolean exactly = Integer.bitCount(required.digits()) == places.length;
        String ways = fillings.inAnyOrder(required.clue());
        String holding;
        if (places.length == open.length) {
            holding = (exactly ? ", so they hold " : ", so they must include ") + digits;
        } else {
            holding =
                    ", so they must include " + digits + ", for which the only places are " + and(words.cells(places));
        }
        List<Unit> shared = words.sightlines.housesJoining(places, step);
        String others = shared.isEmpty()
                ? "no cell that sees them all" + words.sightlines.howSeen(places, step) + " can"
                : "no other cell of " + or(shared.stream().map(words::house).toList()) + " can";
        String ending = places.length == open.length
                ? ", and " + others + ": " + words.outcome(step) + "."
                : ". Then " + others + " be " + anyOf(required.digits()) + ": " + words.outcome(step) + ".";
        return Telling.of(ways + holding + ending, required.clue().cells);
    }

    private Telling leftover(Leftovers.Remainder remainder) {
        boolean one = remainder.houses().size() == 1;
        String area = remainder.houses().size() == notes.topology.size
                ? "the whole grid adds"
                : words.houses(remainder.houses()) + (one ? " adds" : " add");
        String them = area.endsWith("s") ? "it" : "them";
        int[] cells = remainder.sum().cells;
        int total = Math.abs(remainder.housesTotal() - remainder.cagesTotal());
        Leftovers.Total extra = remainder.extra();
        List<Origin> plain = remainder.clues().subList(0, remainder.clues().size() - (extra == null ? 0 : 1));
        String opening = area + " up to " + remainder.housesTotal();
        if (!plain.isEmpty()) {
            List<String> nouns = plain.stream()
                    .map(origin -> origin.constraint().kind().wording().noun() + "s")
                    .distinct()
                    .toList();
            opening += ", and the " + and(nouns) + (remainder.inside() ? " wholly inside " : " that cover ") + them
                    + " to " + (remainder.cagesTotal() - (extra == null ? 0 : extra.total()));
        }
        if (extra != null) {
            Entry guard = extra.guard();
            opening += ". By " + words.name(extra.origin()) + (guard == null ? "" : " and its " + guard.value()) + ", "
                    + String.join(" + ", words.cells(extra.cells().toArray())) + " = "
                    + (extra.traded().isEmpty()
                            ? extra.total()
                            : String.join(" + ", words.cells(extra.traded().toArray())));
        }
        opening += ". That leaves " + total + " for " + and(words.cells(cells))
                + (remainder.inside() ? "" : cells.length == 1 ? ", which sticks out" : ", which stick out");
        return Telling.of(opening + fillings.restOf(remainder.sum(), total) + then(), cells);
    }

    private Telling starving(Clue clue, int cell) {
        String cases = step.strikes().stream()
                .map(strike -> words.cell(strike.cell()) + " were " + anyOf(strike.digits()))
                .collect(Collectors.joining(", or if "));
        List<String> seen = Arrays.stream(clue.cells)
                .filter(member -> (notes.marks[member] & notes.marks[cell]) != 0
                        && notes.topology.drawnSight().joins(cell, member))
                .mapToObj(words::withCandidates)
                .toList();
        return Telling.of(
                words.cell(cell) + " can only be " + anyOf(notes.marks[cell]) + ", and it sees " + and(seen) + ". If "
                        + cases + ", " + words.name(clue) + " would put " + allOf(notes.marks[cell])
                        + " in those cells, and leave " + words.cell(cell) + " nothing" + then(),
                clue.cells,
                new int[] {cell});
    }

    private Telling cornered(Reason.Cornered cornered) {
        Clue clue = cornered.clue();
        String digit = allOf(cornered.bit());
        String why = clue instanceof PairClue
                ? ". On " + words.name(clue.origin) + ", " + and(words.cells(clue.cells)) + " hold the same digit, and "
                        + anyOf(struckDigits) + " in both would block every one of those places"
                : ", so " + "one of those cells of " + words.name(clue) + " is " + digit + ". "
                        + capital(fillings.holding(clue, cornered.bit(), cornered.places()));
        return Telling.of(
                words.fitsOnly(cornered.house(), cornered.bit(), cornered.places()) + why + then(),
                clue.cells,
                cornered.places());
    }

    private Telling crowded(Reason.Crowded crowded) {
        Set<String> demands = new LinkedHashSet<>();
        for (Link link : notes.topology.linksAt()[crowded.cell()]) {
            int place = Topology.otherEnd(link, crowded.cell());
            if (Arrays.stream(crowded.places()).anyMatch(cell -> cell == place)
                    && (struckDigits & ~Topology.partners(link, place, crowded.bit())) != 0) {
                demands.add(" " + capital(words.demand(link.origin())) + ".");
            }
        }
        return Telling.of(
                words.fitsOnly(crowded.house(), crowded.bit(), crowded.places()) + "." + String.join("", demands)
                        + " Wherever the " + allOf(crowded.bit()) + " goes, " + words.outcome(step) + ".",
                crowded.places(),
                struckCells);
    }

    /** One rule seldom leaves one digit by itself, so a placement recalls what the cell could still be. */
    private String so() {
        Entry placement = step.placement();
        String outcome = placement == null
                ? words.outcome(step)
                : words.withCandidates(placement.cell().index()) + " is " + placement.value();
        return ", so " + outcome + ".";
    }

    private String then() {
        return ". So " + words.outcome(step) + ".";
    }
}
