package dev.ninesix.library;

import org.jspecify.annotations.Nullable;

/** What a request does to a puzzle's place in the public list. No request takes a puzzle off it. */
public enum ListingChoice {
    NEVER,
    /** A puzzle that is stored already stays as it is. */
    IF_NEW,
    ALWAYS;

    /** For a request's {@code listed}, where a new puzzle is listed by default. */
    public static ListingChoice of(@Nullable Boolean listed) {
        if (listed == null) {
            return IF_NEW;
        }
        return listed ? ALWAYS : NEVER;
    }
}
