package dev.ninesix.model;

/** A request for a puzzle that cannot be generated. The detail says what can. */
public final class NotOfferedException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    private final String field;
    private final String detail;

    public NotOfferedException(String field, String detail) {
        super(detail);
        this.field = field;
        this.detail = detail;
    }

    /** The request field to change, such as {@code difficulty}. */
    public String field() {
        return field;
    }

    public String detail() {
        return detail;
    }
}
