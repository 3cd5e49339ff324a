package dev.ninesix.library;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The time and the id of a page's last item. Items that are added or deleted meanwhile do not shift the next page. */
public record PageCursor(Instant time, String id) {
    private static final int RADIX = 36;

    /** Eleven such digits of microseconds stay within the years that PostgreSQL can hold. */
    private static final Pattern TEXT = Pattern.compile("([0-9a-z]{1,11})-([0-9a-z]{1,64})");

    public static Optional<PageCursor> parse(String text) {
        Matcher parts = TEXT.matcher(text);
        if (!parts.matches()) {
            return Optional.empty();
        }
        Instant time = Instant.EPOCH.plus(Long.parseLong(parts.group(1), RADIX), ChronoUnit.MICROS);
        return Optional.of(new PageCursor(time, parts.group(2)));
    }

    /** The text needs no escaping in a URL. */
    public String text() {
        return Long.toString(ChronoUnit.MICROS.between(Instant.EPOCH, time), RADIX) + "-" + id;
    }
}
