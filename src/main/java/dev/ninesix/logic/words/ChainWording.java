package dev.ninesix.logic.words;

import static dev.ninesix.model.Phrases.allOf;
import static dev.ninesix.model.Phrases.and;
import static dev.ninesix.model.Phrases.anyOf;
import static dev.ninesix.model.Phrases.or;

import dev.ninesix.logic.clue.Clue;
import dev.ninesix.logic.clue.PairClue;
import dev.ninesix.logic.notes.Notes;
import dev.ninesix.logic.notes.Strike;
import dev.ninesix.logic.notes.Unit;
import dev.ninesix.logic.technique.Inference;
import dev.ninesix.logic.technique.Reason;
import dev.ninesix.network.CellSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Words a chain as a supposition that refutes itself, or as cases that agree, with a sentence for each move. */
final class ChainWording {
    private final Words words;
    private final Notes notes;
    private final int target;
    private final int bit;

    ChainWording(Words words) {
        this.words = words;
        notes = words.notes;
        target = words.step.struckCells()[0];
        bit = words.step.struckDigits();
    }

    String tell(Reason.Chain chain) {
        List<List<Inference>> lines = chain.linesAgainst(target);
        String result = words.cell(target) + " cannot be " + allOf(bit);
        if (lines.size() == 1) {
            int[] struck = words.step.struckCells();
            int[] others = Arrays.copyOfRange(struck, 1, struck.length);
            return Words.sentences(
                    refutation(lines.getFirst()) + ", so " + result,
                    others.length == 0 ? "" : "the same chain rules it out of " + and(words.cells(others)));
        }
        List<Inference.Holds> cases = chain.cases();
        List<String> sentences = new ArrayList<>();
        sentences.add(
                chain.house() == null
                        ? words.cell(cases.getFirst().cells()[0]) + " is "
                                + anyOf(cases.stream()
                                        .mapToInt(Inference.Holds::bit)
                                        .sum())
                        : words.fitsOnly(
                                chain.house(),
                                cases.getFirst().bit(),
                                cases.stream().mapToInt(each -> each.cells()[0]).toArray()));
        for (List<Inference> line : lines) {
            List<String> moves = moves(line);
            if (line.getLast() instanceof Inference.Holds) {
                moves.add(words.cell(target) + " is not " + allOf(bit));
            }
            sentences.add("if " + stated((Inference.Holds) line.getFirst()) + ", " + String.join("; then ", moves));
        }
        sentences.add("in each case, " + result);
        return Words.sentences(sentences.toArray(String[]::new));
    }

    private String refutation(List<Inference> line) {
        List<String> moves = moves(line);
        if (line.getLast() instanceof Inference.Holds last && !last.isContradiction()) {
            moves.add(
                    last.bit() != bit
                            ? "a cell holds only one digit"
                            : (last.cells().length == 1 ? words.cell(last.cells()[0]) : "each of those") + " sees "
                                    + words.cell(target));
        }
        String ending = moves.removeLast();
        return "Suppose " + words.cell(target) + " is " + allOf(bit) + "."
                + moves.stream().map(move -> " Then " + move + ".").collect(Collectors.joining())
                + (line.getLast() instanceof Inference.Holds last && !last.isContradiction() ? " But " : " But then ")
                + ending;
    }

    private List<String> moves(List<Inference> line) {
        List<String> moves = new ArrayList<>();
        for (int i = 1; i < line.size(); i++) {
            switch (line.get(i)) {
                case Inference.Barred barred ->
                    moves.add(clue(barred, barred.clue()) + " keeps " + anyOf(barred.digits()) + " out of "
                            + words.cell(barred.cell()) + why(barred));
                case Inference.Unmet unmet -> moves.add(clue(unmet, unmet.clue()) + " cannot be met");
                case Inference.Holds holds -> {
                    int[] cells = losers(holds);
                    int digits = holds.house() == null ? notes.marks[cells[0]] & ~holds.bit() : holds.bit();
                    Inference.Barred barred = line.get(i - 1) instanceof Inference.Barred last
                                    && Arrays.equals(cells, new int[] {last.cell()})
                            ? last
                            : null;
                    boolean justSaid = barred != null && (digits & ~barred.digits()) == 0;
                    if (barred != null
                            && holds.house() == null
                            && holds.bit() != 0
                            && (justSaid || barred.clue() instanceof PairClue)) {
                        moves.removeLast();
                        int left = holds.bit() | (barred.digits() & digits);
                        moves.add(clue(barred, barred.clue()) + " leaves " + words.cell(cells[0]) + " ("
                                + (justSaid ? "" : "now ") + anyOf(left) + ") only " + allOf(holds.bit()));
                    } else {
                        String lost = justSaid
                                ? moves.removeLast()
                                : and(words.cells(cells))
                                        + (cells.length == 1 ? " is not " : " are not ")
                                        + anyOf(digits);
                        moves.add(cells.length == 0 || digits == 0 ? stated(holds) : lost + consequence(holds));
                    }
                }
            }
        }
        return moves;
    }

    /** A pair's rule speaks for itself. Another clue gives its reason, if that is one clause for all the digits. */
    private String why(Inference.Barred barred) {
        Clue clue = barred.clue();
        int[] known = words.proof.optionsAt.get(barred);
        if (known == null || clue instanceof PairClue) {
            return "";
        }
        int[] options = Arrays.stream(clue.cells).map(cell -> known[cell]).toArray();
        return new Suppositions(words, clue, options, List.of(new Strike(barred.cell(), barred.digits())))
                .inOneClause()
                .map(predicate -> " (that " + predicate + ")")
                .orElse("");
    }

    /** The cells that had to lose a candidate for this to follow. */
    private int[] losers(Inference.Holds holds) {
        Unit house = holds.house();
        return house == null
                ? holds.cells()
                : notes.having(house.members.without(CellSet.of(holds.cells())).toArray(), holds.bit());
    }

    private String consequence(Inference.Holds holds) {
        Unit house = holds.house();
        if (house == null) {
            return holds.isContradiction() ? ", which leaves it no digit" : ", so it is " + allOf(holds.bit());
        }
        return holds.isContradiction()
                ? ", which leaves " + words.house(house) + " no place for its " + allOf(holds.bit())
                : ", so the " + allOf(holds.bit()) + " of " + words.house(house) + " is in "
                        + or(words.cells(holds.cells()));
    }

    private String stated(Inference.Holds holds) {
        return or(words.cells(holds.cells())) + " is " + allOf(holds.bit());
    }

    /** With the candidates that the line has just taken from its cells, and those of its cells that matter. */
    private String clue(Inference move, Clue clue) {
        Map<Integer, Integer> lost = new LinkedHashMap<>();
        CellSet given = new CellSet();
        for (Strike need : words.proof.needs.getOrDefault(move, List.of())) {
            if ((notes.marks[need.cell()] & need.digits()) == 0) {
                given.add(need.cell());
            } else {
                lost.merge(need.cell(), need.digits(), Integer::sum);
            }
        }
        Map<Integer, List<String>> losers = new LinkedHashMap<>();
        lost.forEach((cell, digits) ->
                losers.computeIfAbsent(digits, unseen -> new ArrayList<>()).add(words.cell(cell)));
        List<String> losses = new ArrayList<>();
        losers.forEach((digits, cells) ->
                losses.add(and(cells) + (cells.size() == 1 ? " is not " : " are not ") + anyOf(digits)));
        return (losses.isEmpty() ? "" : String.join(", and ", losses) + ", so ")
                + words.name(clue)
                + (given.isEmpty() ? "" : ", with " + and(words.terms(given.toArray())) + ",");
    }
}
