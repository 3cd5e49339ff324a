package dev.ninesix.shestoku;

import dev.ninesix.model.Budget;
import dev.ninesix.model.Technique;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Numbers that share a digit are never connected, so a group of mutually connected hexagons holds at most one. When their
 * places form just as many groups as there are numbers, every group holds one. With fewer groups there is no solution, which it
 * shows by leaving a hexagon no candidate.
 */
public record CrowdedDigit(int digit) implements Argument {
    /** One place in three is free of the others on any board without connectors, so more places leave room to spare. */
    private static final int PLACES_PER_NUMBER = 3;

    @Override
    public Technique technique() {
        return Technique.CROWDED_DIGIT;
    }

    @Override
    public boolean apply(HexNotes notes, Budget budget) {
        int numbers = numbersLeft(notes);
        if (numbers < 2) {
            return false;
        }
        int[] places = places(notes);
        budget.charge(1 + notes.emptyCount() / 12);
        if (places.length > PLACES_PER_NUMBER * numbers) {
            return false;
        }
        budget.charge(1 + places.length / 3 + (long) places.length * numbers / 50);
        CliqueCover cover = new CliqueCover(notes.network());
        int groups = cover.split(places);
        if (groups != numbers) {
            return groups < numbers
                    && notes.removeAll(
                            notes.emptyCell(0), Bits.full(notes.network().size()));
        }
        long[] withDigit = notes.network().withDigit(digit);
        boolean changed = false;
        for (int group = 0; group < numbers; group++) {
            int member = cover.first(group);
            if (cover.size(group) == 1) {
                changed |= notes.keep(member, withDigit);
            }
            for (int cell : notes.network().neighbours(member)) {
                changed |= cover.seesAll(cell, group) && notes.removeAll(cell, withDigit);
            }
        }
        return changed;
    }

    public int numbersLeft(HexNotes notes) {
        return notes.unplacedAmong(notes.network().withDigit(digit));
    }

    /** The groups of mutually connected hexagons that could take a number with the digit. No more such numbers fit. */
    public int[][] groups(HexNotes notes) {
        int[] places = places(notes);
        CliqueCover cover = new CliqueCover(notes.network());
        return IntStream.range(0, cover.split(places))
                .mapToObj(cover::members)
                .sorted(Arrays::compare)
                .toArray(int[][]::new);
    }

    /** Whether the numbers with some digit are seen to outnumber the room for them. */
    public static boolean anyOverflows(HexNotes notes) {
        return IntStream.range(0, HexNetwork.DIGITS).anyMatch(digit -> new CrowdedDigit(digit).overflows(notes));
    }

    public boolean overflows(HexNotes notes) {
        int[] places = places(notes);
        return numbersLeft(notes) > 0 && new CliqueCover(notes.network()).split(places) < numbersLeft(notes);
    }

    private int[] places(HexNotes notes) {
        long[] withDigit = notes.network().withDigit(digit);
        return Bits.where(notes.emptyCells(), cell -> notes.countAmong(cell, withDigit) > 0);
    }
}
