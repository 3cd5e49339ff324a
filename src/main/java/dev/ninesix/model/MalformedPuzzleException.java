package dev.ninesix.model;

/** A puzzle or a board that can be read but has no meaning. */
public final class MalformedPuzzleException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    private final String pointer;
    private final String detail;

    public MalformedPuzzleException(String pointer, String detail) {
        super(detail);
        this.pointer = pointer;
        this.detail = detail;
    }

    /** A JSON pointer to the field at fault, from the root of the puzzle document until {@link #under} moves it. */
    public String pointer() {
        return pointer;
    }

    public String detail() {
        return detail;
    }

    /** The same fault, for a document that stands at {@code prefix} in a larger one. */
    public MalformedPuzzleException under(String prefix) {
        return new MalformedPuzzleException(prefix + pointer, detail);
    }
}
