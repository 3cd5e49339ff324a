package dev.ninesix.library;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The last puzzle of a page. It keeps its place whatever is added or deleted meanwhile, that puzzle included. */
public record Cursor(Instant createdAt, String id) {
    private static final int RADIX = 36;

    /** Eleven such digits of microseconds stay within the years that PostgreSQL can hold. */
    private static final Pattern TEXT = Pattern.compile("([0-9a-z]{1,11})-([0-9a-z]{1,64})");

    public static Optional<Cursor> parse(String text) {
        Matcher parts = TEXT.matcher(text);
        if (!parts.matches()) {
            return Optional.empty();
        }
        Instant createdAt = Instant.EPOCH.plus(Long.parseLong(parts.group(1), RADIX), ChronoUnit.MICROS);
        return Optional.of(new Cursor(createdAt, parts.group(2)));
    }

    /** Safe in a URL as it stands. */
    public String text() {
        return Long.toString(ChronoUnit.MICROS.between(Instant.EPOCH, createdAt), RADIX) + "-" + id;
    }
}
