package dev.ninesix.solve.hex;

import dev.ninesix.model.Budget;
import dev.ninesix.network.hex.HexDomains;
import dev.ninesix.network.hex.HexNetwork;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The state of a search, and what follows from each change to it. A placed number leaves every other hexagon; a hexagon's
 * neighbours keep only partners of its candidates; a number with one place goes there; crowded digits claim their places;
 * and the open hexagons must be able to take a number each. Every change tells whether a solution is still conceivable.
 */
final class HexPropagation {
    /** So many candidates nearly always have every number as a partner between them. */
    private static final int MOST_CANDIDATES_TO_REVISE = 12;

    private static final int OPERATIONS_PER_STEP = 24;

    private final HexNetwork network;
    private final HexDomains domains;
    private final PoolMatching matching;
    private final DigitRoomPropagator crowding;
    private final int words;
    /** The open hexagons first, then the placed ones from the latest to the earliest. */
    private final int[] cells;

    private final int[] positions;
    private final long[] blame;
    private final int[] pending;
    private final boolean[] isPending;
    private final long[] support;
    private int openCount;
    private int pendingCount;
    private long operations;

    HexPropagation(HexNetwork network) {
        int size = network.size();
        this.network = network;
        this.domains = new HexDomains(network);
        this.matching = new PoolMatching(network, domains);
        this.crowding = new DigitRoomPropagator(network, domains);
        this.words = network.words();
        this.cells = IntStream.range(0, size).toArray();
        this.positions = cells.clone();
        this.blame = new long[size];
        this.pending = new int[size];
        this.isPending = new boolean[size];
        this.support = new long[words];
        Arrays.setAll(blame, cell -> 1L + network.neighbours(cell).length);
    }

    HexNetwork network() {
        return network;
    }

    HexDomains domains() {
        return domains;
    }

    int openCount() {
        return openCount;
    }

    int open(int index) {
        return cells[index];
    }

    boolean isOpen(int cell) {
        return positions[cell] < openCount;
    }

    /** Grows with each dead end that the hexagon had a part in. */
    long blame(int cell) {
        return blame[cell];
    }

    /** After a change that succeeded: a different candidate for each hexagon, which is the solution once none is open. */
    int[] solution() {
        return matching.values();
    }

    long mark() {
        return (long) domains.mark() << 32 | openCount;
    }

    void undo(long mark) {
        domains.undo((int) (mark >>> 32));
        openCount = (int) mark;
    }

    /** Begins again from these numbers, with 0 for an empty hexagon. */
    boolean start(int[] givens, Budget budget) {
        domains.undo(0);
        openCount = givens.length;
        for (int cell = 0; cell < givens.length; cell++) {
            int value = network.valueOf(givens[cell]);
            if (givens[cell] != 0 && (value < 0 || !domains.has(cell, value) || !place(cell, value))) {
                return conclude(false, budget);
            }
            changed(cell);
        }
        return conclude(settle(), budget);
    }

    boolean assign(int cell, int value, Budget budget) {
        boolean alive = conclude(place(cell, value) && settle(), budget);
        blame[cell] += alive ? 0 : 1;
        return alive;
    }

    /** @param value a candidate of the hexagon */
    boolean exclude(int cell, int value, Budget budget) {
        domains.remove(cell, value);
        changed(cell);
        return conclude(isOpen(cell) && settle(), budget);
    }

    /** Draws the consequences of the changes noted so far. */
    boolean resume(Budget budget) {
        return conclude(settle(), budget);
    }

    /** Notes that the hexagon lost candidates. */
    void changed(int cell) {
        if (!isPending[cell]) {
            isPending[cell] = true;
            pending[pendingCount++] = cell;
        }
    }

    /** Notes that the hexagon had a part in a dead end. */
    void accuse(int cell) {
        blame[cell]++;
    }

    /** Notes work, in operations on one word. */
    void worked(long amount) {
        operations += amount;
    }

    private boolean conclude(boolean alive, Budget budget) {
        while (pendingCount > 0) {
            isPending[pending[--pendingCount]] = false;
        }
        budget.spend(1 + operations / OPERATIONS_PER_STEP);
        operations = 0;
        return alive;
    }

    private boolean settle() {
        do {
            while (pendingCount > 0) {
                int cell = pending[--pendingCount];
                isPending[cell] = false;
                if (isOpen(cell) && !revise(cell)) {
                    accuse(cell);
                    return false;
                }
            }
            if (!placeLoners() || (pendingCount == 0 && !crowding.narrow(this))) {
                return false;
            }
        } while (pendingCount > 0);
        return matching.complete(this);
    }

    private boolean revise(int cell) {
        int count = domains.count(cell);
        operations += 2L * words;
        if (count <= 1) {
            return count == 1 && place(cell, domains.select(cell, 0));
        }
        if (count > MOST_CANDIDATES_TO_REVISE) {
            return true;
        }
        Arrays.fill(support, 0);
        for (int word = 0; word < words; word++) {
            for (long rest = domains.word(cell, word); rest != 0; rest &= rest - 1) {
                long[] partners = network.partners(word * 64 + Long.numberOfTrailingZeros(rest));
                for (int i = 0; i < words; i++) {
                    support[i] |= partners[i];
                }
            }
        }
        operations += (long) count * words;
        return confineNeighbours(cell, support);
    }

    private boolean place(int cell, int value) {
        int last = cells[--openCount];
        cells[positions[cell]] = last;
        positions[last] = positions[cell];
        cells[openCount] = cell;
        positions[cell] = openCount;
        domains.keep(cell, value);
        domains.remove(domains.unplaced(), value);
        matching.fix(cell, value);
        for (int i = 0; i < openCount; i++) {
            if (domains.remove(cells[i], value)) {
                changed(cells[i]);
            }
        }
        operations += 2L * openCount;
        return confineNeighbours(cell, network.partners(value));
    }

    private boolean confineNeighbours(int cell, long[] allowed) {
        operations += (long) network.neighbours(cell).length * words;
        for (int neighbour : network.neighbours(cell)) {
            if (isOpen(neighbour) && domains.keepAll(neighbour, allowed)) {
                if (domains.count(neighbour) == 0) {
                    accuse(neighbour);
                    return false;
                }
                changed(neighbour);
            }
        }
        return true;
    }

    /** Sends each number with one place left to that place, and fails on a number with none. */
    private boolean placeLoners() {
        operations += (long) openCount * words;
        for (int word = 0; word < words; word++) {
            long once = 0;
            long twice = 0;
            for (int i = 0; i < openCount; i++) {
                long candidates = domains.word(cells[i], word);
                twice |= once & candidates;
                once |= candidates;
            }
            if (once != domains.word(domains.unplaced(), word)) {
                return false;
            }
            for (int i = 0; once != twice && i < openCount; i++) {
                long loners = domains.word(cells[i], word) & ~twice;
                if (loners != 0) {
                    domains.keep(cells[i], word * 64 + Long.numberOfTrailingZeros(loners));
                    changed(cells[i]);
                }
            }
        }
        return true;
    }
}
