package dev.ninesix.logic.hex;

import dev.ninesix.logic.Step;
import dev.ninesix.logic.Technique;
import dev.ninesix.model.Cell;
import dev.ninesix.network.hex.HexDomains;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A placement that the notes force.
 *
 * @param hidden whether the number has one place left, rather than the hexagon one number
 */
record Single(int cell, int value, boolean hidden) {

    static @Nullable Single find(Notes notes) {
        HexDomains domains = notes.domains();
        int[] empty = notes.emptyCells();
        for (int cell : empty) {
            if (domains.count(cell) == 1) {
                return new Single(cell, domains.select(cell, 0), false);
            }
        }
        for (int word = 0; word < notes.network().words(); word++) {
            long once = 0;
            long twice = 0;
            for (int cell : empty) {
                twice |= once & domains.word(cell, word);
                once |= domains.word(cell, word);
            }
            if (once != twice) {
                int value = word * 64 + Long.numberOfTrailingZeros(once & ~twice);
                return new Single(notes.places(value)[0], value, true);
            }
        }
        return null;
    }

    Step apply(Notes notes) {
        int number = notes.network().number(value);
        String name = Words.hexagon(cell);
        int[] filled = Arrays.stream(notes.network().neighbours(cell))
                .filter(neighbour -> !hidden && !notes.isEmpty(neighbour))
                .toArray();
        String explanation;
        if (notes.emptyCount() == 1) {
            explanation = number + " is the last number of the pool, so it goes in " + name + ".";
        } else if (hidden) {
            explanation = "Every number must be placed, and " + name + " is the only empty hexagon that can still take "
                    + number + ".";
        } else {
            String beside = filled.length == 0
                    ? ""
                    : ", which is connected to "
                            + Words.numbers(
                                    notes.network(),
                                    Arrays.stream(filled)
                                            .map(notes::valueAt)
                                            .sorted()
                                            .toArray(),
                                    "and")
                            + ",";
            explanation = "Of the numbers left, " + name + beside + " can only take " + number + ".";
        }
        notes.place(cell, value);
        return new Step(
                hidden ? Technique.HIDDEN_SINGLE : Technique.NAKED_SINGLE,
                explanation,
                Cell.listOf(IntStream.concat(IntStream.of(cell), Arrays.stream(filled))
                        .toArray()),
                List.of(notes.entry(cell, value)),
                List.of());
    }
}
