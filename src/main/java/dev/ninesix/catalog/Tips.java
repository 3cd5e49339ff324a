package dev.ninesix.catalog;

import dev.ninesix.model.PuzzleType;
import java.util.List;

/** How to get started on each type, a sentence a tip. */
final class Tips {
    private Tips() {}

    static List<String> of(PuzzleType type) {
        return switch (type) {
            case CLASSIC, CUSTOM ->
                List.of(
                        "Take a digit that is placed often, and look for a box with only one cell left for it.",
                        "In a row, column or box that is nearly full, list the missing digits and see where each can go.",
                        "When a digit's places in a box all lie in one row or column, it leaves the rest of that line.",
                        "Two cells of a row, column or box that are down to the same two digits keep both from its other cells.");
            case DIAGONAL ->
                List.of(
                        "Scan each diagonal as you would a row, for a digit with one place left.",
                        "On a 9x9 the centre cell lies on both diagonals, so its digit appears nowhere else on either.",
                        "When a digit's places in a box all lie on a diagonal, it leaves the rest of that diagonal.");
            case HYPER ->
                List.of(
                        "Scan each window as you would a box, for a digit with one place left.",
                        "A window overlaps four boxes: when a digit's places in one of them all lie inside the window, it leaves the rest of the window.",
                        "Five undrawn groups also hold each digit once, such as the nine cells where rows 1, 5 and 9 cross columns 1, 5 and 9.");
            case ANTI_KNIGHT ->
                List.of(
                        "After placing a digit, cross it out of the cells a knight's move away, of which there are up to eight.",
                        "A knight's move ends in the same box or in one that touches it, so look at the boxes around.",
                        "When a digit has few places left in a box, a cell that is in line with each of them, or a knight's move from it, cannot hold that digit.");
            case ANTI_KING ->
                List.of(
                        "The rule only adds something across the border of a box, so watch the digits that stand on one.",
                        "When a digit must go in one of two cells side by side, the cells just above and below them cannot hold it.",
                        "A digit in the corner of a box can reach into three other boxes.");
            case NON_CONSECUTIVE ->
                List.of(
                        "After placing a digit, cross the one above it and the one below it out of the cells that share an edge with it.",
                        "A cell that is down to two consecutive digits, such as 4 and 5, keeps both out of those cells.",
                        "A cell that is down to two digits with one between them, such as 3 and 5, keeps that one out of those cells.");
            case XV ->
                List.of(
                        "A V is 1 with 4, or 2 with 3.",
                        "On a 9x9 an X is 1 with 9, 2 with 8, 3 with 7 or 4 with 6, so a 5 never has a mark.",
                        "Unmarked edges are clues too: across one, a 3 rules out both 7 and 2.");
            case KROPKI ->
                List.of(
                        "On a 9x9 a black dot is 1 with 2, 2 with 4, 3 with 6 or 4 with 8, so 5, 7 and 9 never have one.",
                        "On a 9x9, three cells in a straight line joined by two black dots hold 1, 2, 4 or 2, 4, 8, in either direction.",
                        "A white dot always joins an even digit and an odd one.",
                        "Edges with no dot are clues too: across one, a 4 rules out 2, 3, 5 and 8.");
            case GERMAN_WHISPERS ->
                List.of(
                        "On a 9x9 a 5 is never on a line, since no digit is far enough from it.",
                        "On a 9x9 a line takes low digits (1 to 4) and high ones (6 to 9) by turns, so one digit settles which cells are which.",
                        "On a 9x9 a 4 can only be next to a 9 on a line, and a 6 next to a 1, so neither fits between two cells that must differ.");
            case PALINDROME ->
                List.of(
                        "Pair the cells from the two ends inward: a digit placed in one goes straight into its twin.",
                        "A digit that one twin cannot take is ruled out of the other, so check the rows, columns and boxes of both.",
                        "The middle cell of a line of odd length has no twin, and the line says nothing about it.");
            case RENBAN ->
                List.of(
                        "One digit limits the rest: in a group of three with a 4, the others lie from 2 to 6.",
                        "Two digits in a group force every digit between them into it as well.",
                        "On a 9x9 a group of five or more cells always holds a 5.");
            case KILLER ->
                List.of(
                        "Start with sums that can be made only one way: in two cells 3 is 1+2 and 4 is 1+3, and in three cells 6 is 1+2+3 and 7 is 1+2+4.",
                        "On a 9x9 the same goes for high sums: in two cells 16 is 7+9 and 17 is 8+9, and in three cells 23 is 6+8+9 and 24 is 7+8+9.",
                        "Every row, column and box adds up to 45 on a 9x9, and to 21 on a 6x6, so taking away the cages inside one gives the sum of the cells left over.");
            case EVEN_ODD ->
                List.of(
                        "When every cell is coloured, even and odd digits never compete for a cell, so solve them as two smaller puzzles.",
                        "On a 9x9 every row, column and box has four even digits and five odd ones, so the even ones have fewer places to try.",
                        "When you look for a digit's place, pass over the cells of the other colour.");
            case THERMO ->
                List.of(
                        "Count from the bulb: the second cell holds at least 2, the third at least 3, and so on.",
                        "Count back from the tip too, since each cell must leave a higher digit for every cell after it.",
                        "A 1 on a thermometer can only be in its bulb, and the highest digit only at its tip.");
            case ARROW ->
                List.of(
                        "Start with long arrows, which need small digits along them and a large one in the circle.",
                        "Three cells of an arrow that must all differ add up to at least 6.",
                        "On an arrow of two or more cells, the circle never holds a 1 and the other cells never hold the highest digit.");
            case SANDWICH ->
                List.of(
                        "Place the 1s and the highest digits first, by working out how many cells each sum can take.",
                        "A sum of 0 puts those two side by side, and a sum of 2, 3 or 4 leaves just that digit between them.",
                        "On a 9x9 a sum of 35 takes every digit from 2 to 8, so the 1 and the 9 stand at the two ends.");
            case JIGSAW ->
                List.of(
                        "Scan each region as you would a box, for a digit with one place left.",
                        "When a digit's places in a region all lie in one row or column, it leaves the rest of that line.",
                        "Compare some rows with the same number of regions: the cells that are only in the rows hold the same digits as the cells that are only in the regions.");
            case SHESTOKU ->
                List.of(
                        "Count how many numbers have each digit: those that share one can never be connected, so find room for the largest such set first.",
                        "Of three hexagons that all touch each other, at most one can hold a number with any given digit.",
                        "Start from the most connected hexagons, and give them the numbers that clash with the fewest others.",
                        "Put awkward numbers, with two common digits, on the shore, where hexagons have few connections.");
        };
    }
}
