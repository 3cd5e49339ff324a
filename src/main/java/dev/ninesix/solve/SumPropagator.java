package dev.ninesix.solve;

import dev.ninesix.model.Digits;
import dev.ninesix.network.CellSet;
import dev.ninesix.network.Demand;
import dev.ninesix.network.Sight;
import java.util.ArrayList;
import java.util.List;

/**
 * Keeps the cells of each equation within reach of its total. A subtracted digit d is read as size + 1 - d, by
 * reversing its mask, so that every term is added; and digits count from 0, which the totals allow for. Terms are
 * sorted into runs by {@link RunSplitter}. A total may also be a number that other cells spell.
 *
 * <pre>
 * term   bit 10: ends a run | bit 9: subtracted | bits 8..0: cell
 * </pre>
 */
final class SumPropagator extends Propagator {
    private static final int CELL = SearchPath.CELL;
    private static final int SUBTRACTED = 1 << 9;
    private static final int ENDS_RUN = 1 << 10;

    private final int[][] terms;
    private final int[] totals;
    /** For each equation, the cells that spell a number to add to its total; mostly none. */
    private final int[][] numbers;

    private final Sight peers;

    private final int size;
    private final int[] masks;
    private final int[] open;
    private final int[] lowRuns;
    private final int[] highRuns;

    SumPropagator(NetworkStructure rules, Domains domains) {
        super(Domains.SUMS, domains);
        peers = rules.peers;
        size = domains.size;
        List<Equation> equations = new ArrayList<>(rules.equations);
        numbers = new int[equations.size() + rules.spellings.size()][0];
        for (Demand.Spelled spelled : rules.spellings) {
            numbers[equations.size()] = spelled.number();
            equations.add(new Equation(CellSet.of(spelled.added()), CellSet.of(), 0));
        }
        terms = new int[equations.size()][];
        totals = new int[equations.size()];
        int[][] cells = new int[equations.size()][];
        int longest = 0;
        for (int i = 0; i < terms.length; i++) {
            Equation equation = equations.get(i);
            cells[i] = equation.added()
                    .or(equation.subtracted())
                    .or(CellSet.of(numbers[i]))
                    .toArray();
            terms[i] = new int[equation.size()];
            list(rules.runs.of(equation.added()), 0, terms[i], 0);
            list(
                    rules.runs.of(equation.subtracted()),
                    SUBTRACTED,
                    terms[i],
                    equation.added().count());
            totals[i] = equation.total() + (size + 1) * equation.subtracted().count() - equation.size();
            longest = Math.max(longest, equation.size());
        }
        watch(cells);
        masks = new int[longest];
        open = new int[longest + 1];
        lowRuns = new int[longest];
        highRuns = new int[longest];
    }

    private static void list(List<CellSet> runs, int sign, int[] into, int start) {
        int at = start;
        for (CellSet run : runs) {
            for (int cell : run.toArray()) {
                into[at++] = cell | sign;
            }
            into[at - 1] |= ENDS_RUN;
        }
    }

    /** Each run takes the lowest distinct digits that its cells could hold, and likewise the highest. */
    @Override
    boolean propagate(int equation) {
        int[] row = terms[equation];
        int openCount = 0;
        int rest = totals[equation];
        int rise = rest;
        int fall = (size - 1) * row.length - rest;
        int lowTaken = 0;
        int highTaken = 0;
        for (int i = 0; i < row.length; i++) {
            int mask = read(row[i], domains.digits(row[i] & CELL));
            masks[i] = mask;
            open[openCount] = i;
            openCount += Digits.ifSingle(mask) + 1;
            rest -= Integer.numberOfTrailingZeros(mask) & Digits.ifSingle(mask);
            int low = ~lowTaken & (mask | -mask);
            int high = ~highTaken & (-1 << (Integer.numberOfLeadingZeros(mask) - Integer.SIZE + size));
            rise -= Integer.numberOfTrailingZeros(low);
            fall -= Integer.numberOfTrailingZeros(high);
            lowRuns[i] = lowTaken | (low & -low);
            highRuns[i] = highTaken | (high & -high);
            int goesOn = (row[i] >>> 10) - 1;
            lowTaken = lowRuns[i] & goesOn;
            highTaken = highRuns[i] & goesOn;
        }
        domains.meter.add(30 + 10L * row.length);
        if (numbers[equation].length > 0) {
            return spell(row, numbers[equation], rise, fall);
        }
        if (rise < 0 || fall < 0) {
            return false;
        }
        if (openCount <= 3) {
            solveFew(row, openCount, rest);
        } else if (Math.min(rise, fall) < size - 1) {
            bound(row, rise, fall);
        }
        return true;
    }

