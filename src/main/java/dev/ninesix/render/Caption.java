package dev.ninesix.render;

import dev.ninesix.model.HexBoard;
import dev.ninesix.model.Puzzle;
import dev.ninesix.model.constraint.Whisper;
import java.util.ArrayList;
import java.util.List;

/** States the rules that draw nothing, and those whose look differs from book to book. */
final class Caption {
    private Caption() {}

    static List<String> of(Puzzle puzzle, Theme theme) {
        if (puzzle.geometry() instanceof HexBoard) {
            return List.of("Hexagons that touch or are joined by a line never differ by 1 and never share a digit.");
        }
        Clues clues = new Clues(puzzle);
        boolean print = theme == Theme.PRINT;
        List<String> sentences = new ArrayList<>();
        clues.unseen.forEach(rule -> sentences.add(sentence(rule.demand(puzzle.size()))));
        if (!clues.whispers.isEmpty()) {
            sentences.add("Neighbours on a " + (print ? "solid grey" : "green") + " line"
                    + (print && !clues.thermos.isEmpty() ? " with no bulb" : "") + " differ by at least "
                    + Whisper.gap(puzzle.size()) + ".");
        }
        if (!clues.palindromes.isEmpty()) {
            sentences.add("A " + (print ? "hollow" : "purple") + " line reads the same from both ends.");
        }
        if (!clues.renbans.isEmpty()) {
            sentences.add("A " + (print ? "rounded" : "purple")
                    + " outline holds a run of consecutive digits, in any order.");
        }
        if (!clues.parities.isEmpty()) {
            sentences.add(parity(print, clues.marksEveryParity()));
            if (!clues.regions.isEmpty()) {
                sentences.add("No digit repeats inside a dotted outline.");
            }
        }
        return sentences;
    }

    private static String parity(boolean print, boolean everyCell) {
        if (!print) {
            return "Blue marks an even digit, and amber an odd one.";
        }
        return "A grey square marks an even digit"
                + (everyCell ? "; all other digits are odd." : ", and a grey disc an odd one.");
    }

    private static String sentence(String clause) {
        return Character.toUpperCase(clause.charAt(0)) + clause.substring(1) + ".";
    }
}
