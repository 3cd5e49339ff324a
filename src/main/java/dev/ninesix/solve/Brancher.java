package dev.ninesix.solve;

import dev.ninesix.model.SeededRandom;
import java.util.List;

/**
 * Picks the next guess. The choices are the digits of a cell, or the two or three places of a digit in a house; the
 * best has the most weight for the square of its number of options.
 */
final class Brancher {
    /** The guess when no cell is open. */
    static final int NONE = -1;

    /** Places narrow fewer other rules than a cell's digit does, so they count for less. */
    private static final float PLACES = 0.7f;

    private final int[][] houses;

    private final Weights weights;
    private final ClassBrancher classes;
    /** For each cell, a bit for each of its houses. */
    private final long[] housesOf;

    /** For the houses that have a bit in {@link #counted}, the digits with two places, above those with three. */
    private final int[] scarce;

    private long counted;
    private final Domains domains;
    private final float[] shares;
    private float bestScore;
    private int bestGuess;

    Brancher(NetworkStructure rules, Weights weights, Domains domains) {
        classes = new ClassBrancher(rules.tuned ? rules.sequences : List.of(), weights, domains);
        houses = rules.houses.stream().limit(Long.SIZE).toArray(int[][]::new);
        this.weights = weights;
        this.domains = domains;
        scarce = new int[houses.length];
        housesOf = new long[domains.cellCount];
        for (int house = 0; house < scarce.length; house++) {
            for (int cell : houses[house]) {
                housesOf[cell] |= 1L << house;
            }
        }
        shares = new float[domains.size + 1];
        for (int options = 2; options < shares.length; options++) {
            shares[options] = 1f / (options * options);
        }
    }

    /** A random digit for the best cell. */
    int pick(SeededRandom chance) {
        int cell = bestCell();
        return cell == NONE ? NONE : SearchPath.guess(cell, chance.pickBit(domains.state[cell]));
    }

    int choose() {
        int first = bestCell();
        if (first == NONE) {
            return NONE;
        }
        counted = 0;
        bestScore = weights.cells[first] * shares[Integer.bitCount(domains.state[first])];
        bestGuess = SearchPath.guess(first, Integer.highestOneBit(domains.state[first]));
        for (int cell = 0; cell < domains.cellCount; cell++) {
            int open = domains.state[cell] & Domains.OPEN;
            // No choice scores more than two places that are both as heavy as its heaviest cell.
            if (weights.cells[cell] * PLACES * shares[2] > bestScore && open != 0) {
                for (long rest = housesOf[cell]; rest != 0; rest &= rest - 1) {
                    weighPlaces(Long.numberOfTrailingZeros(rest), cell, open);
                }
            }
        }
        return classes.improve(bestGuess, bestScore);
    }

    /** The score's float bits sort as the score does, and their lowest nine are given to the cell. */
    private int bestCell() {
        int[] state = domains.state;
        float[] cells = weights.cells;
        int best = 0;
        for (int cell = 0; cell < cells.length; cell++) {
            float score = cells[cell] * shares[Integer.bitCount(state[cell])];
            best = Math.max(best, (Float.floatToRawIntBits(score) & ~SearchPath.CELL) | (SearchPath.CELL - cell));
        }
        domains.meter.add(2L * cells.length);
        return best <= SearchPath.CELL ? NONE : SearchPath.CELL - (best & SearchPath.CELL);
    }

    private void weighPlaces(int house, int cell, int open) {
        int few = scarceIn(house);
        for (int rest = open & (few | few >>> 16); rest != 0; rest &= rest - 1) {
            int digit = Integer.numberOfTrailingZeros(rest);
            int options = 2 + (few >>> digit & 1);
            float share = PLACES * shares[options];
            if (weights.cells[cell] * share > bestScore) {
                float sum = 0;
                for (int other : houses[house]) {
                    sum += weights.cells[other] * (domains.state[other] >>> digit & 1);
                }
                domains.meter.add(30);
                if (sum / options * share > bestScore) {
                    bestScore = sum / options * share;
                    bestGuess = SearchPath.guess(cell, 1 << digit);
                }
            }
        }
    }

    private int scarceIn(int house) {
        if ((counted >>> house & 1) == 0) {
            int ones = 0;
            int twos = 0;
            int many = 0;
            for (int cell : houses[house]) {
                int carry = ones & domains.state[cell];
                ones ^= domains.state[cell];
                many |= twos & carry;
                twos ^= carry;
            }
            int few = twos & ~many & Domains.OPEN;
            scarce[house] = (few & ~ones) << 16 | (few & ones);
            counted |= 1L << house;
        }
        return scarce[house];
    }
}
