package dev.ninesix.format;

import dev.ninesix.model.Puzzle;
import dev.ninesix.model.constraint.ConstraintKind;
import dev.ninesix.model.constraint.Whisper;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A sudoku's rules in words, for the clues as f-puzzles and SudokuPad draw them. */
final class Ruleset {
    private Ruleset() {}

    static String of(Puzzle puzzle) {
        int size = puzzle.size();
        String houses = puzzle.has(ConstraintKind.JIGSAW) ? "outlined region" : "box";
        Stream<String> clues = Arrays.stream(ConstraintKind.values())
                .filter(puzzle::has)
                // With every dot given and none drawn, non-consecutive adds nothing, and f-puzzles has one flag for
                // both.
                .filter(kind -> kind != ConstraintKind.NON_CONSECUTIVE || !puzzle.has(ConstraintKind.ALL_DOTS_GIVEN))
                .map(kind -> sentence(kind, size));
        return Stream.concat(Stream.of("Place 1 to " + size + " once in every row, column and " + houses + "."), clues)
                .filter(sentence -> !sentence.isEmpty())
                .collect(Collectors.joining("\n"));
    }

    private static String sentence(ConstraintKind kind, int size) {
        return switch (kind) {
            case DIAGONAL -> "No digit repeats on a marked diagonal.";
            case REGION -> "No digit repeats in a shaded region.";
            case ANTI_KNIGHT -> "Cells a chess knight's move apart hold different digits.";
            case ANTI_KING -> "Cells that touch at a corner hold different digits.";
            case NON_CONSECUTIVE -> "Cells that share an edge never hold consecutive digits.";
            case X_MARK -> "Digits joined by an X add up to 10.";
            case V_MARK -> "Digits joined by a V add up to 5.";
            case ALL_XV_GIVEN -> "Every X and V is given: neighbours with no letter add up to neither 10 nor 5.";
            case WHITE_DOT -> "Digits joined by a white dot differ by 1.";
            case BLACK_DOT -> "Of two digits joined by a black dot, one is twice the other.";
            case ALL_DOTS_GIVEN ->
                "Every dot is given: neighbours with no dot are neither consecutive nor in the ratio 1:2.";
            case WHISPER -> "Neighbours on a green line differ by at least " + Whisper.gap(size) + ".";
            case PALINDROME -> "A grey line without a bulb reads the same from both ends.";
            case RENBAN -> "A pink line holds a run of consecutive digits, in any order.";
            case CAGE ->
                "No digit repeats in a cage, and its digits add up to the number in its corner, if it has one.";
            case EVEN -> "A grey square holds an even digit.";
            case ODD -> "A grey disc holds an odd digit.";
            case THERMO -> "Digits rise along a thermometer from its bulb.";
            case ARROW -> "The digits on an arrow add up to the one in its circle, and may repeat.";
            case SANDWICH ->
                "A number outside the grid is the sum of the digits between 1 and " + size + " in its row or column.";
            case JIGSAW, CONNECTOR -> "";
        };
    }
}
