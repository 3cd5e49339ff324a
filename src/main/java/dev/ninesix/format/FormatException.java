package dev.ninesix.format;

/** A file that cannot be read as it stands, or a puzzle that a format cannot hold. */
public final class FormatException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    public enum Reason {
        /** Not in any known format, or broken. */
        UNREADABLE,
        /** Readable but meaningless, such as a grid of 80 cells. */
        MALFORMED,
        /** Sound, but it has a rule that would be lost. */
        UNSUPPORTED,
        TOO_LARGE
    }

    private final Reason reason;
    private final String detail;
    private final int line;

    private FormatException(Reason reason, String detail, int line) {
        super(detail);
        this.reason = reason;
        this.detail = detail;
        this.line = line;
    }

    static FormatException unreadable(String detail) {
        return new FormatException(Reason.UNREADABLE, detail, 0);
    }

    static FormatException malformed(String detail) {
        return new FormatException(Reason.MALFORMED, detail, 0);
    }

    static FormatException unsupported(String detail) {
        return new FormatException(Reason.UNSUPPORTED, detail, 0);
    }

    static FormatException tooLarge(String detail) {
        return new FormatException(Reason.TOO_LARGE, detail, 0);
    }

    public Reason reason() {
        return reason;
    }

    /** The cause, after the line if one is known: "line 3: expected 81 cells, but there are 80". */
    public String detail() {
        return line == 0 ? detail : "line " + line + ": " + detail;
    }

    /** The cause alone, for a caller that counts lines itself. */
    public String detailWithoutLine() {
        return detail;
    }

    @Override
    public String getMessage() {
        return detail();
    }

    /** The same fault on a line, counted from 1, unless it has one already. */
    FormatException at(int lineNumber) {
        return line == 0 ? new FormatException(reason, detail, lineNumber) : this;
    }
}
