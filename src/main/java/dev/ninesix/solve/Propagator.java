package dev.ninesix.solve;

/** Narrows the candidates under every demand of one sort. It numbers them, and a change of a cell wakes those on it. */
abstract class Propagator {
    final Domains domains;

    /** Its place in {@link Domains#stale}. */
    final int queue;

    /** The cells that each demand is about. */
    int[][] scopes = {};

    Propagator(int queue, Domains domains) {
        this.queue = queue;
        this.domains = domains;
    }

    /** False at a dead end. Leaving a cell with no candidates says the same. */
    abstract boolean propagate(int demand);

    final void watch(int[][] cells) {
        scopes = cells;
        for (int demand = 0; demand < cells.length; demand++) {
            domains.watch(queue, demand, cells[demand]);
        }
    }
}
