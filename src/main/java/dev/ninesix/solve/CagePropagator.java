package dev.ninesix.solve;

import java.util.IdentityHashMap;
import java.util.List;

/**
 * Keeps distinct cells to one of a list of digit sets, as in a cage or a run. Each set is tried on the open cells with
 * one round of naked and hidden singles; the cells keep what some surviving set leaves them, and a digit that every
 * survivor has must stand in the cage. Several sets are tried at once, each in a lane of a word. A lane's guard bit
 * catches the borrow or carry that tells whether the lane is empty.
 *
 * <pre>
 * size 9   | 4 unused | guard, 9 digits | guard, 9 digits | ... 6 lanes in all |
 * size 16  | 13 unused | guard, 16 digits | guard, 16 digits | guard, 16 digits |
 * </pre>
 */
final class CagePropagator extends Propagator {
    private static final int MOST_LANES = 8;

    private final long[][] sets;
    private final int firstGroup;
    private final RequiredDigitPlacer placer;

    private final int size;
    private final int width;
    private final int lanes;
    private final long lows;
    private final long guards;
    private final int[] openCells;
    private final long[] candidates;
    private final long[] naked;
    private final long[] supported;

    /** Cells that differ from each other, and the sets that they may hold. */
    @SuppressWarnings("ArrayRecordComponent") // Read once, and never compared.
    record CageSets(int[] cells, int[] sets) {}

    /** The placer knows the first of these rules as {@code firstGroup}. */
    CagePropagator(List<CageSets> rules, int firstGroup, RequiredDigitPlacer placer, Domains domains) {
        super(Domains.CAGES, domains);
        this.firstGroup = firstGroup;
        this.placer = placer;
        size = domains.size;
        width = size + 1;
        lanes = Math.min(MOST_LANES, Long.SIZE / width);
        lows = Long.divideUnsigned(-1L >>> (Long.SIZE - lanes * width), (1L << width) - 1);
        guards = lows << size;
        int[][] cells = new int[rules.size()][];
        sets = new long[rules.size()][];
        IdentityHashMap<int[], long[]> packed = new IdentityHashMap<>();
        for (int cage = 0; cage < cells.length; cage++) {
            cells[cage] = rules.get(cage).cells();
            sets[cage] = packed.computeIfAbsent(rules.get(cage).sets(), this::pack);
        }
        watch(cells);
        openCells = new int[size + 1];
        candidates = new long[size + 1];
        naked = new long[size];
        supported = new long[size + 1];
    }

    /** Spare lanes repeat the last set. */
    private long[] pack(int[] digitSets) {
        long[] words = new long[Math.ceilDiv(digitSets.length, lanes)];
        for (int i = 0; i < words.length * lanes; i++) {
            words[i / lanes] |= (long) digitSets[Math.min(i, digitSets.length - 1)] << (i % lanes * width);
        }
        return words;
    }

    @Override
    boolean propagate(int cage) {
        int[] state = domains.state;
        int open = 0;
        int union = 0;
        for (int cell : scopes[cage]) {
            int mask = state[cell] & Domains.OPEN;
            openCells[open] = cell;
            candidates[open] = mask * lows;
            supported[open] = 0;
            open += -mask >>> 31;
            union |= state[cell];
        }
        long placed = (union >>> 16) * lows;
        long available = (union & Domains.OPEN) * lows & ~placed;
        long survivors = 0;
        long spared = 0;
        for (long word : sets[cage]) {
            long digits = word ^ placed;
            long alive = guards & ~occupied(digits & ~available);
            if (alive != 0) {
                alive = support(digits, alive, open);
                survivors |= alive;
                spared |= alive & ~digits;
            }
        }
        domains.meter.add(40 + 3L * sets[cage].length);
        if (survivors == 0) {
            return false;
        }
        for (int i = 0; i < open; i++) {
            domains.keepOpen(openCells[i], fold(supported[i]));
        }
        int required = union & Domains.OPEN & ~fold(spared);
        return required == 0 || placer.require(firstGroup + cage, required, -1);
    }

    /** Notes what each lane's digits leave to the open cells. Takes the guards of live lanes; returns whole lanes. */
    private long support(long digits, long liveGuards, int open) {
        long alive = liveGuards;
        long once = 0;
        long twice = 0;
        long taken = 0;
        long clash = 0;
        for (int i = 0; i < open; i++) {
            long options = candidates[i] & digits;
            long borrowed = (options | guards) - lows;
            naked[i] = options & ~whole(occupied(options & borrowed));
            alive &= borrowed;
            clash |= taken & naked[i];
            taken |= naked[i];
            twice |= once & options;
            once |= options;
        }
        alive = whole(alive & ~occupied(clash));
        long hidden = once & ~twice;
        for (int i = 0; i < open; i++) {
            long options = candidates[i] & digits & alive & (naked[i] | ~taken);
            supported[i] |= options & (hidden | ~whole(occupied(options & hidden)));
        }
        domains.meter.add(10L * open);
        return alive;
    }

    /** The guards of the lanes that are not empty. */
    private long occupied(long word) {
        return (word + (guards - lows)) & guards;
    }

    /** Every digit bit of the lanes whose guards are set. */
    private long whole(long guardBits) {
        return guardBits - (guardBits >>> size);
    }

    /** The union of the lanes. */
    private int fold(long word) {
        long folded = word | word >>> width;
        folded |= folded >>> (2 * width);
        folded |= folded >>> (2 * width) >>> (2 * width);
        return (int) folded & ((1 << size) - 1);
    }
}
