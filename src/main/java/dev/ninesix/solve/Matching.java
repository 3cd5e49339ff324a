package dev.ninesix.solve;

/**
 * Finds the pigeonhole dead ends that singles miss, such as nine cells of a row with eight digits among them. The open
 * cells of a house are matched to its digits, and a candidate stays only if some such matching uses it: it must lie on
 * a cycle of cells that each pass their digit on (Régin, 1994).
 */
final class Matching {
    private final Domains domains;
    private final Meter meter;
    private final int[] holder;
    private final int[] reach;
    private int free;
    private int visited;

    Matching(Domains domains, Meter meter) {
        this.domains = domains;
        this.meter = meter;
        holder = new int[domains.size];
        reach = new int[domains.size];
    }

    /** Cells that are fewer than the digits are only checked for a matching. */
    boolean propagate(int[] cells) {
        free = (1 << domains.size) - 1;
        for (int cell : cells) {
            visited = 0;
            if (!seat(cell)) {
                return false;
            }
        }
        meter.add(10L * cells.length);
        if (free == 0) {
            keepCycles();
        }
        return true;
    }

    private void keepCycles() {
        int open = 0;
        for (int digit = 0; digit < reach.length; digit++) {
            reach[digit] = domains.digits(holder[digit]);
            open |= Masks.isSingle(reach[digit]) ? 0 : 1 << digit;
        }
        for (int vias = open; vias != 0; vias &= vias - 1) {
            int via = Integer.numberOfTrailingZeros(vias);
            for (int rest = open; rest != 0; rest &= rest - 1) {
                int digit = Integer.numberOfTrailingZeros(rest);
                reach[digit] |= reach[via] & -(reach[digit] >>> via & 1);
            }
        }
        meter.add(12L * reach.length + 3L * Integer.bitCount(open) * Integer.bitCount(open));
        for (int rest = open; rest != 0; rest &= rest - 1) {
            int digit = Integer.numberOfTrailingZeros(rest);
            int cycle = 0;
            for (int others = domains.digits(holder[digit]); others != 0; others &= others - 1) {
                cycle |= others & -others & -(reach[Integer.numberOfTrailingZeros(others)] >>> digit & 1);
            }
            domains.keep(holder[digit], cycle);
        }
    }

    /** Gives the cell a digit, moving others on if it must. */
    private boolean seat(int cell) {
        int mask = domains.digits(cell);
        if ((mask & free) != 0) {
            int digit = Integer.numberOfTrailingZeros(mask & free);
            free ^= 1 << digit;
            holder[digit] = cell;
            return true;
        }
        while ((mask & ~visited) != 0) {
            int digit = Integer.numberOfTrailingZeros(mask & ~visited);
            visited |= 1 << digit;
            if (seat(holder[digit])) {
                holder[digit] = cell;
                return true;
            }
        }
        return false;
    }
}
