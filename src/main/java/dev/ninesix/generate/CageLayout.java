package dev.ninesix.generate;

import dev.ninesix.model.Board;
import dev.ninesix.model.Budget;
import dev.ninesix.model.Constraint;
import dev.ninesix.model.Digits;
import dev.ninesix.model.DistinctGroup.Cage;
import dev.ninesix.model.SeededRandom;
import dev.ninesix.model.SquareGrid;
import dev.ninesix.model.Symmetry;
import dev.ninesix.network.Combinations;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Cages over one full grid, each joined edge to edge and free of repeats, and symmetric as a whole. It changes by moving a
 * cell and its images into neighbouring cages, at random, with a leaning to cheap cages (Metropolis and others, 1953).
 */
final class CageLayout {
    private static final int LARGEST = 7;
    private static final int USUAL_LARGEST = 5;
    private static final int MOST_SINGLES = 2;
    /** By its number of cells, what a cage costs beside its sum. */
    private static final double[] COST_OF_SIZE = {0, 5, 0, 0, 0, 0.5, 3, 5};

    private static final int TRIES_PER_CELL = 8;
    private static final int MOST_MENDS = 30;

    /** How much a cage gains by a sum that leaves its cells few digits. */
    private double leaning;

    private final Board solution;
    private final SeededRandom random;
    private final Partition partition;
    private final int[] images;
    private final int orbit;
    /** By cells and sum: how much the digits that make the sum leave each cell, as a logarithm of their share. */
    private final double[][] vagueness;
    /** By cage, which has any number below that of the cells; 0 for a number out of use. */
    private final int[] digits;

    private final int[] moved = new int[4];
    private final int[] from = new int[4];
    private final int[] to = new int[4];
    private final int mostCages;
    private final double costOfACage;
    private final Budget budget;

    /** Every cell in a cage of its own. */
    CageLayout(Draft draft, Symmetry symmetry, int mostCages, double costOfACage, SeededRandom random, Budget budget) {
        SquareGrid grid = draft.grid();
        this.mostCages = mostCages;
        this.costOfACage = costOfACage;
        this.budget = budget;
        solution = draft.solution();
        this.random = random;
        partition = new Partition(grid, cell -> cell);
        images = IntStream.range(0, grid.cellCount())
                .map(cell -> symmetry.image(cell, grid))
                .toArray();
        orbit = symmetry.orbit(1, grid).length;
        digits = Arrays.stream(solution.toArray()).map(Digits::mask).toArray();
        vagueness = new double[LARGEST + 1][Digits.sum(Digits.all(grid.size())) + 1];
        for (int cells = 2; cells <= LARGEST; cells++) {
            for (int sum = 0; sum < vagueness[cells].length; sum++) {
                int possible = 0;
                for (int set : Combinations.of(grid.size()).adding(cells, sum)) {
                    possible |= set;
                }
                vagueness[cells][sum] =
                        possible == 0 ? 0 : cells * StrictMath.log((double) Integer.bitCount(possible) / grid.size());
            }
        }
    }

    void lean(double further) {
        leaning = Math.max(0, leaning + further);
    }

    /** Lets these cells find cages, and tells whether the whole is then well shaped. */
    boolean form(int[] cells) {
        for (int tries = TRIES_PER_CELL * cells.length; tries > 0; tries--) {
            tryMove(cells[random.below(cells.length)]);
        }
        int tried = TRIES_PER_CELL * cells.length;
        for (int mends = 0; mends < MOST_MENDS && !isWellShaped(); mends++) {
            boolean ofSingles = count(1, 1) > MOST_SINGLES && mends % 4 < 3;
            int[] among = IntStream.range(0, digits.length)
                    .filter(cell -> !ofSingles || Digits.isSingle(digits[partition.partOf(cell)]))
                    .toArray();
            for (int tries = MOST_MENDS; tries > 0 && !tryMove(among[random.below(among.length)]); tries--) {
                tried++;
            }
        }
        budget.charge(20 + tried / 3);
        return isWellShaped();
    }

