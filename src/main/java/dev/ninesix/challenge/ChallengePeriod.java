package dev.ninesix.challenge;

import dev.ninesix.model.Slugged;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.IsoFields;
import java.util.Locale;
import java.util.Optional;

/** How often a challenge changes. */
public enum ChallengePeriod implements Slugged {
    DAILY(1),
    /** By ISO week, from Monday to Sunday. */
    WEEKLY(7);

    private static final DateTimeFormatter DAY = new DateTimeFormatterBuilder()
            .appendValue(ChronoField.YEAR, 4)
            .appendPattern("-MM-dd")
            .toFormatter(Locale.ROOT)
            .withResolverStyle(ResolverStyle.STRICT);

    private static final DateTimeFormatter WEEK = new DateTimeFormatterBuilder()
            .parseCaseInsensitive()
            .appendValue(IsoFields.WEEK_BASED_YEAR, 4)
            .appendLiteral("-W")
            .appendValue(IsoFields.WEEK_OF_WEEK_BASED_YEAR, 2)
            .parseDefaulting(ChronoField.DAY_OF_WEEK, DayOfWeek.MONDAY.getValue())
            .toFormatter(Locale.ROOT)
            .withResolverStyle(ResolverStyle.STRICT);

    private final int days;

    ChallengePeriod(int days) {
        this.days = days;
    }

    /** The edition that the day falls in. */
    public Edition containing(LocalDate day) {
        return new Edition(this, this == WEEKLY ? day.with(DayOfWeek.MONDAY) : day);
    }

    /** Reads 2026-12-25 or 2026-W52. A day or a week that the calendar lacks gives nothing. */
    public Optional<Edition> parse(String label) {
        try {
            return Optional.of(containing(LocalDate.parse(label, format())));
        } catch (DateTimeParseException unreadable) {
            return Optional.empty();
        }
    }

    int days() {
        return days;
    }

    DateTimeFormatter format() {
        return this == WEEKLY ? WEEK : DAY;
    }
}
