package dev.ninesix.network;

import dev.ninesix.model.Digits;
import dev.ninesix.model.PartialMessage;
import java.util.Arrays;
import java.util.Optional;

/** A rule on some cells that can say which of their options it supports. Entry i of an array belongs to its cell i. */
@FunctionalInterface
public interface Filter {
    /**
     * Strikes options that no way to keep the rule uses, and returns about how many tests that took. It is exact once each cell
     * has one option. When it finds no way, every entry becomes 0.
     */
    int narrow(int[] options);

    /** The fewest times that it is known to need the digit, whatever the options. */
    default int fewest(int digit) {
        return 0;
    }

    /** See {@link Automaton#whyNot}. */
    default Optional<PartialMessage> whyNot(int[] options) {
        return Optional.empty();
    }

    /** The digits that it does not tell from this one in one of its cells, as far as it knows. Both are masks. */
    default int alike(int entry, int digit) {
        return digit;
    }

    /** The digits that it is known to need within the options that it last narrowed, if it found a way. */
    default int needed() {
        return 0;
    }

    /** The digits of one of its cells, sorted into those that are alike. */
    default int[] classes(int entry, int size) {
        int[] classes = new int[size];
        int count = 0;
        for (int rest = Digits.all(size); rest != 0; rest &= ~classes[count++]) {
            classes[count] = alike(entry, rest & -rest) & rest;
        }
        return Arrays.copyOf(classes, count);
    }
}
