package dev.ninesix.solve;

import dev.ninesix.model.Chance;
import java.util.List;

/**
 * Picks the next guess. The choices are the digits of a cell, or the two or three places of a digit in a house; the
 * best has the most weight for the square of its number of options, and its heaviest option is tried first.
 */
final class Brancher {
    /** The guess when no cell is open. */
    static final int NONE = -1;

    private final int[][] houses;

    private final Weights weights;
    private final Claims claims;
    private final Domains domains;
    private final Meter meter;
    private final float[] shares;
    private float bestScore;
    private int bestGuess;

    Brancher(List<int[]> houses, Weights weights, Propagation propagation, Meter meter) {
        this.houses = houses.stream().limit(Long.SIZE).toArray(int[][]::new);
        this.weights = weights;
        this.meter = meter;
        claims = propagation.claims;
        domains = propagation.domains;
        shares = new float[domains.size + 1];
        for (int options = 2; options < shares.length; options++) {
            shares[options] = 1f / (options * options);
        }
    }

    /** A random digit for the best cell. */
    int pick(Chance chance) {
        int cell = bestCell();
        return cell == NONE ? NONE : Trail.guess(cell, chance.pickBit(domains.state[cell]));
    }

    int choose() {
        int first = bestCell();
        if (first == NONE) {
            return NONE;
        }
        float heaviestDigit = 0;
        for (float weight : weights.digits) {
            heaviestDigit = Math.max(heaviestDigit, weight);
        }
        bestScore = -1;
        weighCell(first);
        // No choice scores more than two options that are both as heavy as its heaviest cell.
        float reach = heaviestDigit * shares[2];
        for (int cell = 0; cell < domains.cellCount; cell++) {
            int open = domains.state[cell] & Domains.OPEN;
            if (weights.cells[cell] * reach > bestScore && open != 0) {
                weighCell(cell);
                for (long rest = domains.housesOf(cell); rest != 0; rest &= rest - 1) {
                    weighPlaces(Long.numberOfTrailingZeros(rest), cell, open);
                }
            }
        }
        return bestGuess;
    }

    /** The score's float bits sort as the score does, and their lowest byte is given to the cell. */
    private int bestCell() {
        int[] state = domains.state;
        float[] cells = weights.cells;
        int best = 0;
        for (int cell = 0; cell < cells.length; cell++) {
            float score = cells[cell] * shares[Integer.bitCount(state[cell])];
            best = Math.max(best, (Float.floatToRawIntBits(score) & ~0xFF) | (0xFF - cell));
        }
        meter.add(2L * cells.length);
        return best <= 0xFF ? NONE : 0xFF - (best & 0xFF);
    }

    private void weighCell(int cell) {
        int mask = domains.state[cell];
        float sum = 0;
        float heaviest = -1;
        int choice = 0;
        for (int rest = mask; rest != 0; rest &= rest - 1) {
            float weight = weights.digits[Integer.numberOfTrailingZeros(rest)];
            sum += weight;
            if (weight > heaviest) {
                heaviest = weight;
                choice = rest & -rest;
            }
        }
        offer(weights.cells[cell] * sum, Integer.bitCount(mask), Trail.guess(cell, choice));
    }

    private void weighPlaces(int house, int cell, int open) {
        for (int rest = open & claims.scarce(house); rest != 0; rest &= rest - 1) {
            int digit = Integer.numberOfTrailingZeros(rest);
            int options = claims.places(house, digit);
            if (weights.cells[cell] * weights.digits[digit] * shares[options] > bestScore) {
                float sum = 0;
                int heaviest = cell;
                for (int other : houses[house]) {
                    float weight = weights.cells[other] * (domains.state[other] >>> digit & 1);
                    sum += weight;
                    heaviest = weight > weights.cells[heaviest] ? other : heaviest;
                }
                offer(sum * weights.digits[digit], options, Trail.guess(heaviest, 1 << digit));
            }
        }
    }

    private void offer(float totalWeight, int options, int guess) {
        float score = totalWeight / options * shares[options];
        meter.add(30);
        if (score > bestScore) {
            bestScore = score;
            bestGuess = guess;
        }
    }
}
