package dev.ninesix.shestoku;

import dev.ninesix.model.Budget;
import dev.ninesix.model.SeededRandom;
import org.jspecify.annotations.Nullable;

/**
 * The player by whom a Shestoku is graded, who counts digits and never takes a number back. They place what is forced.
 * Otherwise they take the number with the fewest partners left, which is one with a crowded digit, and put it where it
 * rules out the fewest candidates. Luck only breaks their ties.
 */
public final class CountingPlayer {
    private static final int OPERATIONS_PER_STEP = 12;

    private CountingPlayer() {}

    /** The full board that this try ends in, or null when it meets a dead end. */
    public static @Nullable HexNotes play(HexNotes start, long seed, Budget budget) {
        HexNotes notes = start.copy();
        SeededRandom random = new SeededRandom(seed);
        while (notes.emptyCount() > 0) {
            budget.charge(1 + notes.emptyCount() * notes.network().words() / OPERATIONS_PER_STEP);
            Single single = Single.find(notes);
            if (single == null) {
                int value = mostAwkward(notes, random);
                notes.place(cheapestPlace(notes, value, random), value);
            } else if (single.isDeadEnd()) {
                return null;
            } else {
                notes.place(single.cell(), single.value());
            }
        }
        return notes;
    }

    /** How many candidates the hexagon's neighbours lose if it takes the value. */
    public static int cost(HexNotes notes, int cell, int value) {
        int cost = 0;
        for (int neighbour : notes.network().neighbours(cell)) {
            if (notes.isEmpty(neighbour)) {
                cost += notes.countAmong(neighbour, notes.network().clashes(value));
            }
        }
        return cost;
    }

    private static int mostAwkward(HexNotes notes, SeededRandom random) {
        Least least = new Least(random);
        for (int word = 0; word < notes.network().words(); word++) {
            for (long rest = notes.unplacedWord(word); rest != 0; rest &= rest - 1) {
                int value = Bits.lowest(word, rest);
                least.offer(value, notes.partnersLeft(value));
            }
        }
        return least.item;
    }

    private static int cheapestPlace(HexNotes notes, int value, SeededRandom random) {
        Least least = new Least(random);
        for (int i = 0; i < notes.emptyCount(); i++) {
            int cell = notes.emptyCell(i);
            if (notes.has(cell, value)) {
                least.offer(cell, cost(notes, cell, value));
            }
        }
        return least.item;
    }

    /** Keeps the item with the least score, and gives tied items equal chances. */
    private static final class Least {
        private final SeededRandom random;
        private int item;
        private int score = Integer.MAX_VALUE;
        private int ties;

        Least(SeededRandom random) {
            this.random = random;
        }

        void offer(int other, int otherScore) {
            if (otherScore < score) {
                item = other;
                score = otherScore;
                ties = 1;
            } else if (otherScore == score && random.below(++ties) == 0) {
                item = other;
            }
        }
    }
}
