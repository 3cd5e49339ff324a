package dev.ninesix.challenge;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where a time sorts on a leaderboard. As a cursor it holds whatever is added or removed meanwhile.
 *
 * @param arrival lower for an earlier finish
 */
public record Place(long elapsedMillis, long arrival) {
    static final Place BEFORE_ALL = new Place(-1, 0);

    private static final int RADIX = 36;

    /** Twelve such digits always fit a long. */
    private static final Pattern TEXT = Pattern.compile("([0-9a-z]{1,12})_([0-9a-z]{1,12})");

    public static Optional<Place> parse(String text) {
        Matcher parts = TEXT.matcher(text);
        return parts.matches()
                ? Optional.of(new Place(Long.parseLong(parts.group(1), RADIX), Long.parseLong(parts.group(2), RADIX)))
                : Optional.empty();
    }

    /** Safe in a URL as it stands. */
    public String text() {
        return Long.toString(elapsedMillis, RADIX) + "_" + Long.toString(arrival, RADIX);
    }
}
