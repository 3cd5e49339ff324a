package dev.ninesix.lesson.explain;

import static dev.ninesix.model.Term.allOf;
import static dev.ninesix.model.Term.and;
import static dev.ninesix.model.Term.anyOf;
import static dev.ninesix.model.Term.digit;
import static dev.ninesix.model.Term.or;

import dev.ninesix.logic.clue.Clue;
import dev.ninesix.logic.clue.PairClue;
import dev.ninesix.logic.clue.SetClue;
import dev.ninesix.logic.clue.TableClue;
import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.notes.Strike;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.logic.technique.Inference;
import dev.ninesix.logic.technique.Reason;
import dev.ninesix.model.Digits;
import dev.ninesix.model.PartialMessage;
import dev.ninesix.model.Term;
import dev.ninesix.network.CellSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Explains a chain as a supposition that refutes itself, or as cases that agree, with a sentence for each move. */
final class ChainExplainer {
    private final StepTerms terms;
    private final Notes notes;
    private final int target;
    private final int bit;

    /** Whether the last sentence on a clue said more than that one of its cells loses digits. */
    private boolean merged;

    ChainExplainer(StepTerms terms) {
        this.terms = terms;
        notes = terms.notes;
        target = terms.step.struckCells()[0];
        bit = terms.step.struckDigits();
    }

    Explanation explain(Reason.Chain chain) {
        List<List<Inference>> lines = chain.linesAgainst(target);
        if (lines.size() == 1) {
            int[] struck = terms.step.struckCells();
            Term others = and(terms.cells(Arrays.copyOfRange(struck, 1, struck.length)));
            return moves(lines.getFirst())
                    .then(clash(lines.getFirst().getLast()))
                    .then("so.not", terms.cell(target), digit(bit))
                    .thenIf(struck.length > 1, "chain.also", others);
        }
        List<Inference.Holds> cases = chain.cases();
        int[] places = cases.stream().mapToInt(each -> each.cells()[0]).toArray();
        int digits = cases.stream().mapToInt(Inference.Holds::bit).reduce(0, (a, b) -> a | b);
        Explanation opening = chain.house() == null
                ? Explanation.of("cell.is", terms.cell(places[0]), anyOf(digits))
                : terms.fitsOnly(chain.house(), digits, places);
        return opening.then(Explanation.of(lines.stream()
                        .map(line -> moves(line)
                                .then(
                                        line.getLast() instanceof Inference.Holds
                                                ? loss(bit, target)
                                                : Explanation.NONE))))
                .then("chain.each-case", terms.cell(target), digit(bit));
    }

    /** Why the end of a line rules out what it started from, unless it is a contradiction in itself. */
    private Explanation clash(Inference end) {
        if (!(end instanceof Inference.Holds last) || last.isContradiction()) {
            return Explanation.NONE;
        }
        return last.bit() != bit
                ? Explanation.of("chain.one-digit")
                : Explanation.of("chain.sees", and(terms.cells(last.cells())), terms.cell(target));
    }

    private Explanation moves(List<Inference> line) {
        Inference.Holds start = (Inference.Holds) line.getFirst();
        List<Explanation> moves = new ArrayList<>();
        moves.add(Explanation.of("chain.suppose", or(terms.cells(start.cells())), digit(start.bit())));
        for (int i = 1; i < line.size(); i++) {
            List<Inference.Barred> run = barredAlike(line.subList(i, line.size()));
            moves.add(
                    switch (line.get(i)) {
                        case Inference.Barred unused -> barring(run);
                        case Inference.Unmet unmet ->
                            throughClue(List.of(unmet), "chain.unmet").then(subset(unmet));
                        case Inference.Holds holds -> holding(holds, line.get(i - 1), moves);
                    });
            i += Math.max(0, run.size() - 1);
        }
        return Explanation.of(moves.stream())
                .withoutRepeats(message -> message.key().equals("then.not") || message.equals(SumRefuter.DIFFERING));
    }

    /** The first moves, as far as one clue keeps the same digits out of one cell after another, all its own or none. */
    private static List<Inference.Barred> barredAlike(List<Inference> moves) {
        List<Inference.Barred> run = new ArrayList<>();
        while (run.size() < moves.size()
                && moves.get(run.size()) instanceof Inference.Barred next
                && (run.isEmpty()
                        || (next.clue().equals(run.getFirst().clue())
                                && next.digits() == run.getFirst().digits()
                                && next.isOwnCell() == run.getFirst().isOwnCell()))) {
            run.add(next);
        }
        return run;
    }

    private Explanation barring(List<Inference.Barred> run) {
        Inference.Barred first = run.getFirst();
        Term cells =
                and(terms.cells(run.stream().mapToInt(Inference.Barred::cell).toArray()));
        merged = run.size() > 1 || !first.isOwnCell() || isHouse(first.clue());
        return first.isOwnCell()
                ? throughClue(run, "chain.keeps", anyOf(first.digits()), cells)
                        .then(
                                isHouse(first.clue())
                                        ? Explanation.of(
                                                run.stream().map(this::subset).distinct())
                                        : merged ? Explanation.NONE : why(first))
                : throughClue(run, "chain.needs", allOf(first.digits()), cells);
    }

