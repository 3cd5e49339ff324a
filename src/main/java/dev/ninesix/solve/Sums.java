package dev.ninesix.solve;

import java.util.List;

/**
 * Keeps the cells of each equation within reach of its total. A subtracted digit d is read as size + 1 - d, by
 * reversing its mask, so that every term is added. Terms are sorted into runs of cells that differ from each other,
 * since three such cells add up to at least 6 rather than 3.
 *
 * <pre>
 * term   bit 9: ends a run | bit 8: subtracted | bits 7..0: cell
 * </pre>
 */
final class Sums {
    private static final int CELL = 0xFF;
    private static final int SUBTRACTED = 1 << 8;
    private static final int ENDS_RUN = 1 << 9;

    final Agenda agenda;

    private final int[][] terms;
    private final int[] totals;
    private final Peers peers;
    private final Domains domains;
    private final Meter meter;
    private final int size;
    private final int[] openTerms;
    private final int[] openMasks;

    Sums(List<Equation> equations, Peers peers, Domains domains, Meter meter) {
        this.peers = peers;
        this.domains = domains;
        this.meter = meter;
        size = domains.size;
        terms = new int[equations.size()][];
        totals = new int[equations.size()];
        int[][] scopes = new int[equations.size()][];
        for (int i = 0; i < terms.length; i++) {
            Equation equation = equations.get(i);
            terms[i] = new int[equation.size()];
            sortIntoRuns(equation.added().toArray(), 0, terms[i], 0);
            sortIntoRuns(
                    equation.subtracted().toArray(),
                    SUBTRACTED,
                    terms[i],
                    equation.added().size());
            totals[i] = equation.total() + (size + 1) * equation.subtracted().size() - equation.size();
            scopes[i] = equation.added().or(equation.subtracted()).toArray();
        }
        agenda = new Agenda(scopes, domains.masks.length);
        openTerms = new int[domains.masks.length + 1];
        openMasks = new int[domains.masks.length + 1];
    }

    private void sortIntoRuns(int[] cells, int sign, int[] into, int at) {
        for (int start = 0; start < cells.length; ) {
            int end = start + 1;
            for (int i = end; i < cells.length; i++) {
                int cell = cells[i];
                if (peers.differsFromAll(cell, cells, start, end)) {
                    cells[i] = cells[end];
                    cells[end++] = cell;
                }
            }
            for (; start < end; start++) {
                into[at + start] = cells[start] | sign | (start == end - 1 ? ENDS_RUN : 0);
            }
        }
    }

    /** Runs the next waiting equation. Digits count from 0 here, and the totals allow for that. */
    boolean propagate() {
        int equation = agenda.next();
        int[] masks = domains.masks;
        int open = 0;
        int rest = totals[equation];
        int least = 0;
        int most = 0;
        for (int term : terms[equation]) {
            int mask = read(term, masks[term & CELL]);
            int single = ((mask & (mask - 1)) - 1) >> 31;
            int lowest = Integer.numberOfTrailingZeros(mask);
            openTerms[open] = term;
            openMasks[open] = mask;
            open += single + 1;
            rest -= lowest & single;
            least += lowest;
            most += 31 - Integer.numberOfLeadingZeros(mask);
        }
        meter.add(15 + 4L * terms[equation].length);
        int rise = totals[equation] - least;
        int fall = most - totals[equation];
        if (rise < 0 || fall < 0) {
            return false;
        }
        if (open <= 3) {
            return open == 0 || solveFew(open, rest);
        }
        return Math.min(rise, fall) >= 2 * size || (bound(equation, true) && bound(equation, false));
    }

    private int read(int term, int mask) {
        return (term & SUBTRACTED) == 0 ? mask : reverse(mask);
    }

    private int reverse(int mask) {
        return Integer.reverse(mask) >>> (Integer.SIZE - size);
    }

    private boolean keep(int term, int mask) {
        return domains.keep(term & CELL, read(term, mask & ((1 << size) - 1)));
    }

    private boolean bound(int equation, boolean up) {
        int[] masks = domains.masks;
        int flip = up ? 0 : SUBTRACTED;
        int slack = up ? totals[equation] : (size - 1) * terms[equation].length - totals[equation];
        int taken = 0;
        int runs = 0;
        for (int term : terms[equation]) {
            int mask = read(term ^ flip, masks[term & CELL]);
            int free = ~taken & -(mask & -mask);
            taken |= free & -free;
            slack -= Integer.numberOfTrailingZeros(free);
            if ((term & ENDS_RUN) != 0) {
                openMasks[runs++] = taken;
                taken = 0;
            }
        }
        if (slack < 0) {
            return false;
        }
        if (slack >= size - 1) {
            return true;
        }
        runs = 0;
        for (int term : terms[equation]) {
            int mask = read(term ^ flip, masks[term & CELL]);
            // The cell can free at best the top of the block of taken digits that its lowest lies in.
            int top = Integer.numberOfTrailingZeros(~openMasks[runs] & -(mask & -mask)) - 1;
            if (top + slack < size - 1 && !keep(term ^ flip, (2 << (top + slack)) - 1)) {
                return false;
            }
            runs += term >>> 9;
        }
        return true;
    }

    /** Exact for up to three open cells. */
    private boolean solveFew(int open, int rest) {
        if (open == 1) {
            return keep(openTerms[0], 1 << rest);
        }
        int a = openMasks[0];
        int b = openMasks[1];
        boolean abDiffer = differ(0, 1);
        if (open == 2) {
            int usable = complements(b, rest) & a & (abDiffer ? ~half(rest) : -1);
            return keep(openTerms[0], usable) && keep(openTerms[1], complements(usable, rest));
        }
        int acDiffer = differ(0, 2) ? -1 : 0;
        int bcDiffer = differ(1, 2) ? -1 : 0;
        int usedA = 0;
        int usedB = 0;
        int usedC = 0;
        for (int options = openMasks[2]; options != 0; options &= options - 1) {
            int c = options & -options;
            int pair = rest - Integer.numberOfTrailingZeros(c);
            if (pair >= 0) {
                int usable =
                        complements(b & ~(c & bcDiffer), pair) & a & ~(c & acDiffer) & (abDiffer ? ~half(pair) : -1);
                usedA |= usable;
                usedB |= complements(usable, pair);
                usedC |= c & (-usable >> 31);
            }
        }
        meter.add(25);
        return keep(openTerms[0], usedA) && keep(openTerms[1], usedB) && keep(openTerms[2], usedC);
    }

    /** Whether two open terms cannot be equal: they are peers, and are read the same way up. */
    private boolean differ(int i, int j) {
        return ((openTerms[i] ^ openTerms[j]) & SUBTRACTED) == 0
                && peers.differ(openTerms[i] & CELL, openTerms[j] & CELL);
    }

    /** The values that make the total with one of the mask's. */
    private static int complements(int mask, int total) {
        return (int) (Long.reverse(mask) >>> (63 - total));
    }

    private static int half(int total) {
        return (~total & 1) << (total >> 1);
    }
}
