package dev.ninesix.model;

/** Why input is refused. Each slug is the {@code code} of the problem that a client gets. */
public enum Fault implements Slugged {
    /** Broken JSON, an unknown format, a wrong JSON type, or an unknown field or name. */
    UNREADABLE_REQUEST,
    /** A value is missing or out of range. */
    INVALID_REQUEST,
    /** A puzzle or a board that can be read but has no meaning, such as a grid of 80 cells. */
    INVALID_PUZZLE,
    /** No such puzzle can be generated. The detail says what can. */
    NOT_OFFERED,
    /** A sound puzzle with a rule that would be lost. */
    UNSUPPORTED_RULE,
    TOO_LARGE;

    public Refusal because(String cause) {
        return new Refusal(this, null, cause, 0);
    }

    /** Blames the field at a JSON pointer. */
    public Refusal at(String pointer, String cause) {
        return new Refusal(this, pointer, cause, 0);
    }
}