    /** The same from an earlier layout, with the cell's cage, some beside it and their images broken up. */
    boolean formAnew(int[] earlier, int centre) {
        BitSet broken = new BitSet();
        for (int side = -1; side < 4; side++) {
            int cell = side < 0 ? centre : random.below(3) > 0 ? partition.neighbour(centre, side) : -1;
            for (int turn = 0; cell >= 0 && turn < orbit; turn++, cell = images[cell]) {
                broken.set(earlier[cell]);
            }
        }
        Arrays.fill(digits, 0);
        // A cage takes the number of its first cell, which leaves each freed cell its own.
        int[] numbers = new int[earlier.length];
        for (int cell = earlier.length - 1; cell >= 0; cell--) {
            numbers[earlier[cell]] = cell;
        }
        for (int cell = 0; cell < earlier.length; cell++) {
            int cage = broken.get(earlier[cell]) ? cell : numbers[earlier[cell]];
            partition.move(cell, cage);
            digits[cage] |= Digits.mask(solution.get(cell));
        }
        return form(IntStream.range(0, earlier.length)
                .filter(cell -> broken.get(earlier[cell]))
                .toArray());
    }

    int[] cageOfEachCell() {
        return IntStream.range(0, digits.length).map(partition::partOf).toArray();
    }

    /** The same for the same cages, and seldom for others. */
    int fingerprint() {
        return IntStream.range(0, digits.length)
                .reduce(0, (hash, cell) -> 1_000_003 * hash + digits[partition.partOf(cell)]);
    }

    List<Constraint> cages() {
        return partition.parts().stream()
                .<Constraint>map(cells -> new Cage(cells, solution.sum(cells)))
                .toList();
    }

    private boolean isWellShaped() {
        int cages = count(1, LARGEST);
        return count(1, 1) <= MOST_SINGLES
                && cages <= mostCages
                && count(USUAL_LARGEST + 1, LARGEST) <= Math.min(cages / 5, digits.length / 40);
    }

    private int count(int smallest, int largest) {
        int count = 0;
        for (int held : digits) {
            count += Integer.bitCount(held) >= smallest && Integer.bitCount(held) <= largest ? 1 : 0;
        }
        return count;
    }

    private boolean tryMove(int first) {
        int count = plan(first, partition.neighbour(first, random.below(4)));
        double change = 0;
        int done = 0;
        for (;
                done < count
                        && (digits[to[done]] & Digits.mask(solution.get(moved[done]))) == 0
                        && Integer.bitCount(digits[to[done]]) < LARGEST;
                done++) {
            change += shift(moved[done], from[done], to[done]);
        }
        boolean kept =
                count > 0 && done == count && (change <= 0 || change < -count * StrictMath.log(random.fraction()));
        for (int i = 0; kept && i < count; i++) {
            kept = isJoined(from[i], moved[i]) && isJoined(to[i], moved[i]);
        }
        while (!kept && done-- > 0) {
            shift(moved[done], to[done], from[done]);
        }
        return kept;
    }

    /** Notes where the cell and its images would go, and counts them; 0 if that would break the symmetry. */
    private int plan(int first, int across) {
        int count = 0;
        boolean sound = across >= 0 && partition.partOf(across) != partition.partOf(first);
        for (int cell = first, other = across, turn = 0;
                sound && turn < orbit;
                turn++, cell = images[cell], other = images[other]) {
            boolean again = turn > 0 && cell == first;
            sound = other != first && (!again || partition.partOf(other) == to[0]);
            if (!again) {
                moved[count] = cell;
                from[count] = partition.partOf(cell);
                to[count++] = partition.partOf(other);
            }
        }
        return sound ? count : 0;
    }

    /** Returns by how much the cost rose. */
    private double shift(int cell, int out, int in) {
        double before = cost(out) + cost(in);
        int digit = solution.get(cell);
        partition.move(cell, in);
        digits[out] ^= Digits.mask(digit);
        digits[in] ^= Digits.mask(digit);
        return cost(out) + cost(in) - before;
    }

    private double cost(int cage) {
        int cells = Integer.bitCount(digits[cage]);
        return cells == 0
                ? 0
                : costOfACage + COST_OF_SIZE[cells] + leaning * vagueness[cells][Digits.sum(digits[cage])];
    }

    /** Of a cage that lies at or beside the cell. */
    private boolean isJoined(int cage, int near) {
        for (int side = 0; side < 4; side++) {
            int cell = partition.neighbour(near, side);
            if (cell >= 0 && partition.partOf(cell) == cage) {
                return partition.reach(cell) == Integer.bitCount(digits[cage]);
            }
        }
        return Integer.bitCount(digits[cage]) <= 1;
    }
}
