package dev.ninesix.lesson.explain;

import dev.ninesix.model.message.Message;
import dev.ninesix.model.message.Term;
import java.util.List;
import java.util.stream.Stream;

/**
 * Some sentences of an argument, in order.
 *
 * @param isComplete false when a sentence only asserts what had too many cases to show
 */
record Explanation(List<Message> messages, boolean isComplete) {
    static final Explanation NONE = new Explanation(List.of(), true);

    /** For the reader, a further statement is as much work as this many further cells or digits in one. */
    private static final int SIZE_OF_A_STATEMENT = 5;

    static Explanation of(Message message) {
        return new Explanation(List.of(message), true);
    }

    static Explanation of(String key, Term... arguments) {
        return of(new Message(key, arguments));
    }

    static Explanation of(Stream<Explanation> parts) {
        return parts.reduce(NONE, Explanation::then);
    }

    static Explanation unproven(String key, Term... arguments) {
        return new Explanation(List.of(new Message(key, arguments)), false);
    }

    Explanation then(String key, Term... arguments) {
        return then(of(key, arguments));
    }

    Explanation then(Explanation next) {
        return new Explanation(
                Stream.concat(messages.stream(), next.messages.stream()).toList(), isComplete && next.isComplete);
    }

    Explanation slice(int from, int to) {
        return new Explanation(messages.subList(from, to), isComplete);
    }

    boolean isEmpty() {
        return messages.isEmpty();
    }

    /** Its premises and cases, counted with the cells, digits and clues that they cite. It is the same in every language. */
    int size() {
        return messages.stream()
                .mapToInt(message -> SIZE_OF_A_STATEMENT + size(message.arguments()))
                .sum();
    }

    static int size(List<Term> terms) {
        return terms.stream()
                .mapToInt(term -> switch (term) {
                    case Term.Enumeration list -> size(list.items());
                    case Term.Name name -> 1 + size(name.parts());
                    case Term.Inflected inflected -> size(List.of(inflected.term()));
                    case Term.Numeral unused -> 1;
                    case Term.Symbol unused -> 1;
                })
                .sum();
    }
}
