package dev.ninesix.solve;

import dev.ninesix.network.CellSet;
import dev.ninesix.network.Sight;
import java.util.Arrays;

/**
 * What follows when some digits must stand among some cells. With one place left, a digit goes there. With a
 * few, no cell that sees them all can hold it, which is pointing and claiming for any house, cage and kind of peer.
 * A note in the state holds each digit's count of places when it was last looked at, so nothing is looked at twice.
 *
 * <pre>
 * note   bits 31..16: high bit of each digit's count | bits 15..0: low bit      0 stands for "not yet"
 * </pre>
 */
final class RequiredDigitPlacer {
    private final Domains domains;
    private final LinkPropagator links;
    private final Sight peers;
    private final int[][] groups;
    private final CellSet[] members;
    private final CellSet seeingAll = new CellSet();
    private final boolean crowded;

    /** The groups are the houses, the cages and the sequences, each with a note of its own. */
    RequiredDigitPlacer(int[][] groups, boolean crowded, Sight peers, LinkPropagator links, Domains domains) {
        this.groups = groups;
        this.crowded = crowded;
        this.peers = peers;
        this.links = links;
        this.domains = domains;
        members = Arrays.stream(groups).map(CellSet::of).toArray(CellSet[]::new);
    }

    /** False when a digit has no place. All bits of compact are set if four or more places may still share a peer, else none. */
    boolean require(int group, int digits, int compact) {
        int[] state = domains.state;
        int[] cells = groups[group];
        int ones = 0;
        int twos = 0;
        int many = 0;
        for (int cell : cells) {
            int carry = ones & state[cell];
            ones ^= state[cell];
            many |= twos & carry;
            twos ^= carry;
        }
        int wanted = digits & ~(ones >>> 16);
        if ((wanted & ~(ones | twos | many)) != 0) {
            return false;
        }
        int low = ((ones & ~many) | (many & compact)) & wanted;
        int high = twos & ~many & wanted;
        int news = state[domains.cellCount + group] ^ (high << 16 | low);
        state[domains.cellCount + group] = high << 16 | low;
        int hidden = wanted & ~(twos | many);
        if (hidden != 0) {
            for (int cell : cells) {
                if ((state[cell] & hidden) != 0) {
                    domains.keep(cell, Integer.lowestOneBit(state[cell] & hidden));
                }
            }
        }
        for (int rest = (news | news >>> 16) & wanted & ~hidden; rest != 0; rest &= rest - 1) {
            claim(group, Integer.numberOfTrailingZeros(rest));
        }
        return true;
    }

    private void claim(int group, int digit) {
        int[] state = domains.state;
        int[] cells = groups[group];
        int places = 0;
        for (int i = 0; i < cells.length; i++) {
            places |= (state[cells[i]] >>> digit & 1) << i;
        }
        if (places == 0) {
            return;
        }
        peers.seeingAll(cells, places, seeingAll).removeAll(members[group]);
        domains.meter.add(5L * cells.length + (crowded ? 5L * seeingAll.count() : 0));
        for (int cell = seeingAll.poll(); cell >= 0; cell = seeingAll.poll()) {
            domains.keep(cell, ~(1 << digit));
        }
        if (links.any()) {
            links.claim(digit, cells, places);
        }
    }
}