    /** The rise and the fall are those for a number of 0. */
    private boolean spell(int[] row, int[] number, int bareRise, int bareFall) {
        int least = 0;
        int most = 0;
        for (int cell : number) {
            least = 10 * least + Digits.lowest(domains.digits(cell));
            most = 10 * most + Digits.highest(domains.digits(cell));
        }
        int rise = bareRise + most;
        int fall = bareFall - least;
        if (rise < 0 || fall < 0) {
            return false;
        }
        bound(row, rise, fall);
        for (int i = number.length - 1, worth = 1; i >= 0; i--, worth *= 10) {
            int digits = domains.digits(number[i]);
            int lowest = Math.max(1, Digits.highest(digits) - rise / worth);
            int highest = Math.min(size, Digits.lowest(digits) + fall / worth);
            domains.keep(number[i], Digits.all(highest) & ~Digits.all(lowest - 1));
        }
        return true;
    }

    /** A cell that leaves its run's digits frees at best the top of the block that its own lowest lies in. */
    private void bound(int[] row, int rise, int fall) {
        int lowRun = 0;
        int highRun = 0;
        for (int i = row.length - 1; i >= 0; i--) {
            if ((row[i] & ENDS_RUN) != 0) {
                lowRun = lowRuns[i];
                highRun = highRuns[i];
            }
            int mask = masks[i];
            int fromTop = -1 << (Integer.numberOfLeadingZeros(mask) - Integer.SIZE + size);
            int below = Math.min(size, Integer.numberOfTrailingZeros(~lowRun & (mask | -mask)) + rise);
            int above = Math.max(0, size - Integer.numberOfTrailingZeros(~highRun & fromTop) - fall);
            int allowed = ((1 << below) - 1) & (-1 << above);
            if ((mask & ~allowed) != 0) {
                keep(row[i], allowed);
            }
        }
        domains.meter.add(8L * row.length);
    }

    /** Exact for up to three open cells. */
    private void solveFew(int[] row, int openCount, int rest) {
        if (openCount <= 1) {
            if (openCount == 1) {
                keep(row[open[0]], 1 << rest);
            }
            return;
        }
        int first = row[open[0]];
        int second = row[open[1]];
        int a = masks[open[0]];
        int reversedB = Digits.reverse(masks[open[1]], 16);
        int abDiffer = differ(first, second);
        if (openCount == 2) {
            int usable = a & complements(reversedB, rest) & ~(half(rest) & abDiffer);
            keep(first, usable);
            keep(second, complements(Digits.reverse(usable, 16), rest));
            return;
        }
        int third = row[open[2]];
        int acDiffer = differ(first, third);
        int bcDiffer = differ(second, third);
        int usedA = 0;
        int usedB = 0;
        int usedC = 0;
        for (int options = masks[open[2]]; options != 0; options &= options - 1) {
            int c = Integer.numberOfTrailingZeros(options);
            int pair = rest - c;
            if (pair >= 0) {
                int usable = a
                        & ~((1 << c) & acDiffer)
                        & ~(half(pair) & abDiffer)
                        & complements(reversedB & ~((0x8000 >>> c) & bcDiffer), pair);
                usedA |= usable;
                usedB |= complements(Digits.reverse(usable, 16), pair);
                usedC |= (1 << c) & (-usable >> 31);
            }
        }
        domains.meter.add(50);
        keep(first, usedA);
        keep(second, usedB);
        keep(third, usedC);
    }

    private int read(int term, int mask) {
        return (term & SUBTRACTED) == 0 ? mask : Digits.reverse(mask, size);
    }

    private void keep(int term, int mask) {
        domains.keep(term & CELL, read(term, mask & ((1 << size) - 1)));
    }

    /** All bits set if the two terms cannot be equal: they are peers, and are read the same way up. */
    private int differ(int one, int other) {
        return ((one ^ other) & SUBTRACTED) == 0 && peers.joins(one & CELL, other & CELL) ? -1 : 0;
    }

    /** The values that make the total with one of some others, given as a mask reversed in 16 bits. */
    private static int complements(int reversed, int total) {
        return (int) ((long) reversed << total >>> 15);
    }

    /** The value that makes the total with itself, as a mask; none for an odd total. */
    private static int half(int total) {
        return (~total & 1) << (total >> 1);
    }
}
