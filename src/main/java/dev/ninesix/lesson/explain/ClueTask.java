package dev.ninesix.lesson.explain;

import static dev.ninesix.model.Term.allOf;
import static dev.ninesix.model.Term.and;
import static dev.ninesix.model.Term.number;
import static dev.ninesix.model.Term.plus;

import dev.ninesix.logic.clue.Clue;
import dev.ninesix.logic.clue.PairClue;
import dev.ninesix.logic.clue.SetClue;
import dev.ninesix.logic.clue.SumClue;
import dev.ninesix.logic.clue.TableClue;
import dev.ninesix.model.Digits;
import dev.ninesix.model.Message;
import dev.ninesix.model.Term;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Says what a clue asks of its open cells. */
final class ClueTask {
    private static final int MOST_CELLS_LISTED = 5;

    static Explanation of(StepTerms terms, Clue clue) {
        List<Term> cells = terms.described(clue.cells);
        return switch (clue) {
            case PairClue pair -> LinkExplainer.between(terms, pair).then("task.cells", and(cells));
            case SumClue sum ->
                Explanation.of("task.equation", terms.name(clue), equation(terms, sum))
                        .then(rest(terms, sum));
            case SetClue group when terms.open(group.cells).length > 0 -> ofGroup(terms, group);
            case TableClue table ->
                table.demands.size() == 1 && table.demands.getFirst().cells.length == clue.cells.length
                        ? of(terms, table.demands.getFirst())
                        : terms.isBrief
                                ? byRule(terms, clue)
                                : terms.rules(clue).then("task.cells", and(cells));
            default ->
                clue.origin
                        .constraint()
                        .rule(cells, terms.grid)
                        .filter(rule -> !terms.isBrief)
                        .map(Explanation::of)
                        .orElseGet(() -> byRule(terms, clue));
        };
    }

    /** Whether its task names each of its cells, in order. */
    static boolean listsEveryCell(Clue clue) {
        return clue.cells.length <= MOST_CELLS_LISTED && !(clue instanceof TableClue);
    }

    static Term equation(StepTerms terms, SumClue sum) {
        List<Term> cells = terms.described(sum.cells);
        List<Term> others = new ArrayList<>(cells.subList(sum.parts, cells.size()));
        if (sum.total > 0 || others.isEmpty()) {
            others.add(number(sum.total));
        }
        Term right = sum.total < 0 && sum.parts < cells.size()
                ? Term.name("term.minus", plus(others), number(-sum.total))
                : plus(others);
        return Term.name("term.equation", plus(cells.subList(0, sum.parts)), right);
    }

    /** What the placed digits leave for the open cells of a sum, where that is a plain number. */
    static Explanation rest(StepTerms terms, SumClue sum) {
        int[] added = terms.placed(Arrays.copyOf(sum.cells, sum.parts));
        if (added.length == 0 || terms.open(sum.cells).length < 2 || !new FillingLister(terms, sum).isOneSum()) {
            return Explanation.NONE;
        }
        int[] subtracted = terms.placed(Arrays.copyOfRange(sum.cells, sum.parts, sum.cells.length));
        return Explanation.of("task.rest", number(sum.total - total(terms, added) + total(terms, subtracted)));
    }

    private static int total(StepTerms terms, int[] placed) {
        return Arrays.stream(terms.known(placed)).map(Digits::lowest).sum();
    }

    /** A short clue is listed whole. Of a long one, only the cells that matter are. In brief, a clue is only named. */
    private static Explanation byRule(StepTerms terms, Clue clue) {
        if (terms.isBrief) {
            return Explanation.of("task.named", terms.name(clue));
        }
        Message rule = clue.origin.constraint().rule(terms.grid);
        if (listsEveryCell(clue)) {
            String key = rule.arguments().contains(terms.name(clue)) ? "task.cells" : "task.cells-of";
            return Explanation.of(rule).then(key, and(terms.described(clue.cells)), terms.name(clue));
        }
        int[] listed = Arrays.stream(terms.premises.cited ? terms.placed(clue.cells) : terms.relevant(clue.cells))
                .filter(cell -> terms.proof.lacking[cell] != 0)
                .toArray();
        return Explanation.of(rule).thenIf(listed.length != 0, "task.line-has", and(terms.described(listed)));
    }

    private static Explanation ofGroup(StepTerms terms, SetClue group) {
        Term open = and(terms.described(terms.open(group.cells)));
        int placed = terms.placedDigits(group.cells);
        Term name = terms.name(group.origin);
        Term noun = StepTerms.noun(group.origin);
        if (group.runs) {
            return placed == 0
                    ? Explanation.of("task.run", open, noun)
                    : Explanation.of("task.rest-of-run", name, allOf(placed), open, number(group.cells.length));
        }
        if (!group.hasSum()) {
            return Explanation.of("task.differ", and(terms.described(group.cells)), noun);
        }
        Term total = number(Digits.sum(group.sets[0]) - Digits.sum(placed));
        return placed == 0
                ? Explanation.of("task.total", open, noun, total)
                : Explanation.of("task.rest-of-total", name, allOf(placed), open, total);
    }
}
