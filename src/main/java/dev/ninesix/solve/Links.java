package dev.ninesix.solve;

import dev.ninesix.network.Network;
import dev.ninesix.network.Primitive.Link;
import java.util.Arrays;

/**
 * Keeps each linked cell to the digits that have a partner in the other. All rules on one pair of cells are merged
 * into one table, which is read a byte of candidates at a time.
 *
 * <pre>
 * arcs[cell]  | relation * 512 + other cell | ...
 * supports    | relation 0: 256 for digits 1-8, 256 for digits 9-16 | relation 1 ...
 * </pre>
 */
final class Links {
    private static final int TABLE = 512;
    private static final int[] NONE = {};

    private final int[][] arcs;
    private final char[] supports;
    private final Domains domains;
    private final Meter meter;
    private final int[] failed = new int[2];

    Links(Network network, Peers peers, Domains domains, Meter meter) {
        this.domains = domains;
        this.meter = meter;
        arcs = new int[network.cellCount()][];
        Arrays.fill(arcs, NONE);
        PairTables tables = new PairTables(network.size());
        for (Link link : network.links()) {
            if (!link.implied() && !link.relation().onlyDiffers()) {
                int forward = tables.number(link.relation());
                int start = peers.differ(link.first(), link.second()) ? PairTables.DIFFERENT : PairTables.ANY;
                merge(link.first(), link.second(), start, forward, tables);
                merge(link.second(), link.first(), start, forward + 1, tables);
            }
        }
        supports = new char[tables.count() * TABLE];
        for (int relation = PairTables.DIFFERENT + 1; relation < tables.count(); relation++) {
            tabulate(tables.partners(relation), 0, relation * TABLE);
            tabulate(tables.partners(relation), Byte.SIZE, relation * TABLE + TABLE / 2);
        }
        meter.add(60L * network.links().size());
    }

    private void merge(int from, int to, int start, int relation, PairTables tables) {
        int at = 0;
        while (at < arcs[from].length && arcs[from][at] % TABLE != to) {
            at++;
        }
        if (at == arcs[from].length) {
            arcs[from] = Arrays.copyOf(arcs[from], at + 1);
            arcs[from][at] = start * TABLE + to;
        }
        arcs[from][at] = tables.both(arcs[from][at] / TABLE, relation) * TABLE + to;
    }

    private void tabulate(int[] partners, int firstDigit, int at) {
        int digits = Math.clamp(partners.length - firstDigit, 0, Byte.SIZE);
        for (int mask = 1; mask < 1 << digits; mask++) {
            int lowest = partners[firstDigit + Integer.numberOfTrailingZeros(mask)];
            supports[at + mask] = (char) (supports[at + (mask & (mask - 1))] | lowest);
        }
    }

    int degree(int cell) {
        return arcs[cell].length;
    }

    /** The pair of the last dead end. */
    int[] culprit() {
        return failed;
    }

    /** Passes on a change of the cell. */
    boolean propagate(int cell) {
        int mask = domains.masks[cell];
        meter.add(4L * arcs[cell].length);
        for (int arc : arcs[cell]) {
            int table = arc & -TABLE;
            int allowed = supports[table + (mask & 0xFF)] | supports[table + TABLE / 2 + (mask >>> Byte.SIZE)];
            if (!domains.keep(arc - table, allowed)) {
                failed[0] = cell;
                failed[1] = arc - table;
                return false;
            }
        }
        return true;
    }
}
