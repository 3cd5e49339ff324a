package dev.ninesix.model;

import java.util.List;
import java.util.stream.Stream;

/** A whole sentence whose first argument, its subject, is not known yet. Several subjects may come to share one. */
public record PartialMessage(String key, List<Term> rest) {
    public PartialMessage(String key, Term... rest) {
        this(key, List.of(rest));
    }

    public Message about(Term subject) {
        return new Message(key, Stream.concat(Stream.of(subject), rest.stream()).toList());
    }
}
