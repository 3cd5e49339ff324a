package dev.ninesix.logic.hex;

import dev.ninesix.model.Budget;
import dev.ninesix.model.Technique;
import dev.ninesix.network.hex.Bits;
import dev.ninesix.network.hex.CliqueCover;
import dev.ninesix.network.hex.HexNetwork;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Numbers that share a digit are never connected, so a group of mutually connected hexagons holds at most one. When their
 * places form just as many groups as there are numbers, every group holds one.
 */
public record CrowdedDigit(int digit) implements Argument {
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
        budget.charge(3 + places.length / 3 + (long) places.length * places.length / 100);
        CliqueCover cover = new CliqueCover(notes.network());
        if (cover.split(places, places.length) != numbers) {
            return false;
        }
        long[] withDigit = notes.network().withDigit(digit);
        boolean changed = false;
        for (int group = 0; group < numbers; group++) {
            int member = cover.member(group, 0);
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
        return IntStream.range(0, cover.split(places, places.length))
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
        return numbersLeft(notes) > 0
                && new CliqueCover(notes.network()).split(places, places.length) < numbersLeft(notes);
    }

    private int[] places(HexNotes notes) {
        long[] withDigit = notes.network().withDigit(digit);
        return Bits.where(notes.emptyCells(), cell -> notes.countAmong(cell, withDigit) > 0);
    }
}
