package dev.ninesix.logic.words;

import static dev.ninesix.logic.words.Words.sentences;
import static dev.ninesix.model.Phrases.allOf;
import static dev.ninesix.model.Phrases.and;

import dev.ninesix.logic.clue.AlternationClue;
import dev.ninesix.logic.clue.BendClue;
import dev.ninesix.logic.clue.ExchangeClue;
import dev.ninesix.logic.clue.Extremes;
import dev.ninesix.logic.clue.Leftovers;
import dev.ninesix.logic.clue.SumClue;
import dev.ninesix.logic.clue.TotalsClue;
import dev.ninesix.logic.notes.Strike;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Entry;
import dev.ninesix.model.Phrases;
import dev.ninesix.network.Origin;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Words the steps on a clue that nobody drew: first how it follows from the rules, and then what it removes. */
final class DerivedWording {
    private final Words words;
    private final Absences absences;

    DerivedWording(Words words, Absences absences) {
        this.words = words;
        this.absences = absences;
    }

    String remainder(Leftovers.Remainder remainder) {
        boolean whole = remainder.houses().size() == words.notes.topology.size;
        boolean one = whole || remainder.houses().size() == 1;
        String them = one ? "it" : "them";
        String opening = (whole ? "the whole grid" : words.houses(remainder.houses())) + (one ? " adds" : " add")
                + " up to " + remainder.housesTotal();
        SumClue sum = remainder.sum();
        int[] outside = Arrays.copyOfRange(sum.cells, sum.parts, sum.cells.length);
        Leftovers.Total extra = remainder.extra();
        List<Origin> plain = remainder.clues().subList(0, remainder.clues().size() - (extra == null ? 0 : 1));
        if (!plain.isEmpty()) {
            List<String> nouns = plain.stream()
                    .map(origin -> Phrases.plural(Words.noun(origin)))
                    .distinct()
                    .toList();
            String which = outside.length > 0
                    ? " inside " + them + " or sticking out at " + and(words.cells(outside))
                    : (remainder.inside() ? " wholly inside " : " that cover ") + them;
            opening += ", and the " + and(nouns) + which + " to "
                    + (remainder.cagesTotal() - (extra == null ? 0 : extra.total()));
        }
        if (extra != null) {
            Entry guard = extra.guard();
            opening += ". By " + words.name(extra.origin()) + (guard == null ? "" : " and its " + guard.value()) + ", "
                    + plus(words.cells(extra.cells().toArray())) + " = "
                    + (extra.traded().isEmpty()
                            ? extra.total()
                            : plus(words.cells(extra.traded().toArray())));
        }
        Fillings fillings = new Fillings(words, sum);
        String task = outside.length > 0
                ? "so " + fillings.equation(sum)
                : "that leaves " + sum.total + " for " + and(words.terms(sum.cells))
                        + (remainder.inside() ? "" : one ? " outside it" : " outside them") + fillings.rest(sum);
        return sentences(opening, fillings.explain(task, absences.eachInTurn()));
    }

    String alternation(AlternationClue line) {
        int[] known = words.premises.known;
        List<String> anchors = Arrays.stream(words.relevant(line.cells))
                .mapToObj(cell -> (known[cell] & line.low) == 0 || (known[cell] & line.high) == 0
                        ? words.term(cell) + " is " + side(line, (known[cell] & line.low) == 0 ? line.high : line.low)
                        : words.withCandidates(cell) + " is on it")
                .toList();
        String sides = line.low < Integer.lowestOneBit(line.high)
                ? "low (" + Phrases.range(line.low) + ") and high (" + Phrases.range(line.high) + ")"
                : side(line, line.low) + " and " + side(line, line.high);
        return sentences(
                words.demand(line.origin) + ", so it alternates between " + sides,
                absences.eachInTurn(),
                and(anchors),
                words.conclusion());
    }

    private static String side(AlternationClue line, int digits) {
        if (line.low < Integer.lowestOneBit(line.high)) {
            return digits == line.low ? "low" : "high";
        }
        return "one of " + allOf(digits);
    }

    String bend(BendClue bend) {
        int[] ends = {bend.cells[0], bend.cells[2]};
        String task = sentences(
                words.demand(bend.origin),
                words.term(bend.cells[1]) + " lies between " + and(words.terms(ends))
                        + ", which see each other, so it needs two different partners");
        Strike goal = words.step.strikes().getFirst();
        if (words.step.strikes().size() > 1 || goal.cell() != bend.cells[1]) {
            return new Fillings(words, bend).explain(task, absences.eachInTurn());
        }
        List<String> partners = Digits.list(goal.digits()).stream()
                .map(digit -> digit + " goes only with " + allOf(bend.partners(digit)))
                .toList();
        return sentences(task, String.join("; ", partners), absences.eachInTurn(), words.conclusion());
    }

    String exchange(ExchangeClue exchange) {
        int[] inside = Arrays.copyOf(exchange.cells, exchange.cells.length / 2);
        int[] outside = Arrays.copyOfRange(exchange.cells, inside.length, exchange.cells.length);
        List<Unit> houses = exchange.houses();
        int count = houses.size() / 2;
        return sentences(
                words.houses(houses.subList(0, count)) + (count == 1 ? " holds" : " hold") + " the same digits as "
                        + words.houses(houses.subList(count, 2 * count)),
                "leave out the cells that they share, and " + and(words.terms(inside)) + " must hold the same as "
                        + and(words.terms(outside)),
                absences.eachInTurn(),
                words.conclusion());
    }

    String totals(TotalsClue totals) {
        List<String> added = new ArrayList<>();
        List<String> taken = new ArrayList<>();
        for (int i = 0; i < totals.cells.length; i++) {
            int times = Math.abs(totals.weights[i]);
            (totals.weights[i] > 0 ? added : taken)
                    .add((times == 1 ? "" : times + " times ") + words.term(totals.cells[i]));
        }
        if (totals.total != 0) {
            (totals.total > 0 ? taken : added).add(Integer.toString(Math.abs(totals.total)));
        }
        int[] sharing = Arrays.copyOf(totals.cells, totals.sharing);
        int[] options =
                Arrays.stream(sharing).map(cell -> words.premises.known[cell]).toArray();
        return sentences(
                "by " + words.names(totals.origins()) + (totals.origins().size() > 1 ? " together, " : ", ")
                        + plus(added) + " = " + plus(taken),
                absences.eachInTurn(),
                and(words.cells(sharing)) + " all lie "
                        + words.within(totals.houses().getFirst()) + ", so they differ and add up to between "
                        + Extremes.least(options, options.length) + " and " + Extremes.most(options, options.length),
                words.conclusion());
    }

    private static String plus(List<String> terms) {
        return terms.isEmpty() ? "0" : String.join(" + ", terms);
    }
}
