package dev.ninesix.format;

import org.jspecify.annotations.Nullable;

/** What a file or a picture says about a puzzle besides its clues. */
public record Credits(@Nullable String title, @Nullable String author) {
    public static final Credits NONE = new Credits(null, null);
}
