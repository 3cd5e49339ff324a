package dev.ninesix.model;

/** The step budget ran out before there was an answer. The same request runs out again on any machine. */
public final class SearchLimitException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public SearchLimitException(String detail) {
        super(detail);
    }
}
