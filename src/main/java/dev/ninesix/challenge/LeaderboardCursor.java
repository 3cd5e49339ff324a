package dev.ninesix.challenge;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where a time sorts on a leaderboard. Times that are added or removed meanwhile do not shift the next page.
 *
 * @param arrival lower for an earlier finish
 */
public record LeaderboardCursor(long elapsedMillis, long arrival) {
    static final LeaderboardCursor BEFORE_ALL = new LeaderboardCursor(-1, 0);

    private static final int RADIX = 36;

    /** Twelve such digits always fit a long. */
    private static final Pattern TEXT = Pattern.compile("([0-9a-z]{1,12})_([0-9a-z]{1,12})");

    public static Optional<LeaderboardCursor> parse(String text) {
        Matcher parts = TEXT.matcher(text);
        return parts.matches()
                ? Optional.of(new LeaderboardCursor(
                        Long.parseLong(parts.group(1), RADIX), Long.parseLong(parts.group(2), RADIX)))
                : Optional.empty();
    }

    /** The text needs no escaping in a URL. */
    public String text() {
        return Long.toString(elapsedMillis, RADIX) + "_" + Long.toString(arrival, RADIX);
    }
}
