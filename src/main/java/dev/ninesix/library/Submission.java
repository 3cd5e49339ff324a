package dev.ninesix.library;

/** A puzzle on its way into the library, which keeps it unless another has its key already. */
record Submission(LookupKey key, StoredPuzzle puzzle) {}