    /** Where the move before it took the cell's other digits, this one takes its place among the moves. */
    private Explanation holding(Inference.Holds holds, Inference before, List<Explanation> moves) {
        Unit house = holds.house();
        int[] losers = house == null
                ? holds.cells()
                : notes.having(house.members.without(CellSet.of(holds.cells())).toArray(), holds.bit());
        int lost = house == null ? notes.marks[losers[0]] & ~holds.bit() : holds.bit();
        Inference.Barred barred =
                before instanceof Inference.Barred last && Arrays.equals(losers, new int[] {last.cell()}) ? last : null;
        boolean justSaid = barred != null && (lost & ~barred.digits()) == 0;
        if (barred != null
                && !merged
                && house == null
                && holds.bit() != 0
                && (justSaid || barred.clue() instanceof PairClue)) {
            moves.removeLast();
            Term left = anyOf(holds.bit() | (barred.digits() & lost));
            Term cell = Term.name(justSaid ? "term.aside" : "term.aside-now", terms.cell(losers[0]), left);
            return throughClue(List.of(barred), "chain.leaves", cell, digit(holds.bit()));
        }
        if (losers.length == 0 || lost == 0) {
            return Explanation.of("then.is", or(terms.cells(holds.cells())), digit(holds.bit()));
        }
        String key = (justSaid ? "chain.so" : "chain.then")
                + (house == null ? ".cell" : ".house")
                + (holds.isContradiction() ? "-empty" : "");
        Term owner = house == null ? terms.cell(losers[0]) : terms.house(house);
        return Explanation.of(
                key, and(terms.cells(losers)), anyOf(lost), allOf(holds.bit()), owner, or(terms.cells(holds.cells())));
    }

    /** A pair's rule speaks for itself. Another clue gives its reason, if that is the same for all the digits. */
    private Explanation why(Inference.Barred barred) {
        Clue clue = barred.clue() instanceof TableClue table ? table.plainest() : barred.clue();
        int[] known = terms.proof.optionsAt.get(barred);
        if (known == null || clue instanceof PairClue) {
            return Explanation.NONE;
        }
        int[] options = Arrays.stream(clue.cells).map(cell -> known[cell]).toArray();
        return new CandidateRefuter(terms, clue, options, List.of(new Strike(barred.cell(), barred.digits())))
                .inBrief(Term.name("term.there", anyOf(barred.digits())))
                .orElse(Explanation.NONE);
    }

    private boolean isHouse(Clue clue) {
        return clue instanceof SetClue && clue.cells.length == notes.topology.size;
    }

    /** A house narrows by some cells with as many digits among them, and fails by some with fewer. The smaller side is told. */
    private Explanation subset(Inference.ThroughClue move) {
        Clue house = move.clue();
        int[] known = terms.proof.optionsAt.get(move);
        if (known == null || !isHouse(house)) {
            return Explanation.NONE;
        }
        int all = notes.topology.allDigits;
        notes.budget().charge(all);
        IntFunction<int[]> cells = some -> Digits.list(some).stream()
                .mapToInt(place -> house.cells[place - 1])
                .toArray();
        IntUnaryOperator held =
                some -> Arrays.stream(cells.apply(some)).reduce(0, (digits, cell) -> digits | known[cell]);
        IntPredicate shows = some -> move instanceof Inference.Barred barred
                ? (some >> house.entryOf(barred.cell()) & 1) == 0
                        && Integer.bitCount(held.applyAsInt(some)) <= Integer.bitCount(some)
                        && (barred.digits() & known[barred.cell()] & ~held.applyAsInt(some)) == 0
                : Integer.bitCount(held.applyAsInt(some)) < Integer.bitCount(some);
        String failing = move.isContradiction() ? "-short" : "";
        ToIntFunction<Integer> told = some -> Math.min(Integer.bitCount(some), Integer.bitCount(all & ~some));
        int found = IntStream.range(1, all)
                .filter(shows)
                .boxed()
                .min(Comparator.comparingInt(told))
                .orElse(0);
        boolean naked = 2 * Integer.bitCount(found) <= house.cells.length;
        Term places = and(terms.cells(cells.apply(naked ? found : all & ~found)));
        Term digits = allOf(naked ? held.applyAsInt(found) : all & ~held.applyAsInt(found));
        return Explanation.NONE.thenIf(
                found != 0, (naked ? "subset.naked" : "subset.hidden") + failing, terms.name(house), places, digits);
    }

    /** The candidates that the line has just taken from the clue's cells, then a sentence about it and the cells that matter. */
    private Explanation throughClue(List<? extends Inference.ThroughClue> run, String key, Term... arguments) {
        Clue clue = run.getFirst().clue();
        List<Strike> needs = run.stream()
                .flatMap(move -> terms.proof.needs.getOrDefault(move, List.of()).stream())
                .toList();
        List<Strike> lost = needs.stream()
                .filter(need -> (notes.marks[need.cell()] & need.digits()) != 0)
                .toList();
        CellSet given = CellSet.of(needs.stream()
                .filter(need -> !lost.contains(need))
                .mapToInt(Strike::cell)
                .toArray());
        Term name = given.isEmpty()
                ? terms.name(clue)
                : Term.name("clue.with", terms.name(clue), and(terms.described(given.toArray())));
        return Explanation.of(StepTerms.cellsByDigits(lost).entrySet().stream()
                        .map(each -> loss(each.getKey(), each.getValue())))
                .then(Explanation.of(new PartialMessage(key, arguments).about(name)));
    }

    private Explanation loss(int digits, int... cells) {
        return Explanation.of("then.not", and(terms.cells(cells)), anyOf(digits));
    }
}
