package dev.ninesix.solve;

import static dev.ninesix.solve.BandCandidates.OPEN;
import static dev.ninesix.solve.BandCandidates.STRIDE;

import dev.ninesix.model.SeededRandom;

/** Picks the cell to guess in a classic sudoku: of those with the fewest candidates, the one whose guess takes most. */
final class BandBrancher {
    /** For each place, its peers: upper word, lower word. */
    private static final long[] PEERS = new long[2 * BandLayout.PLACES];

    static {
        for (int a = 0; a < 81; a++) {
            for (int b = 0; b < 81; b++) {
                if (a != b && (a / 9 == b / 9 || a % 9 == b % 9 || (a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3))) {
                    PEERS[2 * BandLayout.place(a) + (BandLayout.place(b) >> 6)] |= 1L << BandLayout.place(b);
                }
            }
        }
    }

    private final BandCandidates bands;
    private final long[] pairs = new long[2];
    private final long[] triples = new long[2];

    BandBrancher(BandCandidates bands) {
        this.bands = bands;
    }

    /** Any open place. */
    int pick(SeededRandom chance) {
        long upper = bands.words[OPEN];
        long lower = bands.words[OPEN + 1];
        int skip = chance.below(Long.bitCount(upper) + Long.bitCount(lower));
        boolean inUpper = skip < Long.bitCount(upper);
        long cells = inUpper ? upper : lower;
        for (int left = inUpper ? skip : skip - Long.bitCount(upper); left > 0; left--) {
            cells &= cells - 1;
        }
        return (inUpper ? 0 : 64) + Long.numberOfTrailingZeros(cells);
    }

    int choose() {
        count(0);
        count(1);
        long[] among = (pairs[0] | pairs[1]) != 0 ? pairs : triples;
        if ((among[0] | among[1]) == 0) {
            among[0] = bands.words[OPEN];
            among[1] = bands.words[OPEN + 1];
        }
        int best = 0;
        for (int half = 0; half < 2; half++) {
            for (long rest = among[half]; rest != 0; rest &= rest - 1) {
                int place = half << 6 | Long.numberOfTrailingZeros(rest);
                best = Math.max(best, score(place) * BandLayout.PLACES + place);
            }
        }
        return best % BandLayout.PLACES;
    }

    /** A guess takes its digit from the peers that have it, which matters most where few other digits are left. */
    private int score(int place) {
        long[] w = bands.words;
        long upper = PEERS[2 * place];
        long lower = PEERS[2 * place + 1];
        int digits = bands.digitsAt(place);
        int low = Integer.numberOfTrailingZeros(digits) * STRIDE;
        int high = (31 - Integer.numberOfLeadingZeros(digits)) * STRIDE;
        return gain(upper & w[low], lower & w[low + 1]) * gain(upper & w[high], lower & w[high + 1]);
    }

    private int gain(long upper, long lower) {
        return 2 * (Long.bitCount(upper) + Long.bitCount(lower))
                + 4 * (Long.bitCount(upper & pairs[0]) + Long.bitCount(lower & pairs[1]))
                + Long.bitCount(upper & triples[0])
                + Long.bitCount(lower & triples[1]);
    }

    private void count(int half) {
        long once = 0;
        long twice = 0;
        long thrice = 0;
        long more = 0;
        for (int at = 0; at < OPEN; at += STRIDE) {
            long cells = bands.words[at + half];
            more |= thrice & cells;
            thrice |= twice & cells;
            twice |= once & cells;
            once |= cells;
        }
        pairs[half] = twice & ~thrice;
        triples[half] = thrice & ~more;
    }
}
