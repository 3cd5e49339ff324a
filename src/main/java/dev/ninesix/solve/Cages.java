package dev.ninesix.solve;

import java.util.List;

/**
 * Keeps distinct cells to one of a list of digit sets, as in a cage or a run. A set survives while the candidates can
 * still supply it. A digit that every survivor has must stand in the cage, as it must in a house.
 */
final class Cages {
    final Agenda agenda;

    private final int[][] cells;
    private final int[][] sets;
    private final Domains domains;
    private final Meter meter;
    private final int[] openCells;
    private final int[] openMasks;
    private final int[] supported;

    /** Cells that differ from each other, and the sets that they may hold. */
    @SuppressWarnings("ArrayRecordComponent") // Read once, and never compared.
    record Rule(int[] cells, int[] sets) {}

    Cages(List<Rule> rules, Domains domains, Meter meter) {
        this.domains = domains;
        this.meter = meter;
        cells = rules.stream().map(Rule::cells).toArray(int[][]::new);
        sets = rules.stream().map(Rule::sets).toArray(int[][]::new);
        agenda = new Agenda(cells, domains.masks.length);
        openCells = new int[domains.size + 1];
        openMasks = new int[domains.size + 1];
        supported = new int[domains.size];
    }

    /** Runs the next waiting cage. The cells that have one digit left must have been settled. */
    boolean propagate() {
        int cage = agenda.next();
        int[] masks = domains.masks;
        int open = 0;
        int union = 0;
        int placed = 0;
        for (int cell : cells[cage]) {
            int mask = masks[cell];
            int single = ((mask & (mask - 1)) - 1) >> 31;
            openCells[open] = cell;
            openMasks[open] = mask;
            supported[open] = 0;
            open += single + 1;
            union |= mask;
            placed |= mask & single;
        }
        int required = -1;
        int tried = 0;
        for (int set : sets[cage]) {
            if (((set & ~union) | (placed & ~set)) == 0) {
                tried++;
                if (support(set ^ placed, open)) {
                    required &= set ^ placed;
                }
            }
        }
        meter.add(20 + sets[cage].length + 4L * tried * open);
        return required != -1 && narrow(cage, open, required);
    }

    /** Tries the digits on the open cells, with one round of naked and hidden singles, and notes what they may use. */
    private boolean support(int digits, int open) {
        int once = 0;
        int twice = 0;
        int naked = 0;
        int clash = 0;
        for (int i = 0; i < open; i++) {
            int mask = openMasks[i] & digits;
            int single = ((mask & (mask - 1)) - 1) >> 31;
            clash |= ((mask - 1) >> 31) | (naked & mask & single);
            naked |= mask & single;
            twice |= once & mask;
            once |= mask;
        }
        if (clash != 0) {
            return false;
        }
        int hidden = once & ~twice;
        for (int i = 0; i < open; i++) {
            int mask = openMasks[i] & digits;
            int single = ((mask & (mask - 1)) - 1) >> 31;
            mask &= single | ~naked;
            supported[i] |= mask & (hidden | ((mask & hidden) - 1) >> 31);
        }
        return true;
    }

    private boolean narrow(int cage, int open, int required) {
        for (int i = 0; i < open; i++) {
            if (!domains.keep(openCells[i], supported[i])) {
                return false;
            }
        }
        for (int rest = required; rest != 0; rest &= rest - 1) {
            if (!domains.claim(Integer.numberOfTrailingZeros(rest), cells[cage])) {
                return false;
            }
        }
        return true;
    }
}
