package dev.ninesix.catalog;

import dev.ninesix.model.PuzzleType;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The rules of each type as a player reads them, a sentence a rule. */
final class RuleTexts {
    private static final String DIGITS = "Fill each cell with a digit from 1 to the size of the grid: 1 to 9 on a 9x9.";
    private static final String HOUSES = "Every row, column and box holds each digit once.";

    private RuleTexts() {}

    static List<String> of(PuzzleType type) {
        return switch (type) {
            case CLASSIC, CUSTOM -> sudoku();
            case DIAGONAL ->
                sudoku("Each of the two tinted diagonals, from corner to corner, also holds each digit once.");
            case HYPER -> sudoku("Each of the four tinted 3x3 windows also holds each digit once.");
            case ANTI_KNIGHT ->
                sudoku("Cells a chess knight's move apart, two along and one across, hold different digits.");
            case ANTI_KING -> sudoku("Cells that touch at a corner hold different digits.");
            case NON_CONSECUTIVE -> sudoku("Digits in cells that share an edge never differ by exactly 1.");
            case XV ->
                sudoku(
                        "Two digits with an X between them add up to 10.",
                        "Two digits with a V between them add up to 5.",
                        "Every X and V is shown, so digits that share an unmarked edge add up to neither 10 nor 5.");
            case KROPKI ->
                sudoku(
                        "Two digits with a white dot between them differ by 1.",
                        "Of two digits with a black dot between them, one is twice the other.",
                        "Every dot is shown, so digits that share an edge with no dot are in neither relation.",
                        "A 1 beside a 2 may have a dot of either colour.");
            case GERMAN_WHISPERS ->
                sudoku(
                        "Digits next to each other along a green line differ by at least half the size of the grid: by 5 or more on a 9x9, and by 3 or more on a 6x6.",
                        "A digit may repeat on a line, where the other rules allow it.");
            case PALINDROME -> sudoku("The digits along a purple line read the same from either end.");
            case RENBAN ->
                sudoku(
                        "The digits in a purple outline are all different, and form a run with no gap, such as 4, 5, 6.",
                        "They may stand in any order.");
            case KILLER ->
                sudoku(
                        "The digits in a dashed cage add up to the small number in its corner.",
                        "No digit repeats within a cage.");
            case EVEN_ODD -> sudoku("A blue cell holds an even digit.", "An amber cell holds an odd digit.");
            case THERMO -> sudoku("Digits rise along a thermometer, from its bulb to its tip, by steps of any size.");
            case ARROW ->
                sudoku(
                        "The digits along an arrow add up to the digit in its circle.",
                        "A digit may repeat on an arrow, where the other rules allow it.");
            case SANDWICH ->
                sudoku(
                        "A number outside a row or column is the sum of the digits that lie between its 1 and its highest digit, which is 9 on a 9x9.",
                        "Those two may come in either order, and are no part of the sum.");
            case JIGSAW ->
                List.of(
                        DIGITS,
                        "Every row, column and outlined region holds each digit once.",
                        "The regions take the place of the usual boxes.");
            case SHESTOKU ->
                List.of(
                        "Put one number from the pool in each hexagon, using every number once.",
                        "Two hexagons are connected when they touch, or when a line joins them.",
                        "Connected numbers never differ by exactly 1, which rules out 7 with 8.",
                        "Connected numbers have no digit in common, which rules out 13 with 31, and 5 with 57.",
                        "The board is checked only when it is full, and any full board that keeps these rules wins.");
        };
    }

    private static List<String> sudoku(String... further) {
        return Stream.concat(Stream.of(DIGITS, HOUSES), Arrays.stream(further)).toList();
    }
}
