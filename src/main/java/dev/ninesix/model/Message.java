package dev.ninesix.model;

import java.util.List;

/** One whole sentence for a player. It is no {@link Term}, so it cannot be spliced into another. */
public record Message(String key, List<Term> arguments) {
    public Message(String key, Term... arguments) {
        this(key, List.of(arguments));
    }
}
