package dev.ninesix.lesson.explain;

import dev.ninesix.model.Message;
import dev.ninesix.model.Term;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Some sentences of an argument, in order. It is not complete if one only asserts what had too many cases to show. */
record Explanation(List<Message> messages, boolean isComplete) {
    static final Explanation NONE = new Explanation(List.of(), true);

    /** For the reader, a further statement is as much work as this many further cells or digits in one. */
    private static final int SIZE_OF_A_STATEMENT = 5;

    private static final int SIZE_OF_A_RULE = 15;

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

    Explanation thenIf(boolean said, String key, Term... arguments) {
        return said ? then(key, arguments) : this;
    }

    Explanation then(Explanation next) {
        return new Explanation(
                Stream.concat(messages.stream(), next.messages.stream()).toList(), isComplete && next.isComplete);
    }

    Explanation slice(int from, int to) {
        return new Explanation(messages.subList(from, to), isComplete);
    }

    /** With each of the messages that pass the test said only the first time. */
    Explanation withoutRepeats(Predicate<Message> once) {
        Set<Message> said = new HashSet<>();
        return new Explanation(
                messages.stream()
                        .filter(message -> !once.test(message) || said.add(message))
                        .toList(),
                isComplete);
    }

    boolean isEmpty() {
        return messages.isEmpty();
    }

    /** Its premises and cases, counted with the cells, digits and clues that they cite. It is the same in every language. */
    int size() {
        return messages.stream()
                .mapToInt(message -> weight(message) + size(message.arguments()))
                .sum();
    }

    /** A rule, a word on sources, a count, a sandwich or a word on sight asks more of the reader than a statement on some cells. */
    private static int weight(Message message) {
        String key = message.key();
        boolean isGeneral = Stream.of("tally.", "couple.", "sight.", "hidden-house.", "enclosure.")
                .anyMatch(key::startsWith);
        int plain = key.equals("task.named") ? 1 : SIZE_OF_A_STATEMENT;
        return key.contains(".rule") || key.equals("missing.summary")
                ? SIZE_OF_A_RULE
                : isGeneral ? SIZE_OF_A_STATEMENT + 2 : plain;
    }

    static int size(List<Term> terms) {
        return terms.stream()
                .mapToInt(term -> switch (term) {
                    case Term.Enumeration list ->
                        switch (list.conjunction()) {
                            case ADDEND -> 1 + size(list.items()) / 4;
                            case PLUS -> size(list.items()) + list.items().size() / 2;
                            default -> size(list.items());
                        };
                    case Term.Name name -> 1 + size(name.parts());
                    case Term.Inflected inflected -> size(List.of(inflected.term()));
                    case Term.Numeral unused -> 1;
                    case Term.Symbol unused -> 1;
                })
                .sum();
    }
}
