package dev.ninesix.network;

import dev.ninesix.model.Digits;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;

/** Lists the fillings of a filter in which peers differ, and gives up as soon as they promise to be too many. */
final class Tabulator {
    private static final int MOST_FILLINGS = 4096;
    private static final int MOST_WORK = 50_000;
    /** The first few branches may be far from typical. */
    private static final int WORK_TO_FIND_OUT = 5_000;

    /** Stands in where a filter has no nodes. */
    private static final Layer ANY = new Layer(new int[] {-1}, 2, new int[] {0, 1});

    private final Filter filter;
    private final List<Integer> peers;
    private final int[][] columns;
    private final FillingFilter list;
    /** For each entry, the options that the columns chosen before it leave. */
    private final int[][] levels;

    private final int[] chosen;
    private int work;
    /** The share of the search that is over, if all branches at one fork are as large. */
    private double done;

    /** @param peers for each entry, a bit for each other one that must differ from it */
    Tabulator(Filter filter, List<Integer> peers, int size) {
        this.filter = filter;
        this.peers = peers;
        chosen = new int[peers.size()];
        columns = new int[chosen.length][];
        Arrays.setAll(columns, entry -> filter.classes(entry, size));
        list = new FillingFilter(columns, size);
        levels = new int[chosen.length + 1][chosen.length];
        Arrays.fill(levels[0], Digits.all(size));
    }

    /** The list, or else the filter as it is. The work is counted as {@link Filter#narrow} counts it. */
    Filter listed(IntConsumer spent) {
        boolean whole = fill(0, 1, 1);
        spent.accept(work);
        return whole ? list : filter;
    }

    /** A diagram is followed from node to node, which is far quicker than to narrow it each time. */
    private boolean fill(int entry, int node, double share) {
        if (entry == chosen.length) {
            list.add(chosen);
            done += share;
            return list.count() <= MOST_FILLINGS;
        }
        Layer layer = filter instanceof Diagram diagram ? diagram.layers[entry] : ANY;
        work += layer == ANY ? 10 + filter.narrow(levels[entry]) : 8;
        int open = levels[entry][entry];
        int choices = 0;
        for (int way = 0; way < layer.columns.length; way++) {
            choices += layer.target(node, way) == 0 ? 0 : Integer.bitCount(open & layer.columns[way]);
        }
        done += choices == 0 ? share : 0;
        for (int way = 0; way < layer.columns.length; way++) {
            for (int rest = layer.target(node, way) == 0 ? 0 : open & layer.columns[way]; rest != 0; ) {
                int digits = choose(entry, rest);
                rest &= ~digits;
                if (!fill(entry + 1, layer.target(node, way), share * Integer.bitCount(digits) / choices)) {
                    return false;
                }
            }
        }
        return work < WORK_TO_FIND_OUT + done * MOST_WORK;
    }

    /** Takes the first column that has some of the digits, and returns those. */
    private int choose(int entry, int among) {
        int column = 0;
        while ((columns[entry][column] & among) == 0) {
            column++;
        }
        int digits = columns[entry][column] & among;
        int[] next = levels[entry + 1];
        int rivals = Digits.isSingle(digits) ? peers.get(entry) : 0;
        for (int other = 0; other < next.length; other++) {
            next[other] = levels[entry][other] & ~(digits & -(rivals >>> other & 1));
        }
        next[entry] = digits;
        chosen[entry] = column;
        return digits;
    }
}
