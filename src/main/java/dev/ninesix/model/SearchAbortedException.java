package dev.ninesix.model;

/** Work was stopped from outside, by a clock or because its client left. Engines never catch it. */
public final class SearchAbortedException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public SearchAbortedException() {
        super("the search was stopped", null, false, false);
    }
}
