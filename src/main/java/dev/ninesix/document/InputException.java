package dev.ninesix.document;

/** Input that is refused before it becomes a puzzle, or that is no part of one. */
public final class InputException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    private final Fault fault;
    private final String pointer;
    private final String detail;

    public InputException(Fault fault, String pointer, String detail) {
        super(detail);
        this.fault = fault;
        this.pointer = pointer;
        this.detail = detail;
    }

    public Fault fault() {
        return fault;
    }

    /** A JSON pointer from the root of the input; empty for the whole of it. */
    public String pointer() {
        return pointer;
    }

    public String detail() {
        return detail;
    }

    public enum Fault {
        /** Broken JSON, a wrong JSON type, or an unknown field or name. */
        UNREADABLE,
        /** Readable, but a value is missing or out of range. */
        MEANINGLESS,
        /** Past a size limit. */
        TOO_LARGE
    }
}
