package dev.ninesix.lesson.explain;

import static dev.ninesix.model.Term.allOf;
import static dev.ninesix.model.Term.and;
import static dev.ninesix.model.Term.digit;
import static dev.ninesix.model.Term.number;
import static dev.ninesix.model.Term.plus;

import dev.ninesix.logic.clue.AlternationClue;
import dev.ninesix.logic.clue.BendClue;
import dev.ninesix.logic.clue.ExchangeClue;
import dev.ninesix.logic.clue.RemainderFinder;
import dev.ninesix.logic.clue.SumClue;
import dev.ninesix.logic.notes.Strike;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Entry;
import dev.ninesix.model.Term;
import dev.ninesix.network.Origin;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Explains the steps on a clue that nobody drew: first how it follows from the rules, and then what it removes. */
record DerivedClueExplainer(StepTerms terms, MissingCandidates missing) {
    Explanation remainder(RemainderFinder.Remainder remainder) {
        boolean whole = remainder.houses().size() == terms.grid.size() && terms.grid.isOneGrid();
        Term count = number(whole ? 1 : remainder.houses().size());
        Term houses = terms.houses(remainder.houses());
        Explanation opening = Explanation.of("totals.houses", houses, number(remainder.housesTotal()), count);
        SumClue sum = remainder.sum();
        int[] outside = Arrays.copyOfRange(sum.cells, sum.parts, sum.cells.length);
        RemainderFinder.Total extra = remainder.extra();
        List<Origin> plain = remainder.clues().subList(0, remainder.clues().size() - (extra == null ? 0 : 1));
        if (!plain.isEmpty()) {
            String key = outside.length > 0
                    ? "totals.sticking-out"
                    : remainder.inside() ? "totals.inside" : "totals.covering";
            Term nouns = and(plain.stream().map(StepTerms::noun).distinct().toList());
            Term total = number(remainder.cagesTotal() - (extra == null ? 0 : extra.total()));
            opening = opening.then(key, nouns, total, count, and(terms.cells(outside)));
        }
        String left = remainder.inside() ? "totals.left-inside" : "totals.left-outside";
        Explanation task = outside.length > 0
                ? Explanation.of("totals.equation", ClueTask.equation(terms, sum))
                : Explanation.of(left, number(sum.total), and(terms.described(sum.cells)), count);
        return opening.then(extra == null ? Explanation.NONE : furtherTotal(extra))
                .then(new ClueExplainer(terms, sum)
                        .explain(task.then(ClueTask.rest(terms, sum)), missing.eachInTurn()));
    }

    private Explanation furtherTotal(RemainderFinder.Total extra) {
        Term total = extra.traded().isEmpty()
                ? number(extra.total())
                : plus(terms.cells(extra.traded().toArray()));
        Term equation =
                Term.name("term.equation", plus(terms.cells(extra.cells().toArray())), total);
        Entry guard = extra.guard();
        return guard == null
                ? Explanation.of("totals.by-clues", terms.name(extra.origin()), equation, number(1))
                : Explanation.of("totals.by-counted-clue", terms.name(extra.origin()), equation, number(guard.value()));
    }

    Explanation alternation(AlternationClue line) {
        int[] known = terms.premises.known;
        Stream<Explanation> anchors = Arrays.stream(terms.relevant(line.cells))
                .mapToObj(cell -> (known[cell] & line.low) == 0 || (known[cell] & line.high) == 0
                        ? side(line, cell, (known[cell] & line.low) == 0 ? line.high : line.low)
                        : Explanation.of("alternation.member", terms.withCandidates(cell)));
        return terms.rule(line.origin)
                .then(
                        isLowAndHigh(line)
                                ? Explanation.of(
                                        "alternation.low-and-high", Term.range(line.low), Term.range(line.high))
                                : Explanation.of("alternation.sets", allOf(line.low), allOf(line.high)))
                .then(missing.eachInTurn())
                .then(Explanation.of(anchors))
                .then(Conclusion.of(terms));
    }

    private Explanation side(AlternationClue line, int cell, int digits) {
        return isLowAndHigh(line)
                ? Explanation.of(digits == line.low ? "alternation.low" : "alternation.high", terms.described(cell))
                : Explanation.of("alternation.side", terms.described(cell), allOf(digits));
    }

    private static boolean isLowAndHigh(AlternationClue line) {
        return line.low < Integer.lowestOneBit(line.high);
    }

    Explanation bend(BendClue bend) {
        int[] ends = {bend.cells[0], bend.cells[2]};
        Explanation task =
                terms.rules(bend).then("bend.task", terms.described(bend.cells[1]), and(terms.described(ends)));
        Strike goal = terms.step.strikes().getFirst();
        if (terms.step.strikes().size() > 1 || goal.cell() != bend.cells[1]) {
            return new ClueExplainer(terms, bend).explain(task, missing.eachInTurn());
        }
        return task.then(Explanation.of(
                        Digits.list(goal.digits()).stream().map(digit -> partners(bend, Digits.mask(digit)))))
                .then(missing.eachInTurn())
                .then(Conclusion.of(terms));
    }

    private Explanation partners(BendClue bend, int bit) {
        int partners = bend.partners(bit, terms.known(bend.cells));
        return Digits.isSingle(partners)
                ? Explanation.of("bend.partners", digit(bit), digit(partners))
                : Explanation.of("bend.partnerless", digit(bit));
    }

    Explanation exchange(ExchangeClue exchange) {
        int[] inside = Arrays.copyOf(exchange.cells, exchange.cells.length / 2);
        int[] outside = Arrays.copyOfRange(exchange.cells, inside.length, exchange.cells.length);
        List<Unit> houses = exchange.houses();
        int count = houses.size() / 2;
        Term lines = terms.houses(houses.subList(0, count));
        return Explanation.of("exchange.houses", lines, terms.houses(houses.subList(count, 2 * count)), number(count))
                .then("exchange.cells", and(terms.described(inside)), and(terms.described(outside)))
                .then(missing.eachInTurn())
                .then(Conclusion.of(terms));
    }
}
