package dev.ninesix.logic.words;

/**
 * What a supposed digit would lead to, as a predicate.
 *
 * @param shared the same for several cells at once, where it names "the others" and not each of them
 */
record Failure(String alone, String shared) {
    static Failure of(String predicate) {
        return new Failure(predicate, predicate);
    }
}
