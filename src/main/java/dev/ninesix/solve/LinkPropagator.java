package dev.ninesix.solve;

import dev.ninesix.network.Demand.Link;
import dev.ninesix.network.Network;
import dev.ninesix.network.Sight;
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
final class LinkPropagator extends Propagator {
    private static final int TABLE = 512;
    private static final int[] NONE = {};

    final PairTables tables;

    private final int[][] arcs;

    private final char[] supports;

    /** For each ordered pair of cells, its relation; 0 for a pair that is not linked. Empty with no links at all. */
    private char[] relations = {};

    private final Sight peers;

    LinkPropagator(Network network, Sight peers, Domains domains) {
        super(Domains.LINKS, domains);
        this.peers = peers;
        arcs = new int[network.cellCount()][];
        Arrays.fill(arcs, NONE);
        tables = new PairTables(network.size());
        for (Link link : network.links()) {
            if (!link.implied() && !link.relation().onlyDiffers()) {
                int forward = tables.number(link.relation());
                merge(link.first(), link.second(), forward);
                merge(link.second(), link.first(), forward + 1);
            }
        }
        supports = new char[any() ? tables.count() * TABLE : 0];
        for (int relation = 0; relation < supports.length / TABLE; relation++) {
            tabulate(tables.partners(relation), 0, relation * TABLE);
            tabulate(tables.partners(relation), Byte.SIZE, relation * TABLE + TABLE / 2);
        }
        scopes = new int[arcs.length][];
        for (int cell = 0; cell < arcs.length; cell++) {
            scopes[cell] = Arrays.copyOf(arcs[cell], arcs[cell].length + 1);
            scopes[cell][arcs[cell].length] = cell;
            for (int i = 0; i < arcs[cell].length; i++) {
                arcs[cell][i] += relations[cell * arcs.length + arcs[cell][i]] * TABLE;
                domains.watch(Domains.LINKS, cell, cell);
            }
        }
        domains.meter.add(60L * network.links().size());
    }

    private void merge(int from, int to, int relation) {
        if (!any()) {
            relations = new char[arcs.length * arcs.length];
        }
        if (relations[from * arcs.length + to] == PairTables.ANY) {
            arcs[from] = Arrays.copyOf(arcs[from], arcs[from].length + 1);
            arcs[from][arcs[from].length - 1] = to;
        }
        relations[from * arcs.length + to] = (char) tables.both(relation(from, to), relation);
    }

    private int relation(int from, int to) {
        int linked = relations[from * arcs.length + to];
        return linked == PairTables.ANY && peers.joins(from, to) ? PairTables.DIFFERENT : linked;
    }

    private void tabulate(int[] partners, int firstDigit, int at) {
        int digits = Math.clamp(partners.length - firstDigit, 0, Byte.SIZE);
        for (int mask = 1; mask < 1 << digits; mask++) {
            int lowest = partners[firstDigit + Integer.numberOfTrailingZeros(mask)];
            supports[at + mask] = (char) (supports[at + (mask & (mask - 1))] | lowest);
        }
    }

    boolean any() {
        return relations.length > 0;
    }

    int degree(int cell) {
        return arcs[cell].length;
    }

    /** A demand here is a cell with all its links, and only a change of that cell wakes it. */
    @Override
    boolean propagate(int cell) {
        int digits = domains.digits(cell);
        domains.meter.add(10 + 6L * arcs[cell].length);
        for (int arc : arcs[cell]) {
            domains.keep(arc & (TABLE - 1), partners(arc & -TABLE, digits));
        }
        return true;
    }

    private int partners(int table, int digits) {
        return supports[table + (digits & 0xFF)] | supports[table + TABLE / 2 + (digits >>> Byte.SIZE)];
    }

    /**
     * The digit stands in one of the places, which are bits for the cells. A cell near them keeps only what goes with
     * at least one: with a 5 in one of two neighbours that are never consecutive, neither is a 4 or a 6.
     */
    void claim(int digit, int[] cells, int places) {
        int first = cells[Integer.numberOfTrailingZeros(places)];
        keepCompatible(first, digit, cells, places);
        for (int arc : arcs[first]) {
            keepCompatible(arc & (TABLE - 1), digit, cells, places);
        }
        domains.meter.add(15L * arcs[first].length);
    }

    private void keepCompatible(int cell, int digit, int[] cells, int places) {
        int allowed = 0;
        for (int rest = places; rest != 0; rest &= rest - 1) {
            int place = cells[Integer.numberOfTrailingZeros(rest)];
            allowed |= place == cell ? 1 << digit : partners(relation(place, cell) * TABLE, 1 << digit);
        }
        domains.keep(cell, allowed);
    }
}
